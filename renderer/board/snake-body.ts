import type { BoardView } from '../../shared/play/board-view'
import { isHole } from '../../shared/rules/twists/lace'
import type { Skin } from '../../shared/themes/theme'
import { blend, centreOf, clamp, disc, mix, SHADOW, TURN, type Brush } from './brush'
import { paintPattern } from './markings'
import type { Pose } from './pose'
import { hasRoomForDetail } from './scenery'
import { skinOf } from './skins'
import { piecesOf, type Joint, type Piece } from './spine'

/** In cells. */
const RADIUS = 0.37
const TIP_RADIUS = 0.15
const OUTLINE = 0.06
const TAPER_LENGTH = 4
const LUMP = { swell: 0.12, reach: 0.9, stops: [-1, -0.5, 0, 0.5, 1], fadesOver: 40 }
/** The body is painted in at most so many shades. */
const SHADES = 24

const palettes = new WeakMap<Skin, string[]>()

function paletteOf(skin: Skin): string[] {
  let palette = palettes.get(skin)
  if (palette) return palette
  const stops = [skin.body, ...(skin.shades ?? [blend(skin.body, skin.outline, 0.3)])]
  palette = Array.from({ length: SHADES }, (_, shade) => {
    const place = (shade / SHADES) * (stops.length - 1)
    return blend(stops[Math.floor(place)], stops[Math.ceil(place)], place % 1)
  })
  palettes.set(skin, palette)
  return palette
}

const runsOn = ([from, to]: Piece, [start, end]: Piece): boolean =>
  to.x === start.x && to.y === start.y && (from.x === to.x) === (start.x === end.x)

/**
 * A shape for each straight run of pieces, since a stroke has one width only. It is round at its tail end, which also fills the
 * bend there; its other end lies under the run before it, or under the head.
 */
function traceRuns(path: CanvasPath, pieces: Piece[], radiusAt: (along: number) => number): void {
  let run: Joint[] = []
  pieces.forEach((piece, index) => {
    const [from, to] = piece
    run.push(from)
    if (index + 1 < pieces.length && runsOn(piece, pieces[index + 1])) return
    const sideX = Math.sign(from.y - to.y)
    const sideY = Math.sign(to.x - from.x)
    const side = Math.atan2(sideY, sideX)
    const edge = run.map(({ x, y, along }) => ({ x, y, radius: radiusAt(along) }))
    path.moveTo(edge[0].x + edge[0].radius * sideX, edge[0].y + edge[0].radius * sideY)
    for (const { x, y, radius } of edge) path.lineTo(x - radius * sideX, y - radius * sideY)
    path.arc(to.x, to.y, radiusAt(to.along), side - TURN / 2, side)
    for (const { x, y, radius } of edge.reverse()) path.lineTo(x + radius * sideX, y + radius * sideY)
    run = []
  })
}

/** A smooth snake's body, from `head` to `tail` along its spine. */
export function paintBody(brush: Brush, { snake, spine, lumps }: Pose, head: number, tail: number): void {
  const { ctx, theme } = brush
  const skin = skinOf(theme, snake)
  const length = tail - head
  if (length <= 0) return
  const waist = tail - Math.min(TAPER_LENGTH, 0.6 * length)
  function radiusAt(along: number): number {
    let radius = along <= waist ? RADIUS : mix(RADIUS, TIP_RADIUS, ((along - waist) / (tail - waist)) ** 2)
    for (const lump of lumps) {
      if (Math.abs(along - lump) >= LUMP.reach) continue
      const bell = (1 + Math.cos((Math.PI * (along - lump)) / LUMP.reach)) / 2
      // A swallowed meal's lump shrinks as it nears the tail.
      radius += LUMP.swell * bell * clamp(tail - along, 0, 1) * Math.max(0.35, 1 - lump / LUMP.fadesOver)
    }
    return radius
  }

  // The spine is cut wherever the shade or the slope of the sides changes.
  const palette = paletteOf(skin)
  const bands = Math.min(SHADES, Math.ceil(snake.cells.length / (skin.shades?.[1] ? 1 : 3)))
  const stops = [head, tail, waist, mix(waist, tail, 0.45), mix(waist, tail, 0.75)]
  for (let band = 1; band < bands; band++) stops.push(head + (band * length) / bands)
  for (const lump of lumps) for (const share of LUMP.stops) stops.push(clamp(lump + share * LUMP.reach, head, tail))
  const pieces = piecesOf(
    spine,
    stops.sort((a, b) => a - b),
  )

  if (hasRoomForDetail(brush)) {
    const outline = new Path2D()
    traceRuns(outline, pieces, (along) => radiusAt(along) + OUTLINE)
    if (theme.isGarden) {
      ctx.fillStyle = SHADOW.colour
      ctx.translate(SHADOW.x, SHADOW.y)
      ctx.fill(outline)
      ctx.translate(-SHADOW.x, -SHADOW.y)
    }
    ctx.fillStyle = skin.outline
    ctx.fill(outline)
  }

  const bandOf = ([from, to]: Piece) => Math.floor((((from.along + to.along) / 2 - head) / length) * bands)
  for (let end = pieces.length, start = end; end > 0; end = start) {
    const band = bandOf(pieces[end - 1])
    while (start > 0 && bandOf(pieces[start - 1]) === band) start--
    ctx.beginPath()
    traceRuns(ctx, pieces.slice(start, end), radiusAt)
    ctx.fillStyle = palette[Math.min(SHADES - 1, Math.floor((band * SHADES) / bands))]
    ctx.fill()
  }
  paintPattern(brush, snake, pieces, head, radiusAt)
}

/** A body with holes: a bead on each cell that is solid, on a thread that a head can cross. */
export function paintBeads(brush: Brush, view: BoardView, { snake, spine }: Pose, head: number, tail: number): void {
  const { ctx, board } = brush
  const skin = skinOf(brush.theme, snake)
  ctx.beginPath()
  for (const [from, to] of piecesOf(spine, [head, tail])) {
    ctx.moveTo(from.x, from.y)
    ctx.lineTo(to.x, to.y)
  }
  ctx.strokeStyle = skin.body
  ctx.lineWidth = 0.12
  ctx.stroke()
  snake.cells.forEach((cell, index) => {
    if (index === 0 || isHole(view, cell)) return
    const { x, y } = centreOf(board, cell)
    disc(brush, skin.outline, x, y, 0.48)
    disc(brush, skin.body, x, y, 0.42)
    disc(brush, skin.marking, x, y, 0.15)
  })
}
