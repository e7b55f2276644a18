interface Timed {
  /** On the scale of `performance.now()`. Undefined while nothing moves. */
  readonly deadline: number | undefined
  tick(now: number): void
}

/** Wakes the model at its deadline. While there is none, no timer runs. */
export class Clock {
  private timer?: NodeJS.Timeout

  constructor(
    private readonly model: Timed,
    private readonly afterTick: () => void,
  ) {}

  /** Call after anything that may have moved the deadline. */
  wind(): void {
    clearTimeout(this.timer)
    const { deadline } = this.model
    if (deadline === undefined) return
    this.timer = setTimeout(() => this.wake(deadline), Math.max(0, Math.ceil(deadline - performance.now())))
  }

  private wake(deadline: number): void {
    const now = performance.now()
    // Node's timers can fire up to a millisecond early.
    if (now >= deadline) {
      this.model.tick(now)
      this.afterTick()
    }
    this.wind()
  }
}
