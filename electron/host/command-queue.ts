/** Keeps commands in their order while a player's files are being read. It begins held, for the launch. */
export class CommandQueue {
  private waiting?: (() => void)[] = []
  private holding = Promise.resolve()

  /** `afterChange` is called after each action, and after each hold. */
  constructor(private readonly afterChange: () => void) {}

  run(action: () => void): void {
    if (this.waiting) return void this.waiting.push(action)
    action()
    this.afterChange()
  }

  /** Makes all later actions wait until the work is done. The work itself waits for any hold before it. */
  holdDuring(work: () => Promise<void>): void {
    if (this.waiting) return void this.waiting.push(() => this.holdDuring(work))
    this.waiting = []
    const held = work().finally(() => this.release())
    this.holding = held.catch(() => {})
    // Left unhandled here, so that a failure is told like any other fault.
    void held.then()
  }

  release(): void {
    const actions = this.waiting!
    this.waiting = undefined
    this.afterChange()
    for (const action of actions) this.run(action)
  }

  /** Resolves when nothing is held. Call only once the launch's hold has been released. */
  async drained(): Promise<void> {
    while (this.waiting) await this.holding
  }
}
