// Measures of stereo sound, given as an array of frames for each channel.
import { OUTPUT_RATE } from '../../renderer/sound/synth/mixer'

export const decibels = (amplitude: number) => 20 * Math.log10(amplitude)

/** In dBFS. */
export function peakOf(channels: Float32Array[]) {
  let peak = 0
  for (const frames of channels) for (let at = 0; at < frames.length; at++) peak = Math.max(peak, Math.abs(frames[at]))
  return decibels(peak)
}

/** A high shelf or a high-pass filter as b0, b1, b2, a1 and a2. `gains` are those of its high, middle and low frequencies. */
function biquadOf(hz: number, q: number, [high, middle, low]: number[]) {
  const k = Math.tan((Math.PI * hz) / OUTPUT_RATE)
  const termsOf = (high, middle, low) => [
    high + (middle * k) / q + low * k * k,
    2 * (low * k * k - high),
    high - (middle * k) / q + low * k * k,
  ]
  const [a0, a1, a2] = termsOf(1, 1, 1)
  return [...termsOf(high, middle, low), a1, a2].map((term) => term / a0)
}

/** The two filters of ITU-R BS.1770's K-weighting. */
const K_WEIGHTING = [biquadOf(1682, 0.7072, [1.5849, 1.2587, 1]), biquadOf(38.135, 0.5003, [1.005, 0, 0])]

function filtered(frames: Float32Array, [b0, b1, b2, a1, a2]: number[]) {
  const output = new Float32Array(frames.length)
  let first = 0
  let second = 0
  for (let at = 0; at < frames.length; at++) {
    const value = b0 * frames[at] + first
    first = b1 * frames[at] - a1 * value + second
    second = b2 * frames[at] - a2 * value
    output[at] = value
  }
  return output
}

/** The K-weighted loudness over the whole length, in LUFS. It has no gate, since the music has no silences. */
export function loudnessOf(channels: Float32Array[]) {
  let power = 0
  for (const frames of channels) {
    const weighted = K_WEIGHTING.reduce(filtered, frames)
    for (let at = 0; at < weighted.length; at++) power += weighted[at] ** 2 / weighted.length
  }
  return 10 * Math.log10(power) - 0.691
}

/** 20 ms. */
const NEAR_SEAM = OUTPUT_RATE / 50

/** In dBFS: the step from a loop's last frame to its first, and the largest of the other steps near it. A click is larger than those. */
export function seamOf(channels: Float32Array[]) {
  const largestStep = (places: number[]) =>
    decibels(
      Math.max(...channels.flatMap((frames) => places.map((at) => Math.abs(frames.at(at)! - frames.at(at - 1)!)))),
    )
  const near = Array.from({ length: NEAR_SEAM }, (_, index) => [index + 1, -index - 1]).flat()
  return { step: largestStep([0]), largestNear: largestStep(near) }
}

/** The first `length` frames, with all that follows them added to their start, as it would sound the second time round. */
export function wrapped(frames: Float32Array, length: number) {
  const loop = frames.slice(0, length)
  for (let at = length; at < frames.length; at++) loop[at - length] += frames[at]
  return loop
}
