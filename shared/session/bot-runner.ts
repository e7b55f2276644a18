import type { LabView } from '../contract/lab-view'
import type { Sandbox } from '../lab/sandbox'
import type { Platform } from './platform'

type Work = NonNullable<LabView['work']>

/** Does one piece of the Lab's work at a time. A later one, or a stop, ends the one before it, whose result is then never used. */
export class BotRunner {
  private task?: { work: Work; sandboxes: Sandbox[] }

  constructor(private readonly platform: Platform) {}

  get work(): Work | undefined {
    return this.task?.work
  }

  async run<Result>(
    { type, of }: Omit<Work, 'done'>,
    play: (sandboxes: [Sandbox, Sandbox], onGame: (done: number) => void) => Promise<Result>,
    use: (result: Result) => void,
  ): Promise<void> {
    const { platform } = this
    this.stop()
    // A sandbox costs nothing until a bot is loaded into it.
    const sandboxes: [Sandbox, Sandbox] = [platform.createSandbox(), platform.createSandbox()]
    const task = (this.task = { work: { type, of, done: 0 }, sandboxes })
    const result = await play(sandboxes, (done) => {
      task.work = { type, of, done }
      platform.onChange()
    })
    if (this.task !== task) return
    this.stop()
    use(result)
    platform.onChange()
  }

  stop(): void {
    for (const sandbox of this.task?.sandboxes ?? []) sandbox.stop()
    this.task = undefined
  }
}
