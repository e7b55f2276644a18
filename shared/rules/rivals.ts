import { cellAt, OFFSET, type Board, type Cell, type Direction } from './board'
import type { Game, Outcome } from './game'
import type { Start } from './snake'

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

/** The one of these players whose snake is longer than each of the others', if there is one. */
function strictlyLongest({ snakes }: Game, players: number[]): number | undefined {
  return players.find((player) =>
    players.every((other) => other === player || snakes[other].length < snakes[player].length),
  )
}

/** Where heads meet on a cell, only a strictly longest snake keeps it as its target. */
export function settleHeadOns(game: Game, targets: (Cell | undefined)[]): (Cell | undefined)[] {
  if (targets.length === 1) return targets
  const players = [...targets.keys()]
  return targets.map((target, player) =>
    strictlyLongest(
      game,
      players.filter((other) => targets[other] === target),
    ) === player
      ? target
      : undefined,
  )
}

/** A round ends when at most one snake is left, or when all of its people are out. */
export function roundOutcome(game: Game): Outcome | undefined {
  const { players } = game.setup
  const alive = game.snakes.flatMap((snake, player) => (snake.alive ? [player] : []))
  const peopleAreOut = players.includes('human') && !alive.some((player) => players[player] === 'human')
  return alive.length <= 1 || peopleAreOut ? { type: 'round', winner: strictlyLongest(game, alive) ?? null } : undefined
}
