import { bandOfNoise } from './noise'

/** The time in which the room's sound falls by 60 dB. */
const DECAY_SECONDS = 1.5
/** Chromium convolves a response this short on the audio thread, in little memory. An echo of the same length prolongs it. */
const RESPONSE_SECONDS = 0.14
/** The gap between a sound and its first reflection, which keeps the sound itself clear. */
const GAP_SECONDS = 0.016
/** The room answers a wide band around this, and so leaves out the bass and any hiss. */
const CENTRE_HZ = 1000
/** A convolution sums over frames, so its gain is given by the second, to be the same at any sample rate. */
const GAIN_PER_SECOND = 240

const levelAfter = (seconds: number): number => 10 ** ((-3 * seconds) / DECAY_SECONDS)

/** Decaying noise, different for each ear. */
function responseOf({ sampleRate }: BaseAudioContext): AudioBuffer {
  const [gap, length] = [GAP_SECONDS, RESPONSE_SECONDS].map((seconds) => Math.round(seconds * sampleRate))
  const response = new AudioBuffer({ length: gap + length, sampleRate, numberOfChannels: 2 })
  const fall = levelAfter(1 / sampleRate)
  for (const channel of [0, 1]) {
    const frames = bandOfNoise(length, channel + 1, CENTRE_HZ / sampleRate, 0.4)
    let level = GAIN_PER_SECOND / sampleRate
    for (let frame = 0; frame < length; frame++) frames[frame] *= level *= fall
    response.copyToChannel(frames, channel, gap)
  }
  return response
}

/** Adds a reverberation that sounds into `output`, and returns its input. */
export function addRoom(output: AudioNode): GainNode {
  const { context } = output
  const input = new GainNode(context, { channelCount: 1, channelCountMode: 'explicit' })
  const withEchoes = new GainNode(context)
  input
    .connect(withEchoes)
    .connect(new DelayNode(context, { delayTime: RESPONSE_SECONDS, maxDelayTime: RESPONSE_SECONDS }))
    .connect(new GainNode(context, { gain: levelAfter(RESPONSE_SECONDS) }))
    .connect(withEchoes)
  withEchoes
    .connect(new ConvolverNode(context, { buffer: responseOf(context), disableNormalization: true }))
    .connect(output)
  return input
}
