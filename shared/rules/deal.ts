import { turnedBy } from './board'
import { createGame } from './create-game'
import { cloneGame, type Game } from './game'
import { lineUpFor } from './line-up'
import { hasSeveralSnakes, type Setup } from './setup'
import { WARNING_MOVES } from './sites'
import { step } from './step'
import { twistNamed } from './twists'

/**
 * A new game with a fair start: the first of its seed's deals in which no twist kills a snake that sets off in any
 * direction and goes straight on. A recording keeps the deal's number, so what counts as fair is no part of the replay format.
 */
export function dealGame(setup: Setup): Game {
  const lineUp = hasSeveralSnakes(setup) ? lineUpFor(setup) : undefined
  const harmless = setup.twists.filter((name) => !twistNamed(name).needsFairDeal)
  if (harmless.length === setup.twists.length) return createGame(setup, { lineUp })
  const bare = createGame({ ...setup, twists: harmless }, { lineUp })
  for (let deal = 0; ; deal++) {
    const game = createGame(setup, { deal, lineUp })
    const isFair = [-1, 0, 1].every((turn) => {
      const survivors = survivorsOf(game, turn)
      return survivorsOf(bare, turn).every((snake) => survivors.includes(snake))
    })
    if (isFair) return game
  }
}

/** The snakes, by index, that outlive an opening in which all turn that many quarters clockwise. */
function survivorsOf(start: Game, turn: number): number[] {
  const game = cloneGame(start)
  const ways = game.setup.players.map((_, seat) => turnedBy(game.snakes[seat].heading, turn))
  while (game.steps < WARNING_MOVES && !game.outcome) step(game, ways)
  return game.snakes.flatMap((snake, index) => (snake.alive ? [index] : []))
}
