import type { Theme } from '../../shared/themes/theme'
import { areaOfBoard, intersection, overlap, union, type Area, type Brush } from './brush'
import { clipOf } from './clipping'
import { paintFrame } from './frame'
import { fitBoard, type Layout } from './layout'
import { paintScenery } from './scenery'
import { isMoving, momentOf, type Scene, type Sprite } from './sprite'

/** Beyond this many, one large area is quicker to paint than they are. */
const MOST_AREAS = 12

/**
 * What must be painted again to get from the sprites `before`, painted at `paintedAt`, to those `after` at `now`: whatever came,
 * went, or has moved on. The areas do not overlap, and their edges lie on whole pixels, of which a cell has `cell`.
 */
function damageBetween(before: Sprite[], after: Sprite[], paintedAt: number, now: number, cell: number): Area[] {
  const identity = (sprite: Sprite) => sprite.key ?? sprite
  const missingFrom = (others: Sprite[]) => {
    const present = new Set(others.map(identity))
    return (sprite: Sprite) => !present.has(identity(sprite))
  }
  const changed = before === after ? [] : [...before.filter(missingFrom(after)), ...after.filter(missingFrom(before))]
  const hasMoved = (sprite: Sprite) =>
    isMoving(sprite, paintedAt) && momentOf(sprite, paintedAt) !== momentOf(sprite, now)
  let areas: Area[] = []
  for (const { area } of [...changed, ...after.filter(hasMoved)]) areas = joined(areas, inWholePixels(area, cell))
  return areas.length > MOST_AREAS ? [areas.reduce(union)] : areas
}

const inWholePixels = ({ left, top, right, bottom }: Area, cell: number): Area => ({
  left: Math.floor(left * cell) / cell,
  top: Math.floor(top * cell) / cell,
  right: Math.ceil(right * cell) / cell,
  bottom: Math.ceil(bottom * cell) / cell,
})

function joined(areas: Area[], area: Area): Area[] {
  const touched = areas.filter((other) => overlap(other, area))
  return touched.length === 0
    ? [...areas, area]
    : joined(
        areas.filter((other) => !touched.includes(other)),
        touched.reduce(union, area),
      )
}

function sceneryOf({ board, walls, isSideView }: Scene, theme: Theme, { cell, margin }: Layout): ImageBitmap {
  const canvas = new OffscreenCanvas(cell * board.width + 2 * margin, cell * board.height + 2 * margin)
  const ctx = canvas.getContext('2d')!
  ctx.setTransform(cell, 0, 0, cell, margin, margin)
  ctx.lineCap = ctx.lineJoin = 'round'
  const brush = { ctx, theme, board, pixel: 1 / cell, isSideView }
  paintScenery(brush, walls)
  if (margin > 0) paintFrame(brush, margin / cell)
  return canvas.transferToImageBitmap()
}

function paintClipped({ ctx }: Brush, { left, top, right, bottom }: Area, paint: () => void): void {
  ctx.save()
  ctx.beginPath()
  ctx.rect(left, top, right - left, bottom - top)
  ctx.clip()
  paint()
  ctx.restore()
}

const isSameGround = (a: Scene, b: Scene): boolean =>
  a.walls === b.walls &&
  a.isSideView === b.isSideView &&
  a.board.width === b.board.width &&
  a.board.height === b.board.height &&
  a.board.wraps === b.board.wraps

/** Puts scenes on a canvas, painting only what differs from the one before. */
export class Painter {
  private shown?: { scene: Scene; theme: Theme; side: number; at: number; scenery: ImageBitmap; isStale?: boolean }

  constructor(
    private readonly ctx: Brush['ctx'],
    private readonly fit = fitBoard,
  ) {
    // A graphics reset hands the canvas back empty.
    ctx.canvas.addEventListener('contextrestored', () => {
      const { shown } = this
      this.forget()
      if (shown) this.paint(shown.scene, shown.theme, shown.side, shown.at)
    })
  }

  /** `side` is in device pixels. */
  paint(scene: Scene, theme: Theme, side: number, now: number): void {
    const { ctx, shown } = this
    const { board, isSideView } = scene
    const layout = this.fit(board, side)
    const { cell, left, top, margin } = layout
    const kept = shown?.theme === theme && shown.side === side && isSameGround(shown.scene, scene) ? shown : undefined
    if (!kept) {
      this.forget()
      ctx.canvas.width = ctx.canvas.height = side
      ctx.imageSmoothingEnabled = false
    }
    const scenery = kept?.scenery ?? sceneryOf(scene, theme, layout)
    this.shown = { scene, theme, side, at: now, scenery }

    const brush = { ctx, theme, board, pixel: 1 / cell, isSideView }
    const whole = areaOfBoard(board, margin / cell)
    const isDark = scene.sprites.some(({ layer }) => layer === 'night')
    for (const area of kept && !kept.isStale
      ? damageBetween(kept.scene.sprites, scene.sprites, kept.at, now, cell)
      : [whole]) {
      if (!overlap(area, whole)) continue
      const seen = intersection(area, whole)
      const [x, y, right, bottom] = [seen.left, seen.top, seen.right, seen.bottom].map((at) => Math.round(cell * at))
      const [width, height] = [right - x, bottom - y]
      ctx.drawImage(scenery, margin + x, margin + y, width, height, left + x, top + y, width, height)
      paintClipped(brush, { left: left + x, top: top + y, right: left + right, bottom: top + bottom }, () => {
        ctx.setTransform(cell, 0, 0, cell, left, top)
        ctx.lineCap = ctx.lineJoin = 'round'
        for (const sprite of scene.sprites) {
          if (!overlap(sprite.area, area)) continue
          const clip = clipOf(sprite, board, isDark)
          const paint = () => sprite.paint(brush, momentOf(sprite, now))
          if (clip) paintClipped(brush, clip, paint)
          else paint()
        }
      })
    }
  }

  /** Has the next scene's sprites all painted again, over the scenery that it has kept. */
  invalidate(): void {
    if (this.shown) this.shown.isStale = true
  }

  /** Frees what it has kept, so that the next scene is painted whole. */
  forget(): void {
    this.shown?.scenery.close()
    this.shown = undefined
  }
}
