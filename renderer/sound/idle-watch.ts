const IDLE_AFTER_MS = 60_000

/** Knows whether a minute has passed since `touch` was last called, and calls `onChange` when that changes. It begins idle. */
export class IdleWatch {
  isIdle = true
  private touchedAt = 0

  constructor(private readonly onChange: () => void) {}

  /** Cheap enough for every move of the mouse: it sets no timer while one is running. */
  touch(): void {
    this.touchedAt = performance.now()
    if (!this.isIdle) return
    this.isIdle = false
    this.check()
    this.onChange()
  }

  private check(): void {
    const left = this.touchedAt + IDLE_AFTER_MS - performance.now()
    if (left > 0) return void setTimeout(() => this.check(), left)
    this.isIdle = true
    this.onChange()
  }
}
