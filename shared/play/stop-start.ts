/** More stops than this, with little play between them, turn a game into practice. */
const MOST_STOPS = 7
/** Play of this length makes up for one stop. */
const FORGIVEN_AFTER_MS = 1000
/** A pause that delays a step by less than this share of its time gains nothing. */
const HARMLESS_DELAY = 0.25

/** Tells ordinary pauses from stop-start play, which turns a fast level into a slow one. */
export class StopMeter {
  private lastStepAt = -Infinity

  /**
   * @param stops The recent pauses that gained time, less one for each second played since.
   * @param hasStopped There has been such a pause, however long ago.
   */
  constructor(
    public stops = 0,
    public hasStopped?: boolean,
  ) {}

  noteStep(now: number, stepMs: number, followsPause: boolean): void {
    const gainedTime = followsPause && now - this.lastStepAt > (1 + HARMLESS_DELAY) * stepMs
    this.stops = Math.max(0, this.stops - stepMs / FORGIVEN_AFTER_MS) + Number(gainedTime)
    if (gainedTime) this.hasStopped = true
    this.lastStepAt = now
  }

  get isStopStart(): boolean {
    return this.stops > MOST_STOPS
  }
}
