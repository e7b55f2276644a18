import { createBot } from '../../shared/pilots/bots'
import { chartOf, sightOf } from '../../shared/pilots/pilot'
import { createGame } from '../../shared/rules/create-game'
import { changeSetup, DEFAULT_SETUP } from '../../shared/rules/setup'
import { step } from '../../shared/rules/step'

/** A round among bots. `timings` collects the ms that each move took. */
export function playRound(changes, { mostSteps = 10_000, timings = [] as number[] } = {}) {
  const game = createGame(changeSetup(DEFAULT_SETUP, changes))
  const bots = changes.players.map((strength, player) => createBot(strength, chartOf(game), player))
  while (!game.outcome && game.steps < mostSteps) {
    const directions = bots.map((bot, player) => {
      if (!game.snakes[player].alive) return 'up'
      const startedAt = performance.now()
      const direction = bot.choose(sightOf(game))
      timings.push(performance.now() - startedAt)
      return direction
    })
    step(game, directions)
  }
  return game
}

/** Seeded duels on 30×30, with the seats swapped each time and both edges in turn. */
export function duel(better, worse, rounds, timings = [] as number[]) {
  const winners = Array.from({ length: rounds }, (_, seed) => {
    const players = seed % 2 ? [better, worse] : [worse, better]
    const { outcome } = playRound({ players, seed, rules: seed % 4 < 2 ? 'classic' : 'wrap' }, { timings })
    return outcome?.type === 'round' && outcome.winner !== null ? players[outcome.winner] : undefined
  })
  return { won: winners.filter((winner) => winner === better).length, decided: winners.filter(Boolean).length }
}
