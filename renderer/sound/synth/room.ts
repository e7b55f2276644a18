// Schroeder's reverberator. A ConvolverNode would take about 3 MB more, and more CPU.

/** The time in which the room's sound falls by 60 dB. */
const DECAY_SECONDS = 1.5
/** The repeating echoes of the left and the right ear, in seconds. None is a simple multiple of another. */
const ECHOES = [
  [0.0413, 0.0671, 0.0893],
  [0.0479, 0.0599, 0.0971],
]
/** These smear each echo, so that a drum's stroke does not come back as a rattle. */
const DIFFUSIONS = [0.0071, 0.0193]
/** At this feedback `diffused` neither gains nor loses. */
const DIFFUSION_GAIN = 0.618
/** The room answers a wide band around this, and so leaves out the bass and any hiss. */
const CENTRE_HZ = 1000
const LEVEL = 0.25

/** Chromium delays a cycle of nodes by one block of frames, on top of its DelayNode. */
const BLOCK_FRAMES = 128

const amplified = (input: AudioNode, gain: number) => input.connect(new GainNode(input.context, { gain }))

const delayed = (input: AudioNode, seconds: number) =>
  input.connect(new DelayNode(input.context, { delayTime: seconds, maxDelayTime: seconds }))

/** An all-pass filter. Only `sum` is read from outside its cycle, or the block's delay could fall in either of two places. */
function diffused(input: AudioNode, seconds: number): AudioNode {
  const sum = amplified(input, 1)
  amplified(delayed(sum, seconds), DIFFUSION_GAIN).connect(sum)
  return amplified(input, -1 / (1 - DIFFUSION_GAIN ** 2)).connect(amplified(sum, 1))
}

/** A comb filter. */
function echoed(input: AudioNode, seconds: number): AudioNode {
  const echo = delayed(input, seconds)
  const roundSeconds = seconds + BLOCK_FRAMES / input.context.sampleRate
  amplified(echo, 10 ** ((-3 * roundSeconds) / DECAY_SECONDS)).connect(echo)
  return echo
}

/** Adds a reverberation that sounds into `output`, and returns its input. */
export function addRoom(output: AudioNode): GainNode {
  const { context } = output
  const input = new GainNode(context, { channelCount: 1, channelCountMode: 'explicit' })
  const band = input.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: CENTRE_HZ, Q: 0.4 }))
  const smeared = DIFFUSIONS.reduce(diffused, amplified(band, LEVEL))
  const ears = new ChannelMergerNode(context, { numberOfInputs: 2 })
  ECHOES.forEach((echoes, ear) => echoes.forEach((seconds) => echoed(smeared, seconds).connect(ears, 0, ear)))
  ears.connect(output)
  return input
}
