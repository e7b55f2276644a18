import type { Skin } from '../../shared/themes/theme'
import { blend, clamp, mix, paintAt, SHADOW, TURN, type Brush } from './brush'
import { paintPattern } from './markings'
import type { Pose } from './pose'
import { hasRoomForDetail } from './scenery'
import { piecesOf, type Piece } from './spine'

/** In cells. */
const RADIUS = 0.37
const TIP_RADIUS = 0.12
const OUTLINE = 0.06
const TAPER_LENGTH = 4
const LUMP = { swell: 0.12, reach: 0.9, fadesOver: 40 }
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

/** A round-ended wedge for each piece, since a stroke has one width only. */
function traceTube(path: CanvasPath, pieces: Piece[], radiusAt: (along: number) => number): void {
  for (const [from, to] of pieces) {
    const side = Math.atan2(to.y - from.y, to.x - from.x) + TURN / 4
    const radius = radiusAt(from.along)
    path.moveTo(from.x + radius * Math.cos(side), from.y + radius * Math.sin(side))
    path.arc(from.x, from.y, radius, side, side + TURN / 2)
    path.arc(to.x, to.y, radiusAt(to.along), side + TURN / 2, side + TURN)
  }
}

/** A smooth snake's body, from `head` to `tail` along its spine. */
export function paintBody(brush: Brush, { snake, spine, lumps }: Pose, head: number, tail: number): void {
  const { ctx, theme } = brush
  const skin = theme.skins[snake.seat]
  const length = tail - head
  if (length <= 0) return
  const waist = Math.max(head, tail - TAPER_LENGTH)
  function radiusAt(along: number): number {
    const plain = along <= waist ? RADIUS : mix(RADIUS, TIP_RADIUS, ((along - waist) / (tail - waist)) ** 2)
    const lump = lumps.find((lump) => Math.abs(along - lump) < LUMP.reach)
    if (lump === undefined) return plain
    const bell = (1 + Math.cos((Math.PI * (along - lump)) / LUMP.reach)) / 2
    // It is digested as it goes.
    return plain + LUMP.swell * bell * clamp(tail - along, 0, 1) * Math.max(0.35, 1 - lump / LUMP.fadesOver)
  }
  const bends = [
    ...Array.from({ length: TAPER_LENGTH }, (_, cells) => tail - cells - 1),
    ...lumps.flatMap((lump) => [-1, -0.6, 0, 0.6, 1].map((share) => lump + share * LUMP.reach)),
  ]
  const cutAt = (stops: number[]) =>
    piecesOf(spine, [head, ...stops.filter((stop) => stop > head && stop < tail).sort((a, b) => a - b), tail])

  if (hasRoomForDetail(brush)) {
    const outline = new Path2D()
    traceTube(outline, cutAt(bends), (along) => radiusAt(along) + OUTLINE)
    if (theme.isGarden) {
      ctx.fillStyle = SHADOW.colour
      paintAt(brush, SHADOW, () => ctx.fill(outline))
    }
    ctx.fillStyle = skin.outline
    ctx.fill(outline)
  }

  const bands = Math.min(SHADES, snake.cells.length)
  const pieces = cutAt([...bends, ...Array.from({ length: bands }, (_, band) => head + (band * length) / bands)])
  const bandOf = ([from, to]: Piece) => Math.floor((((from.along + to.along) / 2 - head) / length) * bands)
  const byBand = Array.from({ length: bands }, (): Piece[] => [])
  for (const piece of pieces) byBand[Math.min(bands - 1, bandOf(piece))].push(piece)
  for (let band = bands - 1; band >= 0; band--) {
    ctx.beginPath()
    traceTube(ctx, byBand[band], radiusAt)
    ctx.fillStyle = paletteOf(skin)[Math.floor((band * SHADES) / bands)]
    ctx.fill()
  }
  paintPattern(brush, snake.seat, pieces, head, radiusAt)
}
