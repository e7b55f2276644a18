import { addRoom } from './room'

/** Half of it is well above any overtone. A device's own rate would only cost more CPU. */
export const OUTPUT_RATE = 32_000

/** The limiter changes nothing below this amplitude, which is −3 dBFS, and lets nothing past the ceiling, which is under −1 dBFS. */
export const LIMITER_KNEE = 0.7
const CEILING = 0.88
/** A WaveShaperNode reads from -1 to 1, so its input is divided by this. */
const LIMITER_RANGE = 2

/** Takes away the faint copies that playing a sample at another rate leaves above its overtones. */
const LOW_PASS_HZ = 7500

function limiterCurve(): Float32Array<ArrayBuffer> {
  const room = CEILING - LIMITER_KNEE
  return Float32Array.from({ length: 401 }, (_, index) => {
    const input = (index / 200 - 1) * LIMITER_RANGE
    const excess = Math.abs(input) - LIMITER_KNEE
    return excess <= 0 ? input : Math.sign(input) * (LIMITER_KNEE + room * Math.tanh(excess / room))
  })
}

/** The gains by which all sound is controlled. Each begins at 1. */
export interface Mixer {
  context: BaseAudioContext
  /** All the music goes in here, and nothing else. */
  music: GainNode
  effects: GainNode
  /** How much of both the room is sent. */
  room: GainNode
  /** Everything, the room's sound included. */
  master: GainNode
}

export function createMixer(context: BaseAudioContext): Mixer {
  const [music, effects, master] = [new GainNode(context), new GainNode(context), new GainNode(context)]
  const room = addRoom(master)
  for (const input of [music, effects]) for (const output of [master, room]) input.connect(output)
  master
    .connect(new BiquadFilterNode(context, { frequency: LOW_PASS_HZ, Q: -3 }))
    .connect(new GainNode(context, { gain: 1 / LIMITER_RANGE }))
    .connect(new WaveShaperNode(context, { curve: limiterCurve() }))
    .connect(context.destination)
  return { context, music, effects, room, master }
}

/** Takes a gain from wherever it is to within 2% of `level` in `seconds`. A later call takes over without a jump. */
export function glide({ gain, context }: GainNode, level: number, seconds: number): void {
  gain.setTargetAtTime(level, context.currentTime, seconds / 4)
}
