// The light on a snake's body: a dark underside and a pale ridge, over its colour and its markings.
import type { Skin } from '../../shared/themes/theme'
import type { Brush } from './brush'
import { NAPE, smoothStep, type Figure } from './girth'
import { traceRibbon, type Part, type Section } from './ribbon'

/** The way that the light falls, as a unit vector. */
const LIGHT = { x: 0.6, y: 0.8 }
/** All are shares of the width from the spine to the outline. */
const UNDERSIDE = 0.5
const RIDGE = { offset: 0.62, reach: 0.17 }
/** A head is painted flat, so the relief grows in between these distances from its centre. */
const GROWTH = [NAPE + 0.1, NAPE + 0.7]

/** The distances at which the relief needs a section. */
export const reliefCutsOf = ({ pose, head, tail }: Figure): number[] =>
  GROWTH.flatMap((behind) => (pose.tailEnd === 'head' ? [head + behind, tail - behind] : head + behind))

/** `parts` have sections at `reliefCutsOf`. */
export function paintRelief({ ctx }: Brush, { pose, head, tail }: Figure, skin: Skin, parts: readonly Part[]): void {
  /** `shareOf` gives what is kept of a side's width, from how far that side faces away from the light, -1 to 1. */
  function traceNarrowed(shareOf: (shade: number, strength: number) => number): void {
    function narrowed(section: Section): Section {
      const { along, dx, dy, right, left } = section
      const fromHead = Math.min(along - head, pose.tailEnd === 'head' ? tail - along : Infinity)
      const strength = smoothStep((fromHead - GROWTH[0]) / (GROWTH[1] - GROWTH[0]))
      const shade = LIGHT.y * dx - LIGHT.x * dy
      const scaled = ({ width, slope }: Section['right'], by: number) => ({ width: by * width, slope: by * slope })
      return {
        ...section,
        right: scaled(right, shareOf(shade, strength)),
        left: scaled(left, shareOf(-shade, strength)),
      }
    }
    for (const { sections, ends } of parts) traceRibbon(ctx, sections.map(narrowed), 0, [0, ends[1] / 2])
  }
  ctx.beginPath()
  for (const { sections, ends } of parts) traceRibbon(ctx, sections, 0, ends)
  traceNarrowed((shade, strength) => 1 - (strength * UNDERSIDE * (1 + shade)) / 2)
  ctx.fillStyle = `${skin.outline}55`
  ctx.fill('evenodd')
  ctx.beginPath()
  traceNarrowed((shade, strength) => strength * RIDGE.reach - RIDGE.offset * shade)
  ctx.fillStyle = '#ffffff50'
  ctx.fill()
}
