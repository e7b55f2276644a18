// Who starts where in a match. A recording keeps the result, so none of this is part of the replay format.
import { cellAt, columnOf, DIRECTIONS, neighbour, type Board, type Cell, type Direction } from './board'
import { nearestStart, placeOf, rivalStarts, type StartPlace } from './lanes'
import { startsOf, wallsOf } from './mazes/maze'
import { boardOf, mazeOf, seatsOf, type Seat, type Setup } from './setup'
import { rotated } from './sites'
import type { Start } from './snake'

/** From left to right on a keyboard lie WASD, IJKL, the arrows and the numpad. Indexed by `Seat.keys`. */
const SIDE_OF_KEYS = [2, 0, 1, 3]
const MIDDLE = 1.5

/** For each start, how many cells it reaches before the others. */
export function territoriesOf(board: Board, walls: ReadonlySet<Cell>, starts: Start[]): number[] {
  const owners = new Int8Array(board.width * board.height).fill(-1)
  const sizes = starts.map(() => 0)
  let fronts = starts.map(({ cells }) => [cells[0]])
  // The snakes take turns to go first, which shares out the cells that two reach together.
  for (let round = 0; fronts.some((front) => front.length > 0); round++) {
    const next = fronts.map((): Cell[] => [])
    for (const seat of rotated([...starts.keys()], (round % starts.length) / starts.length + 0.01)) {
      for (const cell of fronts[seat]) {
        if (owners[cell] >= 0 || walls.has(cell)) continue
        owners[cell] = seat
        sizes[seat]++
        for (const way of DIRECTIONS) next[seat].push(neighbour(board, cell, way) ?? cell)
      }
    }
    fronts = next
  }
  return sizes
}

/** A board has no threefold symmetry, so of several triangles this is the one that shares it out most evenly. */
function startsForThree(board: Board, walls: ReadonlySet<Cell>): Start[] {
  const at = (across: number, down: number, heading: Direction): StartPlace => ({
    cell: cellAt(board, Math.floor(across * board.width), Math.floor(down * board.height)),
    heading,
  })
  const triangles = board.wraps ? [[1, 3, 5].map((sixths) => at(sixths / 6, sixths / 6, 'right'))] : []
  const addTriangle = (across: number, top: number, bottom: number) =>
    triangles.push([at(0.2, bottom, 'up'), at(across, top, 'right'), at(0.79, bottom, 'down')])
  for (const top of [0.15, 0.2, 0.25]) for (const bottom of [0.6, 0.65, 0.7, 0.75]) addTriangle(0.5, top, bottom)
  // Walls can favour one side, so in a maze the triangle may lean.
  for (const across of walls.size > 0 ? [0.3, 0.4, 0.6, 0.7] : [])
    for (const top of [0.1, 0.25, 0.4]) for (const bottom of [0.6, 0.75, 0.9]) addTriangle(across, top, bottom)
  const candidates = triangles.map((places) => {
    const starts = places.map((place) => nearestStart(board, place, (cell) => !walls.has(cell))!)
    const sizes = territoriesOf(board, walls, starts)
    return { starts, spread: Math.max(...sizes) - Math.min(...sizes) }
  })
  return candidates.sort((a, b) => a.spread - b.spread)[0].starts
}

/** Where several people play, each one's snake is on the same side as their keys. */
export function lineUpFor(setup: Setup): StartPlace[] {
  const [board, maze, count] = [boardOf(setup), mazeOf(setup), setup.players.length]
  const starts =
    count === 3
      ? startsForThree(board, new Set(wallsOf(maze ?? [])))
      : (maze ? startsOf(maze) : rivalStarts(board)).slice(0, count)
  const places = starts.map(placeOf)
  const seats = seatsOf(setup)
  if (seats.filter(({ keys }) => keys !== undefined).length < 2) return places
  const sideOf = ({ keys, pad }: Seat) => (keys === undefined || pad !== undefined ? MIDDLE : SIDE_OF_KEYS[keys])
  const fromLeft = seats.toSorted((a, b) => sideOf(a) - sideOf(b))
  places.sort((a, b) => columnOf(board, a.cell) - columnOf(board, b.cell))
  return seats.map((seat) => places[fromLeft.indexOf(seat)])
}
