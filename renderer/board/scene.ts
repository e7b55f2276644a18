import type { BoardView } from '../../shared/play/view'
import type { Board } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { paintBlockSnake } from './blocks'
import type { Area, Brush } from './brush'
import { paintCrash } from './crash'
import { figuresOf, isNear } from './figure'
import { paintFood } from './food'
import { paintSmoothSnake } from './smooth-snake'

/** Something to show on the ground. Times are those of `performance.now()`. */
export interface Scene {
  board: Board
  paint(brush: Brush, now: number): void
  /** Where it looks different at `now` from a moment before. None, once it has come to rest. */
  movingAreas(now: number): Area[]
}

/** A step that is shown as a glide. */
export interface Glide {
  from: BoardView
  startedAt: number
  durationMs: number
}

export function gameScene(view: BoardView, glide?: Glide): Scene {
  const board = boardOf(view.setup)
  const figures = figuresOf(view, glide?.from)
  const progressAt = (now: number) => (glide ? Math.min(1, Math.max(0, (now - glide.startedAt) / glide.durationMs)) : 1)
  const dead = view.snakes.filter((snake) => !snake.alive)

  /** A cell's reach takes in the head, which is a little wider, and its tongue. */
  const areas = figures.flatMap(({ spine }) =>
    spine.map((strand) => ({
      left: Math.min(...strand.map(({ x }) => x)) - 1,
      top: Math.min(...strand.map(({ y }) => y)) - 1,
      right: Math.max(...strand.map(({ x }) => x)) + 1,
      bottom: Math.max(...strand.map(({ y }) => y)) + 1,
    })),
  )

  return {
    board,
    movingAreas: (now) => (progressAt(now) < 1 ? areas : []),
    paint(brush, now) {
      for (const food of view.foods)
        paintFood(
          brush,
          food,
          view.snakes.some(({ cells }) => isNear(board, cells[0], food)),
        )
      for (const snake of dead) paintCrash(brush, snake, 'under')
      for (const figure of figures) {
        if (brush.theme.pieces === 'smooth') paintSmoothSnake(brush, figure, progressAt(now))
        else paintBlockSnake(brush, figure)
      }
      for (const snake of dead) paintCrash(brush, snake, 'over')
    },
  }
}
