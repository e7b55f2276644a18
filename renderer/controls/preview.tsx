import { useLayoutEffect, useRef } from 'preact/hooks'
import type { BoardView } from '../../shared/play/board-view'
import type { Theme } from '../../shared/themes/theme'
import { Painter } from '../board/painter'
import { gameScene } from '../board/scene'
import { useAppState } from '../state/store'

/** A small, still picture of a board. `side` is in CSS pixels. */
export function Preview({ board, theme, side }: { board: BoardView; theme: Theme; side: number }) {
  const { pixelRatio } = useAppState()
  const canvas = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => {
    new Painter(canvas.current!.getContext('2d')!).paint(gameScene(board), theme, Math.round(side * pixelRatio), 0)
  }, [board, theme, side, pixelRatio])
  return <canvas ref={canvas} class="preview" aria-hidden="true" style={{ width: `${side}px`, height: `${side}px` }} />
}
