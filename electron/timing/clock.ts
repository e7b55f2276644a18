import { SLICE_MS } from './slices'

interface Timed {
  /** On the scale of `performance.now()`. Undefined while nothing moves. */
  readonly deadline: number | undefined
  tick(now: number): void
}

/** Hurried steps are taken in a batch once a frame, for one slice at most, so that commands are still answered. */
const FRAME_MS = 16

/** Wakes the model at its deadline. While there is none, no timer runs. */
export class Clock {
  private timer?: NodeJS.Timeout
  private tickedAt = -Infinity

  /** @param afterTick Must wind the clock again. */
  constructor(
    private readonly modelInUse: () => Timed,
    private readonly afterTick: () => void,
  ) {}

  /** Call after anything that may have moved the deadline. */
  wind(): void {
    clearTimeout(this.timer)
    const { deadline } = this.modelInUse()
    if (deadline === undefined) return
    const wait = Math.max(deadline, this.tickedAt + FRAME_MS) - performance.now()
    this.timer = setTimeout(() => this.wake(), Math.max(0, Math.ceil(wait)))
  }

  private wake(): void {
    const [model, now] = [this.modelInUse(), performance.now()]
    const isDue = () => (model.deadline ?? Infinity) <= now
    // Node's timers can fire up to a millisecond early.
    if (!isDue()) return this.wind()
    this.tickedAt = now
    do model.tick(now)
    while (isDue() && performance.now() - now < SLICE_MS)
    this.afterTick()
  }
}
