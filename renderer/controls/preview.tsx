import { useLayoutEffect, useRef } from 'preact/hooks'
import type { BoardView } from '../../shared/play/board-view'
import { boardOf } from '../../shared/rules/setup'
import type { Theme } from '../../shared/themes/theme'
import { Painter } from '../board/painter'
import { gameScene } from '../board/scene'
import { useApp } from '../state/use-app'

/** A small, still picture of a board that fits a square of `side` CSS pixels. Its frame tells whether the edges wrap. */
export function Preview({ board, theme, side }: { board: BoardView; theme: Theme; side: number }) {
  const pixelRatio = useApp((state) => state.pixelRatio)
  const canvas = useRef<HTMLCanvasElement>(null)
  // Painted with whole pixels for a cell, and then scaled down.
  const longest = Math.max(board.width, board.height)
  const cell = Math.max(4, Math.ceil((side * pixelRatio) / longest))
  useLayoutEffect(() => {
    const painter = new Painter(canvas.current!.getContext('2d')!)
    painter.paint(gameScene(board, theme), theme, cell * longest, 0)
    painter.forget()
  }, [board, theme, cell])
  const size = { width: `${(side * board.width) / longest}px`, height: `${(side * board.height) / longest}px` }
  return (
    <span class={boardOf(board.setup).wraps ? 'preview open' : 'preview'} style={size} aria-hidden="true">
      <canvas ref={canvas} style={{ width: `${side}px`, height: `${side}px` }} />
    </span>
  )
}
