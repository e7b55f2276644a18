// Works out one note of an instrument, as a sum of sine waves and noise.
import type { Instrument, Noise, Overtone } from './instruments'
import { bandOfNoise, whiteNoise } from './noise'

export const SAMPLE_RATE = 24_000

/** A held note's sample is an onset and then a loop of one second, in which any whole number of Hz comes round exactly. */
export const ONSET_SECONDS = 0.5
const LOOP_SECONDS = 1

/** Overtones are softened above the first, and left out above the second, so that no high note is shrill. */
const SOFT_HZ = 3500
const HIGHEST_HZ = 6500
const VIBRATO_HZ = 5
const BEND_SECONDS = 0.02
/** Envelopes and pitch are worked out once for so many frames. */
const BLOCK = 24
/** A sample's RMS level is 1 over its loudest stretch of this length, before the instrument's trim. */
const LEVEL_SECONDS = 0.25

const TURN = 2 * Math.PI

/** Rises smoothly from 0 to 1 as `share` does, and stays there. */
const ease = (share: number): number => (share >= 1 ? 1 : 0.5 - 0.5 * Math.cos(Math.PI * share))

/** Adds a sine wave. Its `levelAt` and its `turnsAt`, which is its phase, are functions of the time in seconds. */
function addWave(frames: Float32Array, levelAt: (time: number) => number, turnsAt: (time: number) => number): void {
  for (let start = 0; start < frames.length; start += BLOCK) {
    const from = start / SAMPLE_RATE
    const to = (start + BLOCK) / SAMPLE_RATE
    const level = levelAt(from)
    const angle = TURN * turnsAt(from)
    const levelStep = (levelAt(to) - level) / BLOCK
    const angleStep = (TURN * turnsAt(to) - angle) / BLOCK
    // Each value of a sine follows from the two before it, which is far cheaper than Math.sin.
    const factor = 2 * Math.cos(angleStep)
    let value = Math.sin(angle)
    let before = Math.sin(angle - angleStep)
    for (let frame = 0; frame < BLOCK; frame++) {
      frames[start + frame] += (level + frame * levelStep) * value
      const next = factor * value - before
      before = value
      value = next
    }
  }
}

function addOvertone(frames: Float32Array, instrument: Instrument, hz: number, overtone: Overtone, phase: number) {
  const { attack, bloom = 0, vibrato = 0, bend = 0 } = instrument
  const [ratio, level, decay = Infinity] = overtone
  const peak = level / Math.hypot(1, ((ratio * hz) / SOFT_HZ) ** 2)
  const rise = attack * (1 + bloom * Math.max(0, ratio - 1))
  const fall = decay * Math.sqrt(440 / hz)
  const sway = (2 ** (vibrato / 1200) - 1) / (TURN * VIBRATO_HZ)
  const warped = (time: number) =>
    time +
    bend * BEND_SECONDS * (1 - Math.exp(-time / BEND_SECONDS)) +
    sway * ease(time / ONSET_SECONDS) * Math.sin(TURN * VIBRATO_HZ * time)
  addWave(
    frames,
    (time) => peak * ease(time / rise) * Math.exp(-time / fall),
    (time) => phase + ratio * hz * warped(time),
  )
}

function addNoise(frames: Float32Array, { attack, seconds = ONSET_SECONDS }: Instrument, noise: Noise): void {
  const length = Math.floor(Math.min(seconds, attack + 7 * noise.decay) * SAMPLE_RATE)
  const band = bandOfNoise(length, noise.hz, noise.hz / SAMPLE_RATE, 1.2)
  for (let frame = 0; frame < length; frame++) {
    const time = frame / SAMPLE_RATE
    frames[frame] += noise.level * ease(time / attack) * Math.exp(-time / noise.decay) * band[frame]
  }
}

/** Brings a struck note's last third down to silence. */
function fadeOut(frames: Float32Array): void {
  const length = Math.floor(frames.length / 3)
  for (let left = 0; left < length; left++) frames[frames.length - 1 - left] *= ease(left / length)
}

function setLevel(frames: Float32Array, decibels: number): void {
  const stretch = LEVEL_SECONDS * SAMPLE_RATE
  let energy = 0
  let most = 0
  for (let frame = 0; frame < frames.length; frame++) {
    energy += frames[frame] ** 2 - (frame < stretch ? 0 : frames[frame - stretch] ** 2)
    most = Math.max(most, energy)
  }
  const gain = 10 ** (decibels / 20) / Math.sqrt(most / stretch)
  for (let frame = 0; frame < frames.length; frame++) frames[frame] *= gain
}

export const frameCountOf = ({ seconds = ONSET_SECONDS + LOOP_SECONDS }: Instrument): number =>
  Math.round((seconds * SAMPLE_RATE) / BLOCK) * BLOCK

/** The steps that, taken in order, fill `frames` with a note at `hz`, a whole number. Each takes about a millisecond. */
export function synthesisSteps(frames: Float32Array, instrument: Instrument, hz: number): (() => void)[] {
  const { overtones, chorus, noise, seconds, trim = 0 } = instrument
  // Scattered phases keep the overtones from peaking together.
  const phases = whiteNoise(3 * overtones.length, hz)
  const detuneHz = Math.ceil(hz / 440)
  const steps: (() => void)[] = []
  function add(hz: number, overtone: Overtone): void {
    const phase = phases[steps.length]
    steps.push(() => addOvertone(frames, instrument, hz, overtone, phase))
  }
  for (const [ratio, level, decay] of overtones.filter(([ratio]) => ratio * hz < HIGHEST_HZ)) {
    add(hz, [ratio, level, decay])
    if (!chorus) continue
    // The fundamental is left steadier than the rest, or the whole note would throb.
    const copy: Overtone = [ratio, level * chorus * (ratio === 1 ? 0.4 : 1), decay]
    for (const copyHz of [hz - detuneHz, hz + detuneHz]) add(copyHz, copy)
  }
  if (noise) steps.push(() => addNoise(frames, instrument, noise))
  if (seconds) steps.push(() => fadeOut(frames))
  return [...steps, () => setLevel(frames, trim)]
}
