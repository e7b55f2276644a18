import { notesOfEffect, type Effect } from './effects'
import type { Key } from './score/pitch'
import { endOf, loadSamples, Sampler } from './synth/sampler'

export class EffectPlayer {
  private readonly sampler = new Sampler()

  constructor(private readonly output: AudioNode) {}

  /** Starts `effect` as soon as its samples are made, and gives its length in seconds. */
  async play(effect: Effect, key: Key): Promise<number> {
    const notes = notesOfEffect(effect, key)
    await loadSamples(notes)
    const { context } = this.output
    const { currentTime } = context
    const panner = new StereoPannerNode(context, { pan: effect.pan })
    panner.connect(this.output)
    void Promise.all(notes.map((note) => this.sampler.play(note, panner, currentTime))).then(() => panner.disconnect())
    return endOf(notes)
  }
}
