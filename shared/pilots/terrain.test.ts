import { expect, test } from 'vitest'
import { gameFrom, move } from '../../tests/support/boards'
import { LETTER_OF } from '../play/recording'
import { createBot } from './bots'
import { chartOf, withRemembered, sightOf } from './pilot'

/** The board after the strong bot has played until its first meal. */
function afterFirstMeal(drawing, options = {}) {
  const game = gameFrom(drawing, options)
  const bot = createBot('strong', chartOf(game), 0)
  while (game.meals === 0 && !game.outcome && game.steps < 60) move(game, LETTER_OF[bot.choose(sightOf(game))])
  return { meals: game.meals, steps: game.steps, length: game.snakes[0].length }
}

test.each([
  ['goes round poison', '....... aaAp*.. .......', 4],
  ['fetches the key', '....k.. aaA...F .......', 6],
  ['pushes the crate onto its mark', '........ ........ aaA.=... ........ ....x..F ........', 9],
  ['comes at a shell from its open side', '....... aaA.⊂.. .......', 6],
  ['eats by the numbers', '....... aaA.2.1 .......', 6],
  ['lines up before the ice', '....... aaA~~~# ....*.. .......', 3],
])('a bot %s', (_, drawing, steps) => {
  expect(afterFirstMeal(drawing)).toEqual({ meals: 1, steps, length: 4 })
})

test('in the dark a bot sees what is lit, and recalls what it has seen', () => {
  const game = gameFrom(`aaA${'.'.repeat(25)}p*`, { twists: ['dark'] })
  const glimpse = sightOf(game)
  move(game, 'R'.repeat(12))
  expect([sightOf(game).foods, sightOf(game).items.size]).toEqual([[], 0])
  expect(withRemembered(sightOf(game), glimpse).foods).toEqual([29])
})
