// Every picture of a cutscene is a function of its time in seconds, so any moment can also be shown as a still.
import { clamp, mix, TURN } from '../../board/brush'

type Ease = (share: number) => number

export const linear: Ease = (share) => share
const smooth: Ease = (share) => share * share * (3 - 2 * share)
export const speedUp: Ease = (share) => share ** 2
export const slowDown: Ease = (share) => 1 - (1 - share) ** 2
export const overshoot: Ease = (share) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2

/** From 0 before `start` to 1 after `seconds` more. */
export const ramp = (time: number, start: number, seconds: number, ease = smooth): number =>
  ease(clamp((time - start) / seconds, 0, 1))

/** From 0 up to 1 and back, as a thrown thing goes. */
export function arc(time: number, start: number, seconds: number): number {
  const share = ramp(time, start, seconds, linear)
  return 4 * share * (1 - share)
}

/** Between -1 and 1, `rate` times a second. */
export const sway = (time: number, rate: number): number => Math.sin(TURN * rate * time)

/** A sway that begins at `start` and dies away. */
export const wobble = (time: number, start: number, seconds: number, rate: number): number =>
  sway(Math.max(0, time - start), rate) * (1 - ramp(time, start, seconds, linear))

/** The scale of a thing that springs up at `start` and is gone by `end`. */
export const popped = (time: number, start: number, end = Infinity): number =>
  time < start ? 0 : ramp(time, start, 0.25, overshoot) * (1 - ramp(time, end - 0.15, 0.15))

/** At `start`, some values set off for new ones, which they reach after `seconds`. */
export type Cue<Values> = [start: number, seconds: number, to: Partial<Values>, ease?: Ease]

/** `cues` are in the order of their starts. */
export function follow<Values extends Record<keyof Values, number>>(
  time: number,
  first: Values,
  cues: Cue<NoInfer<Values>>[],
): Values {
  const values: Record<keyof Values, number> = { ...first }
  for (const [start, seconds, to, ease] of cues)
    for (const name of Object.keys(to) as (keyof Values)[])
      values[name] = mix(values[name], to[name]!, ramp(time, start, seconds, ease))
  return values as Values
}
