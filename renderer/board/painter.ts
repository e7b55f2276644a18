import type { Theme } from '../../shared/themes/theme'
import { overlap, union, type Area, type Brush } from './brush'
import { fitBoard } from './layout'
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

function sceneryOf({ board, walls }: Scene, theme: Theme, cell: number): ImageBitmap {
  const canvas = new OffscreenCanvas(cell * board.width, cell * board.height)
  const ctx = canvas.getContext('2d')!
  ctx.scale(cell, cell)
  ctx.lineCap = 'round'
  paintScenery({ ctx, theme, board, pixel: 1 / cell }, walls)
  return canvas.transferToImageBitmap()
}

const isSameGround = (a: Scene, b: Scene): boolean =>
  a.walls === b.walls &&
  a.board.width === b.board.width &&
  a.board.height === b.board.height &&
  a.board.wraps === b.board.wraps

/** Puts scenes on a canvas, painting only what differs from the one before. */
export class Painter {
  private shown?: { scene: Scene; theme: Theme; side: number; at: number; scenery: ImageBitmap }

  constructor(private readonly ctx: Brush['ctx']) {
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
    const { board } = scene
    const { cell, left, top } = fitBoard(board, side)
    const kept = shown?.theme === theme && shown.side === side && isSameGround(shown.scene, scene) ? shown : undefined
    if (!kept) {
      this.forget()
      ctx.canvas.width = ctx.canvas.height = side
      ctx.imageSmoothingEnabled = false
    }
    const scenery = kept?.scenery ?? sceneryOf(scene, theme, cell)
    this.shown = { scene, theme, side, at: now, scenery }

    const brush = { ctx, theme, board, pixel: 1 / cell }
    const whole = { left: 0, top: 0, right: board.width, bottom: board.height }
    for (const area of kept ? damageBetween(kept.scene.sprites, scene.sprites, kept.at, now, cell) : [whole]) {
      if (!overlap(area, whole)) continue
      const x = Math.round(cell * Math.max(0, area.left))
      const y = Math.round(cell * Math.max(0, area.top))
      const width = Math.round(cell * Math.min(board.width, area.right)) - x
      const height = Math.round(cell * Math.min(board.height, area.bottom)) - y
      ctx.drawImage(scenery, x, y, width, height, left + x, top + y, width, height)
      ctx.save()
      ctx.beginPath()
      ctx.rect(left + x, top + y, width, height)
      ctx.clip()
      ctx.setTransform(cell, 0, 0, cell, left, top)
      ctx.lineCap = ctx.lineJoin = 'round'
      for (const sprite of scene.sprites) if (overlap(sprite.area, area)) sprite.paint(brush, momentOf(sprite, now))
      ctx.restore()
    }
  }

  /** Frees what it has kept, so that the next scene is painted whole. */
  forget(): void {
    this.shown?.scenery.close()
    this.shown = undefined
  }
}
