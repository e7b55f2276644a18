import { distance, OPPOSITE, type Board, type Cell } from '../board'
import { addItem } from '../contents'
import { Tile } from '../game'
import { nearestStart, placeOf } from '../lanes'
import { isPassable, WARNING_MOVES } from '../sites'
import { headOf, snakesOf, type Start } from '../snake'
import type { Twist } from './twist'

/** The cell opposite this one, through the board's centre. */
const imageOf = ({ width, height }: Board, cell: Cell): Cell => width * height - 1 - cell

const twinOf = (board: Board, { cells, heading }: Start, seat: number): Start => ({
  cells: cells.map((cell) => imageOf(board, cell)),
  heading: OPPOSITE[heading],
  seat,
  effects: [{ kind: 'mirrored', until: Infinity }],
})

/** True if the two snakes cannot collide in their first moves. */
function areApart(board: Board, a: Start, b: Start): boolean {
  const isClearOf = (one: Start, other: Start) =>
    other.cells.every((cell) => distance(board, one.cells[0], cell) > WARNING_MOVES)
  return isClearOf(a, b) && isClearOf(b, a) && distance(board, a.cells[0], b.cells[0]) > 2 * WARNING_MOVES
}

export const mirror: Twist = {
  hinders: true,
  /** Moves each start as little as it must to leave room for a twin. */
  starts(usual, board, walls) {
    const blocked = new Set([...walls, (board.width * board.height - 1) / 2])
    const isOpenCell = (cell: Cell) => !blocked.has(cell) && !blocked.has(imageOf(board, cell))
    const [own, twins]: Start[][] = [[], []]
    for (const [seat, wanted] of usual.entries()) {
      const fits = (start: Start) =>
        [twinOf(board, start, seat), ...own, ...twins].every((other) => areApart(board, start, other))
      const start = nearestStart(board, placeOf(wanted), isOpenCell, fits)
      // Only in a maze that leaves no room at all.
      if (!start) return undefined
      own.push(start)
      twins.push(twinOf(board, start, seat))
    }
    return own
  },
  twins: (own, board) => own.map((start, seat) => twinOf(board, start, seat)),
  /** Where both sides are odd, the twins would meet on the middle cell, so that is a wall. */
  onStart(game) {
    const cell = (game.grid.length - 1) / 2
    if (game.grid[cell] === Tile.free) addItem(game, { kind: 'wall', cell, since: -Infinity })
  },
  foodSites: (game) => (cell) => isPassable(game, imageOf(game, cell)),
  afterMeal(tick, eater) {
    for (const twin of snakesOf(tick.game, eater.seat)) if (twin !== eater) tick.show('mirror', headOf(twin))
  },
}
