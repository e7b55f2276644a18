import { arrange, barSecondsOf, PARTS, TOP_LAYER, type ScoredNote } from './score/arrange'
import type { Part, Piece } from './score/notation'
import { inBackground } from './synth/background'
import { loadSamples, Sampler } from './synth/sampler'

/** Plays one piece round and round into `output`, as far ahead as it is asked to. */
export class Player {
  /** The highest layer that plays. A change takes effect at the next bar line. */
  layer = TOP_LAYER
  private layerOfBar = TOP_LAYER
  private readonly sampler = new Sampler()
  private readonly bars: ScoredNote[][] = []
  private readonly inputs: Record<Part, AudioNode>
  /** The next note to schedule, and when its bar starts on the context's clock. */
  private next = { bar: 0, note: 0, barTime: 0 }

  constructor(
    private readonly piece: Piece,
    private readonly output: AudioNode,
  ) {
    const inputs = Object.entries(PARTS).map(([part, { pan }]) => [part, new StereoPannerNode(output.context, { pan })])
    this.inputs = Object.fromEntries(inputs) as Record<Part, AudioNode>
    for (const input of Object.values(this.inputs)) input.connect(output)
  }

  /** The bar that is being played, from 0. */
  get bar(): number {
    const isAhead = this.next.barTime > this.output.context.currentTime
    return Math.max(0, this.next.bar - Number(isAhead))
  }

  /** Must have finished before anything is scheduled. */
  async load(): Promise<void> {
    for (const index of this.piece.form.keys()) {
      const bars = await inBackground(() => arrange(this.piece, index))
      await loadSamples(bars.flat())
      this.bars.push(...bars)
    }
  }

  /** Goes on from the start of `bar`, at `time` on the context's clock. */
  seek(bar: number, time: number): void {
    this.next = { bar, note: 0, barTime: time }
  }

  silence(): void {
    this.sampler.silence()
  }

  /** Schedules the notes that start before `time`. Any whose moment has passed are left out, so that a stall ends in no burst. */
  scheduleUntil(time: number): void {
    const now = this.output.context.currentTime
    for (;;) {
      const { bar, note: index, barTime } = this.next
      const note = this.bars[bar].at(index)
      if (!note) {
        this.seek((bar + 1) % this.bars.length, barTime + barSecondsOf(this.piece))
        continue
      }
      if (barTime + note.time >= time) return
      if (index === 0) this.layerOfBar = this.layer
      if (PARTS[note.part].layer <= this.layerOfBar && barTime + note.time >= now)
        void this.sampler.play(note, this.inputs[note.part], barTime)
      this.next.note++
    }
  }
}
