// The frame round the cells. Each `margin` here is its width, in cells.
import { DIRECTIONS, OFFSET } from '../../shared/rules/board'
import { lightingOf } from '../../shared/themes/sceneries'
import { blend, box, paintAt, unitOf, type Brush } from './brush'
import { INK, OUTLINE, paintDrawing, stroked, UNITS, type Drawing } from './drawing'
import { landOf } from './lands'
import type { Land } from './lands/land'

/** A wall where the edge kills. Where it wraps, the floor runs on between four posts. */
export function paintFrame(brush: Brush, margin: number): void {
  const land = landOf(brush.theme)
  if (brush.isSideView) leaveBottomOpen(brush, margin)
  if (!land) return paintPlainFrame(brush, margin)
  if (brush.board.wraps) paintOpenSides(brush, margin)
  else paintSolidSides(brush, land, margin)
  paintPosts(brush, land, margin)
}

/** A rail along the bottom would look like a floor. The frame is painted last, so the clip need not be undone. */
function leaveBottomOpen({ ctx, board: { width, height } }: Brush, margin: number): void {
  ctx.beginPath()
  ctx.rect(-margin, -margin, width + 2 * margin, height + 2 * margin)
  ctx.rect(0, height, width, margin)
  ctx.clip('evenodd')
}

/** A band round the cells, from `from` to `to` cells beyond them. */
function paintBand(brush: Brush, colour: string, from: number, to: number): void {
  const { width, height } = brush.board
  for (const y of [-to, height + from]) box(brush, colour, -to, y, width + 2 * to, to - from)
  for (const x of [-to, width + from]) box(brush, colour, x, -from, to - from, height + 2 * from)
}

function paintDashes({ ctx, board }: Brush, colour: string, beyond: number, width: number): void {
  ctx.save()
  ctx.lineCap = 'butt'
  ctx.lineWidth = width
  ctx.strokeStyle = colour
  ctx.setLineDash([3 * width, 2 * width])
  ctx.strokeRect(-beyond, -beyond, board.width + 2 * beyond, board.height + 2 * beyond)
  ctx.restore()
}

function paintPlainFrame(brush: Brush, margin: number): void {
  const { board, theme } = brush
  const unit = unitOf(board)
  paintBand(brush, theme.ui.backdrop, 0, margin)
  if (board.wraps) paintDashes(brush, theme.ui.onBackdrop, 0.175 * unit, 0.15 * unit)
  else paintBand(brush, theme.ui.frame, 0, 0.35 * unit)
}

/** The things' outline, as far as a frame has room for it, in whole device pixels. */
const lineWidthOf = ({ pixel }: Brush, margin: number): number =>
  pixel * Math.max(1, Math.round((1.8 * (OUTLINE / UNITS) * margin) / pixel))

function paintSolidSides(brush: Brush, { frame }: Land, margin: number): void {
  const { ctx, board, theme } = brush
  paintBand(brush, theme.ui.frame, 0, margin)
  function paintSide(length: number, across: number): void {
    const count = Math.max(1, Math.round((length * UNITS) / (frame.length * margin)))
    for (let piece = 0; piece < count; piece++) {
      paintAt(brush, { x: ((piece + 0.5) * length) / count, y: across }, () => {
        ctx.scale((length * UNITS) / (count * frame.length), margin)
        paintDrawing(brush, frame.pieces[piece % frame.pieces.length])
      })
    }
  }
  for (const y of [-margin / 2, board.height + margin / 2]) paintSide(board.width, y)
  ctx.save()
  // Swapping the axes turns what is lit from above into what is lit from the left.
  ctx.transform(0, 1, 1, 0, 0, 0)
  for (const x of [-margin / 2, board.width + margin / 2]) paintSide(board.height, x)
  ctx.restore()
  const line = lineWidthOf(brush, margin)
  paintBand(brush, INK, 0, line)
  paintBand(brush, INK, margin - line, margin)
}

function paintOpenSides(brush: Brush, margin: number): void {
  const { ctx, board, theme } = brush
  const isDay = lightingOf(theme) === 'light'
  const ink = blend(theme.ground[1], isDay ? theme.ui.backdrop : theme.ui.onBackdrop, 0.8)
  const line = 1.5 * lineWidthOf(brush, margin)
  paintDashes(brush, ink, margin - line / 2, line)
  const chevron: Drawing = [stroked('M-5-5.5l5 5.5-5 5.5', ink, 3.2)]
  for (const way of DIRECTIONS) {
    const { x, y } = OFFSET[way]
    const length = x ? board.height : board.width
    const count = Math.min(length, 7)
    for (let place = 0; place < count; place++) {
      const along = ((place + 0.5) * length) / count
      const edge = (outward: number, side: number) => (outward ? (side + outward * (side + margin)) / 2 : along)
      paintAt(brush, { x: edge(x, board.width), y: edge(y, board.height) }, () => {
        ctx.scale(margin, margin)
        paintDrawing(brush, chevron, way)
      })
    }
  }
}

function paintPosts(brush: Brush, { frame }: Land, margin: number): void {
  const { ctx, board } = brush
  const line = lineWidthOf(brush, margin)
  for (const x of [-margin, board.width]) {
    for (const y of [-margin, board.height]) {
      box(brush, INK, x, y, margin)
      paintAt(brush, { x: x + margin / 2, y: y + margin / 2 }, () => {
        ctx.scale(margin - 2 * line, margin - 2 * line)
        paintDrawing(brush, frame.post)
      })
    }
  }
}
