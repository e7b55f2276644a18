import type { Theme } from '../../shared/themes/theme'
import { overlap, type Brush } from './brush'
import { damageBetween } from './damage'
import { fitBoard } from './layout'
import { paintScenery } from './scenery'
import { momentOf, type Scene } from './sprite'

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
