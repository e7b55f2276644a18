/**
 * Knows which keys are physically down. A system's own `repeat` flag goes by a key's meaning, so with NumLock off it also marks a
 * fresh press of Up while numpad 8 is held.
 */
export class HeldKeys {
  private readonly down = new Set<string>()

  /** Returns true for an auto-repeat. A press without the `repeat` flag is always fresh, since a release can be missed. */
  press({ code, repeat }: { code: string; repeat: boolean }): boolean {
    const isRepeat = repeat && this.down.has(code)
    this.down.add(code)
    return isRepeat
  }

  release({ code }: { code: string }): void {
    this.down.delete(code)
  }
}
