// A sandbox on a thread of its own, so that no bot holds up the thread that asks.
import type { Worker, WorkerOptions } from 'node:worker_threads'
import type { GameState } from '../../shared/lab/game-state'
import type { Reply, Sandbox } from '../../shared/lab/sandbox'
import { WATCHDOG_MS } from './limits'

/** The state travels as JSON, which QuickJS reads in one call. */
export type Request = { source: string; seed: number } | { name: string; stateJson: string }

export interface ThreadData {
  wasmPath: string
  /** Shared memory. Its one number is the line at which the bot was last seen, or 0. */
  lastLine: Int32Array
}

/** The bot's own limit on recursion must come first, since only that one is the same on every machine. */
const resourceLimits = { stackSizeMb: 32, maxYoungGenerationSizeMb: 8 }

export class ThreadedSandbox implements Sandbox {
  private thread?: { worker: Worker; lastLine: Int32Array }
  private pending?: { resolve(reply: Reply): void; reject(error: unknown): void; watchdog: NodeJS.Timeout }

  /** @param startWorker Runs `thread-entry.ts`. It is first called by `load`. */
  constructor(
    private readonly startWorker: (options: WorkerOptions) => Worker,
    private readonly wasmPath: string,
  ) {}

  load(source: string, seed: number): Promise<Reply> {
    return this.ask({ source, seed })
  }

  call(name: 'start' | 'move' | 'end', state: GameState): Promise<Reply> {
    return this.ask({ name, stateJson: JSON.stringify(state) })
  }

  stop(): void {
    this.takePending()
    void this.thread?.worker.removeAllListeners('message').terminate()
    this.thread = undefined
  }

  private ask(request: Request): Promise<Reply> {
    // The reply to a request that was left unanswered must not be taken for this one's.
    if (this.pending) this.stop()
    const { worker, lastLine } = (this.thread ??= this.startThread())
    return new Promise((resolve, reject) => {
      // This timer is also what keeps Node running until the reply comes.
      const watchdog = setTimeout(() => {
        this.stop()
        const line = Atomics.load(lastLine, 0)
        resolve({ logs: [], fault: { type: 'endless', ...(line > 0 && { line }) } })
      }, WATCHDOG_MS)
      this.pending = { resolve, reject, watchdog }
      worker.postMessage(request)
    })
  }

  private startThread() {
    const lastLine = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
    const workerData: ThreadData = { wasmPath: this.wasmPath, lastLine }
    const worker = this.startWorker({ workerData, resourceLimits })
    worker.on('message', (reply: Reply) => {
      this.takePending()?.resolve(reply)
      // Or else several full memories pile up before the thread collects its garbage.
      if (reply.fault?.type === 'memory') this.stop()
    })
    worker.on('error', (error) => {
      if (this.thread?.worker !== worker) return
      this.takePending()?.reject(error)
      this.stop()
    })
    worker.unref()
    return { worker, lastLine }
  }

  private takePending() {
    const { pending } = this
    clearTimeout(pending?.watchdog)
    this.pending = undefined
    return pending
  }
}
