import type { Theme } from '../../shared/themes/theme'
import type { Area } from './brush'
import { fitBoard } from './layout'
import type { Scene } from './scene'

/** Puts scenes on a canvas: the page's colour, the chequered ground, then the scene. */
export class Painter {
  private readonly ctx: CanvasRenderingContext2D
  private ground?: { key: string; pattern: CanvasPattern }

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.ctx = canvas.getContext('2d', { alpha: false })!
  }

  /** `side` is in device pixels. With `only`, the rest of the canvas is left as it is. */
  paint(scene: Scene, theme: Theme, side: number, now: number, only?: Area): void {
    const { canvas, ctx } = this
    const { board } = scene
    const { cell, left, top } = fitBoard(board, side)
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side
    if (!only) {
      ctx.fillStyle = theme.ui.page
      ctx.fillRect(0, 0, side, side)
    }

    const x = Math.max(0, Math.floor(only?.left ?? 0))
    const y = Math.max(0, Math.floor(only?.top ?? 0))
    const width = Math.min(board.width, Math.ceil(only?.right ?? Infinity)) - x
    const height = Math.min(board.height, Math.ceil(only?.bottom ?? Infinity)) - y
    ctx.save()
    ctx.translate(left, top)
    ctx.beginPath()
    ctx.rect(x * cell, y * cell, width * cell, height * cell)
    ctx.clip()
    ctx.fillStyle = this.chequers(theme, cell)
    ctx.fill()
    ctx.scale(cell, cell)
    ctx.lineCap = ctx.lineJoin = 'round'
    scene.paint({ ctx, theme, board, pixel: 1 / cell }, now)
    ctx.restore()
  }

  private chequers({ ground }: Theme, cell: number): CanvasPattern {
    const key = [...ground, cell].join()
    if (this.ground?.key !== key) {
      const tile = new OffscreenCanvas(2 * cell, 2 * cell)
      const ctx = tile.getContext('2d')!
      for (const [x, y] of [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ]) {
        ctx.fillStyle = ground[(x + y) % 2]
        ctx.fillRect(x * cell, y * cell, cell, cell)
      }
      this.ground = { key, pattern: this.ctx.createPattern(tile, 'repeat')! }
    }
    return this.ground.pattern
  }
}
