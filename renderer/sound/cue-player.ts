import type { Cues } from '../../shared/controls/cues'

/** After so long without a step the beacon rests, so that a player who is thinking is left in peace. */
export const BEACON_MS = 4000

interface Tone {
  type: OscillatorType
  pitch: number
  /** The share by which its pitch rises while it sounds. */
  rise?: number
  pan?: number
  level: number
  seconds: number
}

/** Plays the guiding sounds. They are plain tones, which no instrument of the music resembles. */
export class CuePlayer {
  private cues?: Cues
  private steppedAt = 0
  private timer?: number

  constructor(private readonly output: AudioNode) {}

  /** A beat under way keeps its time, so that quick steps do not hurry the beacon. */
  follow(cues: Cues | undefined): void {
    const before = this.cues
    this.cues = cues
    if (!cues || cues.step === before?.step) return
    this.steppedAt = performance.now()
    this.play({ type: 'square', pitch: 1800, level: 0.03, seconds: 0.012 })
    if (cues.warning) this.play({ type: 'sawtooth', pitch: cues.warning, rise: 0.15, level: 0.12, seconds: 0.2 })
    if (this.timer === undefined) this.beat()
  }

  private beat(): void {
    const beacon = performance.now() - this.steppedAt < BEACON_MS ? this.cues?.beacon : undefined
    this.timer = beacon && setTimeout(() => this.beat(), 1000 / beacon.rate)
    if (beacon) this.play({ type: 'triangle', pitch: beacon.pitch, pan: beacon.pan, level: 0.3, seconds: 0.06 })
  }

  private play({ type, pitch, rise = 0, pan = 0, level, seconds }: Tone): void {
    const { context } = this.output
    const [from, to] = [context.currentTime, context.currentTime + seconds]
    const oscillator = new OscillatorNode(context, { type, frequency: pitch })
    const [envelope, panner] = [new GainNode(context, { gain: 0 }), new StereoPannerNode(context, { pan })]
    oscillator.frequency.setValueAtTime(pitch, from).linearRampToValueAtTime(pitch * (1 + rise), to)
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(level, from + seconds / 8)
      .linearRampToValueAtTime(0, to)
    oscillator.connect(envelope).connect(panner).connect(this.output)
    oscillator.onended = () => panner.disconnect()
    oscillator.start(from)
    oscillator.stop(to)
  }
}
