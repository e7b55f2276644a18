import { DIRECTIONS, neighbour, OPPOSITE, turnedBy, type Cell, type Direction } from '../board'
import { chance } from '../chance'
import { addItem } from '../contents'
import { Tile, type Game } from '../game'
import { patrolFrom } from '../items/prowler'
import { cellsNearHeads, findFreeCell, isInClearing } from '../sites'
import type { Twist } from './twist'

const CELLS_PER_PROWLER = 80
const MOST_PROWLERS = 12

const times = (count: number, way: Direction): Direction[] => Array<Direction>(count).fill(way)

/** The patrols to try, longest first: round a square, or to and fro along a line. */
function roundsToward(way: Direction, likesSquare: boolean): Direction[][] {
  const square = [0, 1, 2, 3].flatMap((quarters) => times(3, turnedBy(way, quarters)))
  const lines = [6, 4, 2].map((moves) => [...times(moves, way), ...times(moves, OPPOSITE[way])])
  return likesSquare ? [square, ...lines] : lines
}

function placeProwler(game: Game, n: number, near: Set<Cell>): void {
  const way = DIRECTIONS[Math.floor(4 * chance(game.setup.seed, 'prowling', n))]
  const isRoomy = (cell: Cell | undefined): cell is Cell =>
    cell !== undefined && game.grid[cell] === Tile.free && !near.has(cell) && isInClearing(game, cell)
  // Never over an edge, so that a beat is seen in one piece.
  const board = { width: game.width, height: game.height, wraps: false }
  for (const round of roundsToward(way, n % 3 === 1)) {
    const fits = (from: Cell | undefined) => round.every((move) => isRoomy((from = neighbour(board, from!, move))))
    const cell = findFreeCell(game, 'prowlers', n, fits)
    if (cell !== undefined) return patrolFrom(board, cell, round).forEach((item) => addItem(game, item))
  }
}

export const prowlers: Twist = {
  hinders: true,
  onStart(game) {
    const near = cellsNearHeads(game)
    const count = Math.min(MOST_PROWLERS, Math.ceil(game.grid.length / CELLS_PER_PROWLER))
    for (let n = 0; n < count; n++) placeProwler(game, n, near)
  },
}
