import { Player } from './player'
import type { Piece } from './score/notation'
import { glide } from './synth/mixer'

const FADE_OUT_SECONDS = 0.9
const FIRST_FADE_IN_SECONDS = 2.5
const FADE_IN_SECONDS = 0.8
/** By then a fade is at −52 dB. */
const SILENT_AFTER_MS = 1.5 * FADE_OUT_SECONDS * 1000

/** A note costs CPU from the moment that it is scheduled, so this is only as far ahead as a busy page needs. */
const AHEAD_SECONDS = 0.3
const SCHEDULE_EVERY_MS = 120
const START_DELAY_SECONDS = 0.06

/** A piece in real time: it fades in and out, and keeps its place while it is stopped. */
export class Track {
  private readonly fader: GainNode
  private readonly player: Player
  private isLoaded = false
  private isWanted = false
  /** The bar in which it was stopped. It goes on from that bar's start, so that the bar's chord is heard. */
  private place?: number
  private scheduleTimer?: number
  private stopTimer?: number

  constructor(
    readonly piece: Piece,
    output: AudioNode,
  ) {
    this.fader = new GainNode(output.context, { gain: 0 })
    this.fader.connect(output)
    this.player = new Player(piece, this.fader)
    void this.player.load().then(() => {
      this.isLoaded = true
      if (this.isWanted) this.fadeIn()
    })
  }

  play(layer: number): void {
    this.player.layer = layer
    if (this.isWanted) return
    this.isWanted = true
    if (this.isLoaded) this.fadeIn()
  }

  stop(): void {
    if (!this.isWanted) return
    this.isWanted = false
    if (!this.isLoaded) return
    this.place = this.player.bar
    glide(this.fader, 0, FADE_OUT_SECONDS)
    this.stopTimer = setTimeout(() => {
      clearInterval(this.scheduleTimer)
      this.scheduleTimer = undefined
      this.player.silence()
    }, SILENT_AFTER_MS)
  }

  /** Stops for good. A node that is left connected is never freed. */
  dispose(): void {
    this.stop()
    setTimeout(() => this.fader.disconnect(), 2 * SILENT_AFTER_MS)
  }

  private fadeIn(): void {
    clearTimeout(this.stopTimer)
    glide(this.fader, 1, this.place === undefined ? FIRST_FADE_IN_SECONDS : FADE_IN_SECONDS)
    if (this.scheduleTimer !== undefined) return
    const { context } = this.fader
    const schedule = () => this.player.scheduleUntil(context.currentTime + AHEAD_SECONDS)
    this.player.seek(this.place ?? 0, context.currentTime + START_DELAY_SECONDS)
    this.scheduleTimer = setInterval(schedule, SCHEDULE_EVERY_MS)
    schedule()
  }
}
