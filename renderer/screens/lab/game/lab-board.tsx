import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { pointOf, type Point } from '../../../../shared/lab/game-state'
import { viewBoard } from '../../../../shared/play/board-view'
import { fitBoard } from '../../../board/layout'
import { STILL } from '../../../board/motion'
import { Painter } from '../../../board/painter'
import { gameScene } from '../../../board/scene'
import { themeOf } from '../../../state/store'
import { useApp } from '../../../state/use-app'
import { useLabMessages } from '../texts'
import { answerSprite, markSprites } from './turn-sprites'
import type { Playback } from './use-playback'

/** The canvas's side, in CSS pixels: 13 for a cell on a board of 20, and the frame. */
const SIDE = 274
/** The least room that a number on an axis needs, in CSS pixels. */
const LABEL_ROOM = 19

/** Every number if there is room, or else every fifth and the last. */
const labelsAlong = (cells: number, cell: number): number[] =>
  [...Array(cells).keys()].filter(
    (at) => cell >= LABEL_ROOM || at === cells - 1 || (at % 5 === 0 && (cells - 1 - at) * cell >= LABEL_ROOM),
  )

export const describePoint = ({ x, y }: Point): string => `x: ${x}, y: ${y}`

/** The position on show, with a bot's coordinates along its edges and under the pointer. */
export function LabBoard({ playback: { game, step, turn, isMistake, isPlaying } }: { playback: Playback }) {
  const t = useLabMessages()
  const { pixelRatio, ...looks } = useApp(({ settings, systemIsDark, pixelRatio }) => ({
    settings,
    systemIsDark,
    pixelRatio,
  }))
  const theme = useMemo(() => themeOf(looks, game), [looks.settings, looks.systemIsDark, game.setup])
  const canvas = useRef<HTMLCanvasElement>(null)
  const painter = useRef<Painter>(null)
  const side = Math.round(SIDE * pixelRatio)

  useLayoutEffect(() => {
    painter.current = new Painter(canvas.current!.getContext('2d')!)
    return () => painter.current!.forget()
  }, [])
  useLayoutEffect(() => {
    const view = viewBoard(game)
    const extras = [
      ...markSprites(view, turn?.marks ?? {}),
      ...(turn?.move && !isPlaying ? [answerSprite(view, turn.move, isMistake)] : []),
    ]
    painter.current!.paint(gameScene(view, theme, STILL, 0, extras), theme, side, 0)
  }, [game, step, isPlaying, theme, side])

  const layout = fitBoard(game, side)
  const [cell, left, top, margin] = [layout.cell, layout.left, layout.top, layout.margin].map((px) => px / pixelRatio)
  const { width, height } = game
  const [pointed, point] = useState<Point>()
  function followPointer({ offsetX, offsetY }: PointerEvent): void {
    const [column, row] = [Math.floor((offsetX - left) / cell), Math.floor((offsetY - top) / cell)]
    const isOnBoard = column >= 0 && column < width && row >= 0 && row < height
    point(isOnBoard ? pointOf(game, row * width + column) : undefined)
  }
  const across = (x: number) => `${left + (x + 0.5) * cell}px`
  const down = (y: number) => `${top + (height - y - 0.5) * cell}px`

  return (
    <div class="lab-board" role="img" aria-label={t.stepper.board} style={{ '--spare': `${top - margin}px` }}>
      <canvas
        ref={canvas}
        style={{ width: `${SIDE}px`, height: `${SIDE}px` }}
        onPointerMove={followPointer}
        onPointerLeave={() => point(undefined)}
      />
      {labelsAlong(width, cell).map((x) => (
        <span class="along-x" style={{ left: across(x), top: `${top + height * cell + margin}px` }}>
          {x}
        </span>
      ))}
      {labelsAlong(height, cell).map((y) => (
        <span class="along-y" style={{ left: `${left - margin}px`, top: down(y) }}>
          {y}
        </span>
      ))}
      {pointed && (
        <i
          data-point={describePoint(pointed)}
          style={{ left: across(pointed.x), top: down(pointed.y), width: `${cell}px`, height: `${cell}px` }}
        />
      )}
    </div>
  )
}
