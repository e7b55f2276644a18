// The colour of a snake's body, which changes smoothly from its neck to its tail.
import type { Skin } from '../../shared/themes/theme'
import { blend, clamp, mix, TURN, type Brush } from './brush'
import type { Figure } from './girth'
import { offsetFrom, traceRibbon, type Part, type Section } from './ribbon'
import { hasRoomForDetail } from './scenery'
import { BEND_RADIUS } from './spine'

/** Flat bands show no edge if no channel differs by more than this from one to the next, out of 255. */
const UNSEEN_STEP = 2
/** Each band costs a fill. A body that is a few pixels wide hides the edges of coarser ones. */
const MOST_BANDS = { inDetail: 96, otherwise: 24 }
const SHADES = 256
/** For this distance from a head's centre the colour stays the same, so that the head can be painted by itself. */
const PLAIN_NECK = 0.8

interface Palette {
  shades: string[]
  /** The number of blends between the skin's own colours. */
  blends: number
  /** The number of flat bands that look like a gradient. */
  bands: number
}

const palettes = new WeakMap<Skin, Palette>()

function differenceOf(a: string, b: string): number {
  const channel = (colour: string, at: number) => parseInt(colour.slice(at, at + 2), 16)
  return Math.max(...[1, 3, 5].map((at) => Math.abs(channel(a, at) - channel(b, at))))
}

function paletteOf(skin: Skin): Palette {
  let palette = palettes.get(skin)
  if (palette) return palette
  const colours = [skin.body, ...(skin.shades ?? [blend(skin.body, skin.outline, 0.22)])]
  const blends = colours.length - 1
  const shades = Array.from({ length: SHADES }, (_, shade) => {
    const place = (shade / (SHADES - 1)) * blends
    return blend(colours[Math.floor(place)], colours[Math.ceil(place)], place % 1)
  })
  const steepest = Math.max(...colours.slice(1).map((colour, index) => differenceOf(colour, colours[index])))
  palette = { shades, blends, bands: Math.max(1, Math.ceil((blends * steepest) / UNSEEN_STEP)) }
  palettes.set(skin, palette)
  return palette
}

export const tailColourOf = (skin: Skin): string => paletteOf(skin).shades[SHADES - 1]

export interface Shading {
  /** The distances at which the body needs a section. */
  cuts: number[]
  /** Fills parts of the body, which come in order from the head. */
  paint(parts: readonly Part[]): void
}

/** A sliver that runs on past a section by a pixel, under what is painted next, so that no seam shows. */
function traceOverlap({ ctx, pixel }: Brush, seam: Section): void {
  const { right, left } = seam
  ctx.moveTo(...offsetFrom(seam, 0, right.width))
  ctx.lineTo(...offsetFrom(seam, pixel, right.width - pixel / 2))
  ctx.lineTo(...offsetFrom(seam, pixel, pixel / 2 - left.width))
  ctx.lineTo(...offsetFrom(seam, 0, -left.width))
}

/** Fills each run of sections to which `pieceOf` gives one value. */
function paintPieces(
  brush: Brush,
  parts: readonly Part[],
  pieceOf: (from: Section, to: Section) => unknown,
  fillOf: (from: Section, to: Section) => string | CanvasGradient,
): void {
  const { ctx } = brush
  for (const { sections, ends } of parts) {
    const last = sections.length - 1
    for (let start = 0, end = 1; start < last; start = end++) {
      const piece = pieceOf(sections[start], sections[end])
      while (end < last && pieceOf(sections[end], sections[end + 1]) === piece) end++
      ctx.beginPath()
      traceRibbon(ctx, sections.slice(start, end + 1), 0, [start ? 0 : ends[0], end < last ? 0 : ends[1]])
      // Through a faint body, an overlap would show more than a seam.
      if (end < last && ctx.globalAlpha === 1) traceOverlap(brush, sections[end])
      ctx.fillStyle = fillOf(sections[start], sections[end])
      ctx.fill()
    }
  }
}

/** An empty gradient that follows the stretch between two sections, and the offset in it of each distance. */
function gradientAlong({ ctx }: Brush, from: Section, to: Section): [CanvasGradient, (along: number) => number] {
  const { turn } = from.stretch
  if (turn === 0)
    return [
      ctx.createLinearGradient(from.x, from.y, to.x, to.y),
      (along) => (along - from.along) / (to.along - from.along),
    ]
  // It starts opposite the bend, so that its own seam is out of sight.
  const start = Math.atan2(from.dy, from.dx) + (turn * TURN) / 4
  return [
    ctx.createConicGradient(start, ...offsetFrom(from, 0, turn * BEND_RADIUS)),
    (along) => 0.5 + (turn * (along - from.along)) / 4,
  ]
}

/** A short snake takes a gradient for each stretch. A long one takes flat bands, which are fewer and cheaper. */
export function shadingOf(brush: Brush, skin: Skin, { pose, head, tail, end }: Figure): Shading {
  const { shades, blends, bands: needed } = paletteOf(skin)
  const bands = Math.min(needed, hasRoomForDetail(brush) ? MOST_BANDS.inDetail : MOST_BANDS.otherwise)
  const first = head + PLAIN_NECK
  const last = Math.max(first + 0.1, pose.tailEnd === 'head' ? tail - PLAIN_NECK : end)
  const shareAt = (along: number) => clamp((along - first) / (last - first), 0, 1)
  const shadeOf = (share: number) => shades[Math.round(share * (SHADES - 1))]
  const evenly = (parts: number) => Array.from({ length: parts + 1 }, (_, part) => mix(first, last, part / parts))

  if (pose.snake.cells.length > bands) {
    const bandOf = (from: Section, to: Section) =>
      Math.min(bands - 1, Math.floor(bands * shareAt((from.along + to.along) / 2)))
    const fillOf = (from: Section, to: Section) => shadeOf(bandOf(from, to) / Math.max(1, bands - 1))
    return { cuts: evenly(bands), paint: (parts) => paintPieces(brush, parts, bandOf, fillOf) }
  }
  const stops = evenly(blends)
  function gradientOf(from: Section, to: Section): CanvasGradient {
    const [gradient, offsetAt] = gradientAlong(brush, from, to)
    for (const along of [from.along, ...stops.filter((at) => at > from.along && at < to.along), to.along])
      gradient.addColorStop(offsetAt(along), shadeOf(shareAt(along)))
    return gradient
  }
  return { cuts: [], paint: (parts) => paintPieces(brush, parts, ({ stretch }) => stretch, gradientOf) }
}
