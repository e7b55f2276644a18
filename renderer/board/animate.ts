import type { GameView } from '../../shared/play/view'
import { MODES } from '../../shared/rules/modes'
import { stepMsAt } from '../../shared/rules/speed'
import { CANVAS_SIDE } from '../../shared/window-size'
import type { Store } from '../store'
import { figuresOf } from './figure'
import { paintFood } from './food'
import { paintGround } from './ground'
import { fitBoard } from './layout'
import { paintSmoothSnake } from './smooth-snake'

/** Keeps the canvas showing the store's view. Frames are asked for only while something moves. */
export function animateBoard(canvas: HTMLCanvasElement, store: Store): void {
  canvas.width = canvas.height = Math.round(CANVAS_SIDE * devicePixelRatio)
  const ctx = canvas.getContext('2d', { alpha: false })!
  let before: GameView | undefined
  let steppedAt = 0
  let frame = 0

  function paint(): void {
    const { view, theme } = store.getState()
    const board = { width: view.width, height: view.height, wraps: MODES[view.setup.rules].wraps }
    const { cell, left, top } = fitBoard(board, canvas.width)
    const brush = { ctx, theme, board, pixel: 1 / cell }
    const progress = before ? Math.min(1, (performance.now() - steppedAt) / stepMsAt(view.level)) : 1
    ctx.reset()
    ctx.fillStyle = theme.ui.page
    ctx.fillRect(0, 0, canvas.width, canvas.height)
    ctx.setTransform(cell, 0, 0, cell, left, top)
    ctx.lineCap = ctx.lineJoin = 'round'
    ctx.rect(0, 0, board.width, board.height)
    ctx.clip()
    paintGround(brush)
    for (const food of view.foods) paintFood(brush, food, 1, false)
    for (const figure of figuresOf(board, view, before))
      paintSmoothSnake(brush, figure, progress, figure.snake.alive ? 'calm' : 'dazed')
    frame = progress < 1 ? requestAnimationFrame(paint) : 0
  }

  store.subscribe(({ view }, { view: former }) => {
    if (view.steps !== former.steps) {
      before = view.steps === former.steps + 1 ? former : undefined
      steppedAt = performance.now()
    }
    frame ||= requestAnimationFrame(paint)
  })
  paint()
}
