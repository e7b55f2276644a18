import type { Theme } from '../../shared/themes/theme'
import { overlap, type Brush } from './brush'
import { damageBetween } from './damage'
import { fitBoard } from './layout'
import type { Scene } from './sprite'

/** Plain rectangles: without a GPU they cost far less than a pattern does. */
function paintGround({ ctx, theme, area: { left, top, right, bottom } }: Brush): void {
  ctx.fillStyle = theme.ground[0]
  ctx.fillRect(left, top, right - left, bottom - top)
  ctx.fillStyle = theme.ground[1]
  for (let y = top; y < bottom; y++) {
    for (let x = left + ((left + y + 1) % 2); x < right; x += 2) ctx.fillRect(x, y, 1, 1)
  }
}

/** Puts scenes on a canvas, painting only what differs from the one before. */
export class Painter {
  private shown?: { scene: Scene; theme: Theme; side: number; at: number }

  constructor(private readonly ctx: Brush['ctx']) {
    // A graphics reset hands the canvas back empty.
    ctx.canvas.addEventListener('contextrestored', () => {
      const { shown } = this
      this.shown = undefined
      if (shown) this.paint(shown.scene, shown.theme, shown.side, shown.at)
    })
  }

  /** `side` is in device pixels. */
  paint(scene: Scene, theme: Theme, side: number, now: number): void {
    const { ctx, shown } = this
    const { canvas } = ctx
    const { board } = scene
    this.shown = { scene, theme, side, at: now }
    const isSameGround =
      shown?.theme === theme &&
      shown.side === side &&
      shown.scene.board.width === board.width &&
      shown.scene.board.height === board.height
    if (!isSameGround) {
      canvas.width = canvas.height = side
      ctx.fillStyle = theme.ui.page
      ctx.fillRect(0, 0, side, side)
    }
    const damage = isSameGround
      ? damageBetween(shown.scene.sprites, scene.sprites, shown.at)
      : { left: 0, top: 0, right: Infinity, bottom: Infinity }
    if (!damage) return

    const area = {
      left: Math.max(0, Math.floor(damage.left)),
      top: Math.max(0, Math.floor(damage.top)),
      right: Math.min(board.width, Math.ceil(damage.right)),
      bottom: Math.min(board.height, Math.ceil(damage.bottom)),
    }
    const { cell, left, top } = fitBoard(board, side)
    const brush = { ctx, theme, board, area, pixel: 1 / cell }
    ctx.save()
    ctx.setTransform(cell, 0, 0, cell, left, top)
    ctx.beginPath()
    ctx.rect(area.left, area.top, area.right - area.left, area.bottom - area.top)
    ctx.clip()
    ctx.lineCap = ctx.lineJoin = 'round'
    paintGround(brush)
    for (const sprite of scene.sprites) if (overlap(sprite.area, area)) sprite.paint(brush, now)
    ctx.restore()
  }
}
