import type { BoardView, SnakeView } from '../../shared/play/board-view'
import { distance, type Board, type Cell, type Direction } from '../../shared/rules/board'
import { isStunned } from '../../shared/rules/bosses/boss'
import { boardOf } from '../../shared/rules/setup'
import { RIVALS, type RivalName } from '../../shared/rules/stage-format/named-rivals'
import { rivalsOf } from '../../shared/rules/stage-format/stage'
import { isHole } from '../../shared/rules/twists/lace'
import { reverse } from '../../shared/rules/twists/reverse'
import { centreOf, clamp, mix, type Point } from './brush'
import type { Mood } from './face'
import { traceSpine, waysBack, type Strand } from './spine'

/** A snake, with all that is needed to draw it anywhere between its last two positions. */
export interface Pose {
  snake: SnakeView
  /** The snake that it glides from, or else itself. */
  former: SnakeView
  mood: Mood
  /** Through the present cells, and on along the way that the tail came. */
  spine: Strand[]
  /** How far the head and the tail moved in the last step, in cells: 0 or 1, or -1 for a tail that was the head. */
  headTravel: number
  tailTravel: number
  /** Where cells are large, a head keeps to its own, so that all are seen whole. Where they are small, its face needs more. */
  headSize: number
  /** The share of its width that the body keeps in the middle of a hole. Small cells could not show a difference. */
  waist: number
  tailEnd: 'tip' | 'peg' | 'head'
  /** How far behind the head's cell each swallowed meal is. */
  lumps: readonly number[]
  /** In a laced body: whether the cell at a whole distance along the spine is a hole. */
  isHoleAt?: (along: number) => boolean
  /** It has won by reaching the exit, and goes down it. */
  isDiving: boolean
  /** The nearest food, which the eyes follow. */
  prey?: Point
}

/** What is known of a snake's past. All of it is left out for a still picture. */
export interface Past {
  /** The snake one step earlier. */
  before?: SnakeView
  /** The last ways by which the tail of `before` came, as they lead away from it. They keep a tail on its curve. */
  tailWays?: readonly Direction[]
  /** The steps of its latest meals. */
  swallowed?: readonly number[]
}

/** The tail of a snake of one cell reaches into the second cell behind it. */
const TAIL_WAYS_KEPT = 2

/** 1 on a board whose cells are large, falling to 0 on one whose cells are small. */
const closenessOf = ({ width, height }: Board): number => clamp((24 - Math.max(width, height)) / 12, 0, 1)

export const isNear = (board: Board, a: Cell, b: Cell): boolean => distance(board, a, b) <= 2

export const rivalAt = ({ stage }: BoardView, seat: number): RivalName | undefined => stage && rivalsOf(stage)[seat - 1]

const isDiving = ({ outcome, items }: BoardView, { seat, cells }: SnakeView): boolean =>
  outcome?.type === 'won' && seat === 0 && items.some(({ kind, cell }) => kind === 'exit' && cell === cells[0])

/** True if a snake has just eaten and swapped its ends, so that its tail is where its head was going. */
export const hasReversed = ({ cells }: SnakeView, before: SnakeView): boolean =>
  cells.length === before.cells.length + 1 && cells.at(-2) === before.cells[0] && cells.at(-1) !== before.cells.at(-1)

/** The cells that a snake lies on at any time in its last step, and the ways on from the last of them. */
function trackOf({ width }: Board, snake: SnakeView, { before = snake, tailWays = [] }: Past) {
  const { travelled } = snake
  // A snake that fell made its move higher up.
  const fell = travelled === before.travelled ? 0 : snake.fell
  const cells = fell > 0 ? snake.cells.map((cell) => cell - fell * width) : snake.cells
  const isReversed = hasReversed({ ...snake, cells }, before)
  // No head glides in a snake that has just reversed or come back to life, or in a ghost that has taken several steps.
  const glides = !isReversed && [0, 1].includes(travelled - before.travelled) && snake.rest <= before.rest
  const former = glides ? before : snake
  const behindTail = cells.length - (travelled - former.travelled)
  // Only a cell that followed the present tail can be joined to it.
  const formerTail =
    behindTail === 0 || former.cells[behindTail - 1] === cells.at(-1) ? former.cells.at(behindTail) : undefined
  const covered = formerTail === undefined ? cells : [...cells, formerTail]
  return {
    former,
    covered,
    fell,
    tailTravel: isReversed ? -1 : covered.length - cells.length,
    travelled,
    // A snake of one cell has no hops of its own, but its head may have just made one.
    hops: [...former.hops, ...snake.hops, { at: travelled, way: snake.heading }],
    beyond: covered.at(-1) === before.cells.at(-1) ? tailWays : [],
  }
}

/** The `tailWays` for the step after this one. */
export function tailWaysOf(board: Board, snake: SnakeView, past: Past): readonly Direction[] {
  const track = trackOf(board, snake, past)
  const { covered, beyond } = track
  if (covered.length === snake.cells.length || snake.cells.length === 0) return beyond
  return [waysBack(board, covered, track)(covered.length - 2), ...beyond].slice(0, TAIL_WAYS_KEPT)
}

function moodOf({ stage, outcome, fight }: BoardView, { alive, seat }: SnakeView, isHungry: boolean): Mood {
  if (!alive || isStunned(fight) || ((seat === 0 || !stage) && outcome?.type === 'lost')) return 'dazed'
  return outcome ? 'happy' : isHungry ? 'hungry' : 'calm'
}

function tailEndOf(view: BoardView, { seat, cells }: SnakeView): Pose['tailEnd'] {
  const { twists } = view.setup
  const name = rivalAt(view, seat)
  const rival = name && RIVALS[name]
  const reverses = twists.includes('reverse') || (rival && 'trick' in rival && rival.trick === reverse)
  return twists.includes('trail') ? 'peg' : reverses && cells.length > 1 ? 'head' : 'tip'
}

/** The spine where the snake lands. The tip of a tail that has just left a portal does not fall out of its other end. */
function lowered(spine: Strand[], by: number, { cells }: SnakeView): Strand[] {
  if (by === 0) return spine
  return spine
    .filter(({ from }) => from < cells.length - 1)
    .map((strand) => ({ ...strand, stretches: strand.stretches.map((at) => ({ ...at, y: at.y + by })) }))
}

export function poseOf(view: BoardView, snake: SnakeView, past: Past = {}): Pose {
  const board = boardOf(view.setup)
  const [head] = snake.cells
  const track = trackOf(board, snake, past)
  const { former, covered, fell } = track
  const spine = lowered(traceSpine(board, covered, track, track.beyond), fell, snake)
  const dives = isDiving(view, snake)
  const prey = view.foods.toSorted((a, b) => distance(board, head, a) - distance(board, head, b)).at(0)
  return {
    snake,
    former,
    mood: moodOf(view, snake, prey !== undefined && isNear(board, head, prey)),
    spine: dives ? spine.with(0, { ...spine[0], from: 0, openings: [0, ...spine[0].openings] }) : spine,
    headTravel: snake.travelled - former.travelled,
    tailTravel: track.tailTravel,
    headSize: mix(1.16, 1, closenessOf(board)),
    waist: view.hasHoles ? mix(1, 0.72, closenessOf(board)) : 1,
    tailEnd: tailEndOf(view, snake),
    lumps: past.swallowed?.map((step) => view.steps - step) ?? [],
    isHoleAt: view.hasHoles
      ? (along) => isHole(view, covered[clamp(along, 0, covered.length - 1)] + fell * board.width)
      : undefined,
    isDiving: dives,
    prey: prey === undefined ? undefined : centreOf(board, prey),
  }
}

/**
 * The distances of the head and the tail along the spine, `progress` (0 to 1) of the way through the step. A diving snake goes on
 * past 1, by a cell for each 1.
 */
export function endsOf({ snake, headTravel, tailTravel }: Pose, progress: number): [head: number, tail: number] {
  const [left, dived] = [Math.max(0, 1 - progress), Math.max(0, progress - 1)]
  return [headTravel * left - dived, snake.cells.length - 1 + tailTravel * left - dived]
}
