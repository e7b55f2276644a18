import type { Skin } from '../../shared/themes/theme'
import { blend, areaAlong, SHADOW, type Area, type Brush } from './brush'
import { figureOf, NAPE, OUTLINE, type Figure } from './girth'
import { headsOf, secondHeadsOf, traceHead } from './head'
import { paintPattern } from './markings'
import type { Pose } from './pose'
import { paintRelief, reliefCutsOf } from './relief'
import { sectionsOf, traceRibbon, type Part } from './ribbon'
import { hasLargeCells, hasRoomForDetail } from './scenery'
import { shadingOf, type Shading } from './shading'
import { skinOf } from './skins'
import { extremesOf } from './spine'

/** In cells: how far a head reaches from the spine, and the most that it runs on into what it hits. */
const REACH = 0.76
export const LUNGE = 0.25
/** A laced body is this opaque where it is a hole. Its solid parts end in curves of that `roundness`. */
const HOLE = { opacity: 0.45, roundness: 0.3 }

/** The body behind the head, a part for each strand. Only a tail's tip is rounded: the other ends are out of sight. */
export function partsOf(figure: Figure, cuts: readonly number[] = []): Part[] {
  const { pose, head, end } = figure
  return pose.spine.flatMap((strand) => {
    const sections = sectionsOf(figure, strand, head + NAPE, end, cuts)
    const ends = [0, end <= strand.to && pose.tailEnd !== 'head' ? 1 : 0] as const
    return sections.length > 0 ? { sections, ends } : []
  })
}

/** The edges between the cells that a body lies on. */
function cellEdgesOf({ head, end }: Figure): number[] {
  const first = Math.floor(head) + 0.5
  return Array.from({ length: Math.max(0, Math.ceil(end - first)) }, (_, cell) => first + cell)
}

/** The pieces of a laced body's part that are solid, which are those between its holes. */
function solidPartsOf({ pose }: Figure, { sections, ends }: Part): Part[] {
  const last = sections.length - 1
  const isSolid = (index: number) =>
    !pose.isHoleAt?.(Math.round((sections[index].along + sections[index + 1].along) / 2))
  const parts: Part[] = []
  for (let start = 0, end = 1; start < last; start = end++) {
    if (!isSolid(start)) continue
    while (end < last && isSolid(end)) end++
    parts.push({
      sections: sections.slice(start, end + 1),
      ends: [start ? HOLE.roundness : ends[0], end < last ? HOLE.roundness : ends[1]],
    })
  }
  return parts
}

function outlineOf(parts: readonly Part[], margin: number): Path2D {
  const outline = new Path2D()
  for (const { sections, ends } of parts) traceRibbon(outline, sections, margin, ends)
  return outline
}

/** The shadow of an outline and of the heads, as one shape, so that no part of it is doubled. */
function paintShadow({ ctx, theme, isSideView }: Brush, figure: Figure, outline: Path2D): void {
  if (!theme.isGarden || isSideView) return
  const shadow = new Path2D(outline)
  for (const head of [...headsOf(figure), ...secondHeadsOf(figure)]) traceHead(shadow, figure, head, OUTLINE)
  ctx.fillStyle = SHADOW.colour
  ctx.translate(SHADOW.x, SHADOW.y)
  ctx.fill(shadow)
  ctx.translate(-SHADOW.x, -SHADOW.y)
}

function paintSolidBody(brush: Brush, figure: Figure, skin: Skin, shading: Shading): void {
  const parts = partsOf(figure, shading.cuts)
  if (hasRoomForDetail(brush)) {
    const outline = outlineOf(parts, OUTLINE)
    paintShadow(brush, figure, outline)
    brush.ctx.fillStyle = skin.outline
    brush.ctx.fill(outline)
  }
  shading.paint(parts)
}

/** One outline runs the whole length, and the ground shows through it wherever a head may cross. */
function paintLacedBody(brush: Brush, figure: Figure, skin: Skin, shading: Shading): void {
  const { ctx } = brush
  const parts = partsOf(figure, shading.cuts)
  const cellByCell = partsOf(figure, [...shading.cuts, ...cellEdgesOf(figure)])
  ctx.globalAlpha = HOLE.opacity
  ctx.fillStyle = blend(skin.body, '#ffffff', 0.6)
  ctx.fill(outlineOf(parts, 0))
  ctx.globalAlpha = 1
  shading.paint(cellByCell.flatMap((part) => solidPartsOf(figure, part)))
  if (!hasRoomForDetail(brush)) return
  ctx.strokeStyle = skin.outline
  ctx.lineWidth = OUTLINE
  ctx.stroke(outlineOf(parts, OUTLINE / 2))
}

/** All that a body and its shadow cover during a step. */
export function bodyAreaOf(pose: Pose): Area {
  const figures = [0, 1].map((progress) => figureOf(pose, progress))
  const last = Math.max(...figures.flatMap(({ tail, end }) => [tail, end]))
  // A second head is rigid, so it leaves the spine where that bends in the last cell.
  const points = [...extremesOf(pose.spine, pose.snake.alive ? 0 : -LUNGE, last), ...figures.flatMap(secondHeadsOf)]
  const area = areaAlong(points, REACH)
  return { ...area, right: area.right + SHADOW.x, bottom: area.bottom + SHADOW.y }
}

/** A smooth snake, all but its head. */
export function paintBody(brush: Brush, figure: Figure): void {
  const skin = skinOf(brush.theme, figure.pose.snake)
  const paint = figure.pose.isHoleAt ? paintLacedBody : paintSolidBody
  paint(brush, figure, skin, shadingOf(brush, skin, figure))
  paintPattern(brush, figure)
  if (hasLargeCells(brush) && !figure.pose.isHoleAt)
    paintRelief(brush, figure, skin, partsOf(figure, reliefCutsOf(figure)))
}
