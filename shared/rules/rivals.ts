import { cellAt, OFFSET, type Board, type Cell, type Direction } from './board'
import type { Game } from './game'
import type { Snake, Start } from './snake'

/** Four starts of length 3, which follow each other round the board. The first two lie opposite. */
export function rivalStarts(board: Board): Start[] {
  const inset = Math.floor(Math.min(board.width, board.height) / 5)
  const [right, bottom] = [board.width - 1 - inset, board.height - 1 - inset]
  const tails: [number, number, Direction][] = [
    [inset, inset, 'right'],
    [right, bottom, 'left'],
    [right, inset, 'down'],
    [inset, bottom, 'up'],
  ]
  return tails.map(([x, y, heading]) => ({
    heading,
    cells: [2, 1, 0].map((along) => cellAt(board, x + along * OFFSET[heading].x, y + along * OFFSET[heading].y)),
  }))
}

/** The one that has more than each of the others, if there is one. */
export const strictlyBest = (snakes: Snake[], by: 'length' | 'meals'): Snake | undefined =>
  snakes.find((snake) => snakes.every((other) => other === snake || other[by] < snake[by]))

/** Where heads meet on a cell, only a strictly longest snake keeps it as its target. */
export function settleHeadOns({ snakes }: Game, targets: (Cell | undefined)[]): (Cell | undefined)[] {
  if (targets.length === 1) return targets
  const contenders = (target?: Cell) => snakes.filter((_, index) => targets[index] === target)
  return targets.map((target, index) =>
    strictlyBest(contenders(target), 'length') === snakes[index] ? target : undefined,
  )
}
