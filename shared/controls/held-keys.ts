/**
 * Knows which keys are physically down. A system's own `repeat` flag goes by a key's meaning, so with NumLock off it also marks a
 * fresh press of Up while numpad 8 is held.
 */
export class HeldKeys {
  private readonly down = new Set<string>()

  /** Returns whether this is only the key repeating. A press without the flag never is, since a release can go unseen. */
  press({ code, repeat }: { code: string; repeat: boolean }): boolean {
    const isRepeat = repeat && this.down.has(code)
    this.down.add(code)
    return isRepeat
  }

  release({ code }: { code: string }): void {
    this.down.delete(code)
  }
}
