/** Something to be done to one file. */
export interface Change {
  make(): Promise<void>
  /** It waits until this is true, as a deletion waits for the write that makes it safe. */
  when?: (() => boolean) | undefined
  /** What a write puts in the file, and that as text. */
  value?: object
  text?(): string
}

interface Listener {
  /** Called once for each change that fails, however often it is tried again, and for each write that waits for such a change. */
  onFailure(error: unknown): void
  /** Called when all is on disk again after a failure. */
  onRecovery(): void
}

const RETRY_EVERY_MS = 3000

/**
 * Makes changes to files one at a time, in the order of each file's latest change. A change that fails holds up only those whose
 * `when` waits for it. It is tried again with every later change and every few seconds, since a disk may have room by then.
 */
export class WriteQueue {
  /** By file. A change stays here until it has been made, or a later one takes its place. */
  private readonly unsaved = new Map<string, Change>()
  private tried = new WeakSet<Change>()
  private readonly reported = new WeakSet<Change>()
  /** Set from a failure until all is on disk. */
  private failure?: { error: unknown }
  private flushing?: Promise<void>
  private timer?: NodeJS.Timeout

  constructor(private readonly listener: Listener) {}

  get unsavedFiles(): string[] {
    return [...this.unsaved.keys()]
  }

  unsavedChangeTo(file: string): Change | undefined {
    return this.unsaved.get(file)
  }

  add(file: string, change: Change): void {
    this.cancel(file)
    this.unsaved.set(file, change)
    this.retry()
  }

  cancel(file: string): void {
    this.unsaved.delete(file)
  }

  retry(): void {
    this.tried = new WeakSet()
    this.flushing ??= this.flush()
  }

  /** Resolves when every change has been made, has failed, or waits for one that has. */
  async idle(): Promise<void> {
    await this.flushing
  }

  private async flush(): Promise<void> {
    clearTimeout(this.timer)
    // The step that asked for the change goes to the page first.
    await Promise.resolve()
    for (let hasTriedAny = true; hasTriedAny;) {
      hasTriedAny = false
      for (const [file, change] of this.unsaved) {
        if (this.tried.has(change) || change.when?.() === false) continue
        this.tried.add(change)
        hasTriedAny = true
        await this.attempt(file, change)
      }
    }
    this.flushing = undefined
    if (!this.failure) return
    if (this.unsaved.size === 0) {
      this.failure = undefined
      return this.listener.onRecovery()
    }
    for (const change of this.unsaved.values()) if (change.value) this.report(change, this.failure.error)
    this.timer = setTimeout(() => this.retry(), RETRY_EVERY_MS).unref()
  }

  private report(change: Change, error: unknown): void {
    if (!this.reported.has(change)) this.listener.onFailure(error)
    this.reported.add(change)
  }

  private async attempt(file: string, change: Change): Promise<void> {
    try {
      await change.make()
      if (this.unsaved.get(file) === change) this.unsaved.delete(file)
    } catch (error) {
      this.failure = { error }
      this.report(change, error)
    }
  }
}
