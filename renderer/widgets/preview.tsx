import { useLayoutEffect, useRef } from 'preact/hooks'
import type { BoardView } from '../../shared/play/board-view'
import { boardOf } from '../../shared/rules/setup'
import { isSideView } from '../../shared/play/falls'
import type { Theme } from '../../shared/themes/theme'
import { centreOf, clamp } from '../board/brush'
import { fitCells } from '../board/layout'
import { STILL } from '../board/motion'
import { Painter } from '../board/painter'
import { gameScene } from '../board/scene'
import type { Sprite } from '../board/sprite'
import { useApp } from '../state/use-app'
import { withinBudget } from './frame-budget'

/**
 * A small, still picture of a board that fits a square of `side` CSS pixels. It has no frame.
 * With `closeUp`, it shows only so many cells across, round the first snake's head.
 */
export function Preview({
  board,
  theme,
  side,
  closeUp,
  extras,
}: {
  board: BoardView
  theme: Theme
  side: number
  closeUp?: number
  /** More sprites, whose art the first board does not load. */
  extras?: (board: BoardView) => Sprite[]
}) {
  const pixelRatio = useApp((state) => state.pixelRatio)
  const canvas = useRef<HTMLCanvasElement>(null)
  // Painted with whole pixels for a cell, and then scaled down.
  const longest = Math.max(board.width, board.height)
  const cell = Math.max(4, Math.ceil((side * pixelRatio) / (closeUp ?? longest)))
  useLayoutEffect(
    () =>
      withinBudget(() => {
        const painter = new Painter(canvas.current!.getContext('2d')!, fitCells)
        painter.paint(gameScene(board, theme, STILL, 0, extras?.(board)), theme, cell * longest, 0)
        painter.forget()
      }),
    [board, theme, cell],
  )
  const px = (cells: number) => `${(cells * side) / (closeUp ?? longest)}px`
  const [width, height] = [closeUp ?? board.width, closeUp ?? board.height]
  const head = centreOf(boardOf(board.setup), board.snakes[0].cells[0])
  const left = clamp(Math.round(head.x - width / 2), 0, board.width - width) + (longest - board.width) / 2
  const top = clamp(Math.round(head.y - height / 2), 0, board.height - height) + (longest - board.height) / 2
  return (
    <span
      class={`preview${boardOf(board.setup).wraps ? ' open' : ''}${isSideView(board) ? ' side-view' : ''}`}
      style={{ width: px(width), height: px(height) }}
      aria-hidden="true"
    >
      <canvas ref={canvas} style={{ left: px(-left), top: px(-top), width: px(longest), height: px(longest) }} />
    </span>
  )
}
