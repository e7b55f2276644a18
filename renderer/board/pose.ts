import type { BoardView, SnakeView } from '../../shared/play/board-view'
import { distance, type Board, type Cell, type Direction } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import type { Mood } from './face'
import { traceSpine, type Strand } from './spine'

/** A snake, with all that is needed to draw it anywhere between its last two positions. */
export interface Pose {
  snake: SnakeView
  mood: Mood
  /** Through the present cells, and on to the one that the tail has just left. */
  spine: Strand[]
  /** How far the head and the tail moved in the last step, in cells: 0 or 1. */
  headTravel: number
  tailTravel: number
  formerHeading: Direction
}

export const isNear = (board: Board, a: Cell, b: Cell): boolean => distance(board, a, b) <= 2

function moodOf(snake: SnakeView, view: BoardView): Mood {
  if (!snake.alive) return 'dazed'
  if (view.outcome) return 'happy'
  return view.foods.some((food) => isNear(boardOf(view.setup), food, snake.cells[0])) ? 'hungry' : 'calm'
}

/** `former` is the snake one step earlier, if it is to glide from there. */
export function poseOf(view: BoardView, snake: SnakeView, former = snake): Pose {
  const formerTail = former.cells[former.cells.length - 1]
  const tailMoved = formerTail !== snake.cells.at(-1)
  // A snake of one cell has no hops of its own, but its head may have just made one.
  const hops = [...former.hops, ...snake.hops, { cell: snake.cells[0], way: snake.heading }]
  return {
    snake,
    mood: moodOf(snake, view),
    spine: traceSpine(boardOf(view.setup), tailMoved ? [...snake.cells, formerTail] : snake.cells, hops),
    headTravel: Number(former.cells[0] !== snake.cells[0]),
    tailTravel: Number(tailMoved),
    formerHeading: former.heading,
  }
}
