/** Long enough that mashing has stopped. */
const QUIET_MS = 400
/** Longer than any delay before a held key repeats. A key that is silent for this long lost its key-up. */
const STUCK_MS = 1500

/** Knows when the player's hands will have left the keys. Times are in ms. */
export class QuietKeys {
  private readonly held = new Set<string>()
  private lastActivity = -Infinity

  note(key: string, isDown: boolean, now: number): void {
    if (now - this.lastActivity > STUCK_MS) this.held.clear()
    if (isDown) this.held.add(key)
    else this.held.delete(key)
    this.lastActivity = now
  }

  get quietAt(): number {
    return this.lastActivity + (this.held.size > 0 ? STUCK_MS : QUIET_MS)
  }
}
