import type { Game, Outcome } from './game'
import { strictlyLongest } from './rivals'
import { isMatch, type Setup } from './setup'

/** What a game is played for, and so how it ends. */
export type Goal = { type: 'fill' } | { type: 'lastAlive' }

export const goalOf = (setup: Setup): Goal => ({ type: isMatch(setup) ? 'lastAlive' : 'fill' })

/** Asked after every step. Undefined while the game goes on. */
export function outcomeOf(game: Game): Outcome | undefined {
  switch (game.goal.type) {
    case 'fill':
      return fillOutcome(game)
    case 'lastAlive':
      return roundOutcome(game)
  }
}

/** Any crash loses, and covering every open cell wins. */
function fillOutcome({ snakes, openCells, crossings }: Game): Outcome | undefined {
  let covered = -crossings.length
  for (const { crash, length } of snakes) {
    if (crash) return { type: 'lost', cause: crash.cause }
    covered += length
  }
  return covered === openCells ? { type: 'won' } : undefined
}

/** A round ends when at most one player is left, or when all of its people are out. */
function roundOutcome({ setup: { players }, snakes }: Game): Outcome | undefined {
  const alive = snakes.filter((snake) => snake.alive && !snake.isMirrored)
  const isContested = alive.length > 1
  const peopleAreOut = players.includes('human') && !alive.some(({ seat }) => players[seat] === 'human')
  if (isContested && !peopleAreOut) return undefined
  return { type: 'round', winner: (isContested ? strictlyLongest(alive) : alive.at(0))?.seat ?? null }
}
