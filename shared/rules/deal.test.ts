import { expect, test } from 'vitest'
import { createGame } from './create-game'
import { dealGame } from './deal'
import { MAZE_NAMES } from './mazes'
import { RULE_SET_NAMES } from './rule-sets'
import { changeSetup, DEFAULT_SETUP } from './setup'
import { step } from './step'

function survivesGoingStraight(game) {
  while (game.steps < 3 && !game.outcome)
    step(
      game,
      game.snakes.map((snake) => snake.facing),
    )
  return game.snakes.every((snake) => snake.alive)
}

test('Classic in Brackets on seed 259, whose first layout kills, gets another', () => {
  const setup = changeSetup(DEFAULT_SETUP, { maze: 'brackets', seed: 259, twists: ['portals'] })
  expect([createGame(setup), dealGame(setup)].map(survivesGoingStraight)).toEqual([false, true])
})

test.each([null, ...MAZE_NAMES])(
  'with portals in the maze %s, no start kills within three moves, and few are dealt again',
  (maze) => {
    let redealt = 0
    for (let seed = 0; seed < 600; seed++) {
      const players = Array(seed % 3 ? 1 : 4).fill('human')
      const game = dealGame(
        changeSetup(DEFAULT_SETUP, { maze, seed, players, rules: RULE_SET_NAMES[seed % 2], twists: ['portals'] }),
      )
      redealt += Number(game.deal > 0)
      expect(survivesGoingStraight(game), `seed ${seed}`).toBe(true)
    }
    expect(redealt).toBeLessThan(150)
  },
)
