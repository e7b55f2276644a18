import { columnOf, rowOf, type Board, type Cell } from '../board'
import type { Game } from '../game'
import { headOf } from '../snake'
import type { Twist } from './twist'

/** In cells from a head's centre. It shows all that is within three moves. */
export const LEAST_LIGHT = 3.5
/** The steps over which the light of a meal closes in. */
const FADE_STEPS = 12
/** Without a meal the light comes back this often, so that nobody has to search. In steps for each cell of width and height. */
const DARK_SPELL = 1

const stepsSinceLight = ({ steps, freshAt, width, height }: Game): number =>
  (steps - freshAt) % (FADE_STEPS + DARK_SPELL * (width + height))

export const dark: Twist = {
  light(game) {
    const left = Math.max(0, 1 - stepsSinceLight(game) / FADE_STEPS)
    return LEAST_LIGHT + left ** 2 * Math.hypot(game.width, game.height)
  },
  afterStep(tick) {
    if (stepsSinceLight(tick.game) === 0) tick.show('dark', headOf(tick.game.snakes[0]))
  },
}

const gap = ({ wraps }: Board, a: number, b: number, side: number): number =>
  Math.min(Math.abs(a - b), wraps ? side - Math.abs(a - b) : side)

/** Whether a cell lies within so much light of a head. Light passes over an edge that wraps. */
export function isLit(board: Board, heads: readonly Cell[], light: number, cell: Cell): boolean {
  return heads.some((head) => {
    const across = gap(board, columnOf(board, head), columnOf(board, cell), board.width)
    const down = gap(board, rowOf(board, head), rowOf(board, cell), board.height)
    return across ** 2 + down ** 2 <= light ** 2
  })
}
