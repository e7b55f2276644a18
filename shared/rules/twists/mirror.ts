import {
  cellAt,
  columnOf,
  distance,
  OFFSET,
  OPPOSITE,
  rowOf,
  turnedBy,
  type Board,
  type Cell,
  type Direction,
} from '../board'
import { addItem } from '../contents'
import { Tile } from '../game'
import { isPassable, WARNING_MOVES } from '../sites'
import { headOf, snakesOf, type Start } from '../snake'
import type { Twist } from './twist'

const START_LENGTH = 3

/** The cell half-way round the board from this one. */
const imageOf = ({ width, height }: Board, cell: Cell): Cell => width * height - 1 - cell

const twinOf = (board: Board, { cells, heading }: Start, seat: number): Start => ({
  cells: cells.map((cell) => imageOf(board, cell)),
  heading: OPPOSITE[heading],
  seat,
  isMirrored: true,
})

/** A straight start with its head there, if it and the way ahead of it are open and on the board. */
function startAt(board: Board, isOpenCell: (cell: Cell) => boolean, head: Cell, heading: Direction): Start | undefined {
  const { x, y } = OFFSET[heading]
  const lane: Cell[] = []
  for (let along = WARNING_MOVES; along > -START_LENGTH; along--) {
    const [column, row] = [columnOf(board, head) + along * x, rowOf(board, head) + along * y]
    if (column < 0 || row < 0 || column >= board.width || row >= board.height) return undefined
    lane.push(cellAt(board, column, row))
  }
  return lane.every(isOpenCell) ? { cells: lane.slice(WARNING_MOVES), heading } : undefined
}

/** Neither can reach the other's body, nor meet its head, in the first moves. */
function areApart(board: Board, a: Start, b: Start): boolean {
  const isClearOf = (one: Start, other: Start) =>
    other.cells.every((cell) => distance(board, one.cells[0], cell) > WARNING_MOVES)
  return isClearOf(a, b) && isClearOf(b, a) && distance(board, a.cells[0], b.cells[0]) > 2 * WARNING_MOVES
}

export const mirror: Twist = {
  hinders: true,
  /** Each is the nearest to the usual one that leaves room for a twin. */
  starts(usual, board, walls) {
    const blocked = new Set([...walls, (board.width * board.height - 1) / 2])
    const isOpenCell = (cell: Cell) => !blocked.has(cell) && !blocked.has(imageOf(board, cell))
    const cells = [...Array(board.width * board.height).keys()]
    const [own, twins]: Start[][] = [[], []]
    for (const [seat, { cells: usualCells, heading }] of usual.entries()) {
      const [usualHead] = usualCells
      const fits = (start: Start) =>
        [twinOf(board, start, seat), ...own, ...twins].every((other) => areApart(board, start, other))
      const nearestFirst = cells.toSorted((a, b) => distance(board, a, usualHead) - distance(board, b, usualHead))
      const start = firstOf(nearestFirst, (head) =>
        [0, 1, 2, 3]
          .map((quarters) => startAt(board, isOpenCell, head, turnedBy(heading, quarters)))
          .find((one) => one && fits(one)),
      )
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

function firstOf<Choice, Found>(choices: Choice[], attempt: (choice: Choice) => Found | undefined): Found | undefined {
  for (const choice of choices) {
    const found = attempt(choice)
    if (found) return found
  }
  return undefined
}
