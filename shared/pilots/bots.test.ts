import { expect, test } from 'vitest'
import { gameFrom, move } from '../../tests/support/boards'
import { duel, playRound } from '../../tests/support/duels'
import { LETTER_OF } from '../play/recording'
import { MAZE_NAMES } from '../rules/mazes'
import { CLOCK_TWISTS } from '../rules/twists'
import { createBot } from './bots'
import { chartOf, sightOf } from './pilot'

const choice = (strength, game) => createBot(strength, chartOf(game), 0).choose(sightOf(game))

test('the weak bot follows food into a pocket, and the others do not', () => {
  const game = gameFrom('......## aaaaaA*# ......## ........ ........ bbB.....')
  expect(choice('weak', game)).toBe('right')
  for (const strength of ['medium', 'strong']) expect(choice(strength, game)).not.toBe('right')
})

test('only the weak bot offers its head to a longer snake', () => {
  const game = gameFrom('........ ........ aaA*Bbbb ........ ........')
  expect(['weak', 'medium', 'strong'].map((strength) => choice(strength, game) === 'right')).toEqual([
    true,
    false,
    false,
  ])
})

test('the strong bot leaves its food to shut a rival in against the edge', () => {
  const game = gameFrom('bbbbbbB..... aaaaaaaaA... ............ ............ ........*... ............')
  expect(choice('medium', game)).toBe('down')
  for (let steps = 0; steps < 5 && !game.outcome; steps++) move(game, LETTER_OF[choice('strong', game)], 'R')
  expect(game.outcome).toEqual({ type: 'round', winner: 0 })
})

test.each(MAZE_NAMES)(
  'in %s, with the twists of format 1 that a match allows, each bot finds its way to food',
  (maze) => {
    const meals = [0, 0, 0]
    for (let seed = 0; seed < 4; seed++) {
      const setup = {
        maze,
        seed,
        foodCount: 5,
        twists: ['bonus', 'portals', 'growing-walls', 'rush'],
        players: ['weak', 'medium', 'strong'],
      }
      playRound(setup, { mostSteps: 200 }).snakes.forEach((snake, player) => (meals[player] += snake.meals))
    }
    expect(Math.min(...meals)).toBeGreaterThan(5)
  },
)

test.each([
  ['strong', 'medium'],
  ['medium', 'weak'],
])('%s beats %s in most of a few duels, and none stalls', (better, worse) => {
  const { won, decided } = duel(better, worse, 4)
  expect(decided).toBe(4)
  expect(won).toBeGreaterThan(decided / 2)
})

test.each(CLOCK_TWISTS)('with %s, the strong bot eats on its own', (twist) => {
  const { meals } = playRound({ width: 20, height: 20, twists: [twist], players: ['strong'] }, { mostSteps: 400 })
  expect(meals).toBeGreaterThan(10)
})

test('a bot makes for a star as it does for food', () => {
  expect(choice('medium', gameFrom('..$..... ........ aaA..... ........ ........ .......*'))).toBe('up')
})
