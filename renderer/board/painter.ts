import type { Theme } from '../../shared/themes/theme'
import { overlap, type Brush } from './brush'
import { damageBetween } from './damage'
import { fitBoard } from './layout'
import { paintScenery } from './scenery'
import { momentOf, type Scene } from './sprite'

function sceneryOf({ board, walls }: Scene, theme: Theme, cell: number): ImageBitmap {
  const canvas = new OffscreenCanvas(cell * board.width, cell * board.height)
  const ctx = canvas.getContext('2d', { alpha: false })!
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
    }
    const scenery = kept?.scenery ?? sceneryOf(scene, theme, cell)
    this.shown = { scene, theme, side, at: now, scenery }

    const brush = { ctx, theme, board, pixel: 1 / cell }
    const whole = { left: 0, top: 0, right: board.width, bottom: board.height }
    for (const area of kept ? damageBetween(kept.scene.sprites, scene.sprites, kept.at, now) : [whole]) {
      if (!overlap(area, whole)) continue
      const [x, y] = [Math.max(0, area.left), Math.max(0, area.top)]
      const [width, height] = [Math.min(board.width, area.right) - x, Math.min(board.height, area.bottom) - y]
      ctx.drawImage(
        scenery,
        x * cell,
        y * cell,
        width * cell,
        height * cell,
        left + x * cell,
        top + y * cell,
        width * cell,
        height * cell,
      )
      ctx.save()
      ctx.setTransform(cell, 0, 0, cell, left, top)
      ctx.beginPath()
      ctx.rect(x, y, width, height)
      ctx.clip()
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
