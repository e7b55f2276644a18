import type { BoardView, SnakeView } from '../../shared/play/board-view'
import { distance, type Board, type Cell, type Direction } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { centreOf, type Point } from './brush'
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
  /** How far behind the head's cell each swallowed meal is. */
  lumps: number[]
  /** The nearest food, which the eyes follow. */
  prey?: Point
}

export const isNear = (board: Board, a: Cell, b: Cell): boolean => distance(board, a, b) <= 2

/** `former` is the snake one step earlier, if it is to glide from there. `swallowed` are the steps of its latest meals. */
export function poseOf(view: BoardView, snake: SnakeView, before = snake, swallowed: readonly number[] = []): Pose {
  const board = boardOf(view.setup)
  const { cells, travelled } = snake
  const [head] = cells
  // No glide for a snake that has just reversed, or for a ghost that has taken several steps.
  const former = [0, 1].includes(travelled - before.travelled) && snake.rest <= before.rest ? before : snake
  const behindTail = cells.length - (travelled - former.travelled)
  // Only a cell that followed the present tail can be joined to it.
  const formerTail =
    behindTail === 0 || former.cells[behindTail - 1] === cells.at(-1) ? former.cells.at(behindTail) : undefined
  const tailMoved = formerTail !== undefined
  // A snake of one cell has no hops of its own, but its head may have just made one.
  const hops = [...former.hops, ...snake.hops, { at: travelled, way: snake.heading }]
  const prey = view.foods.toSorted((a, b) => distance(board, head, a) - distance(board, head, b)).at(0)
  const isHungry = prey !== undefined && isNear(board, head, prey)
  return {
    snake,
    mood:
      !snake.alive || ((snake.seat === 0 || !view.stage) && view.outcome?.type === 'lost')
        ? 'dazed'
        : view.outcome
          ? 'happy'
          : isHungry
            ? 'hungry'
            : 'calm',
    spine: traceSpine(board, tailMoved ? [...cells, formerTail] : cells, { travelled, hops }),
    headTravel: travelled - former.travelled,
    tailTravel: Number(tailMoved),
    formerHeading: former.heading,
    lumps: swallowed.map((step) => view.steps - step),
    prey: prey === undefined ? undefined : centreOf(board, prey),
  }
}

/** The distances of the head and the tail along the spine, `progress` (0 to 1) of the way through the step. */
export function endsOf({ snake, headTravel, tailTravel }: Pose, progress: number): [head: number, tail: number] {
  return [headTravel * (1 - progress), snake.cells.length - 1 + tailTravel * (1 - progress)]
}
