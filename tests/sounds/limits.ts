import { LIMITER_KNEE } from '../../renderer/sound/synth/mixer'
import { decibels } from './measure'
import type { Rendered } from './render'

/** Stricter than −1 dBFS, which the limiter holds whatever it is given. Below its knee it has changed nothing. */
const HIGHEST_PEAK = decibels(LIMITER_KNEE)
const LOWEST_PEAK = -45
const MOST_LOUDNESS_SPREAD = 3
const LEAST_LOOP_SECONDS = 60

/** A sentence for each limit that is broken. */
export function brokenLimits(sounds: Rendered[]): string[] {
  const broken: string[] = []
  for (const { name, seconds, peak, seam } of sounds) {
    if (!(peak > LOWEST_PEAK && peak < HIGHEST_PEAK))
      broken.push(`${name} peaks at ${peak.toFixed(1)} dBFS, outside ${LOWEST_PEAK} to ${HIGHEST_PEAK.toFixed(1)}.`)
    if (seam && seconds < LEAST_LOOP_SECONDS) broken.push(`${name} is shorter than ${LEAST_LOOP_SECONDS} s.`)
    if (seam && seam.step > seam.largestNear) broken.push(`${name} clicks at its seam.`)
  }
  const loudnesses = sounds.filter(({ seam }) => seam).map(({ loudness }) => loudness)
  const spread = Math.max(...loudnesses) - Math.min(...loudnesses)
  if (spread > MOST_LOUDNESS_SPREAD)
    broken.push(`The pieces differ in loudness by ${spread.toFixed(1)} dB, more than ${MOST_LOUDNESS_SPREAD}.`)
  return broken
}
