import type { BoardView, SnakeView } from '../../shared/play/view'
import type { Board, Direction } from '../../shared/rules/board'
import { traceSpine, type Strand } from './spine'

/** A snake, with all that is needed to draw it anywhere between its last two positions. */
export interface Figure {
  snake: SnakeView
  player: number
  /** Through the present cells, and on to the one that the tail has just left. */
  spine: Strand[]
  /** How far the head and the tail moved in the last step, in cells: 0 or 1. */
  headTravel: number
  tailTravel: number
  formerHeading: Direction
}

/** `before` is the board one step earlier, if the snakes are to glide from there. */
export function figuresOf(board: Board, view: BoardView, before?: BoardView): Figure[] {
  return view.snakes.map((snake, player) => {
    const former = before?.snakes[player] ?? snake
    const moved = former.cells[0] !== snake.cells[0]
    const formerTail = former.cells[former.cells.length - 1]
    const tailMoved = formerTail !== snake.cells.at(-1)
    return {
      snake,
      player,
      spine: traceSpine(board, tailMoved ? [...snake.cells, formerTail] : snake.cells),
      headTravel: Number(moved),
      tailTravel: Number(tailMoved),
      formerHeading: former.heading,
    }
  })
}
