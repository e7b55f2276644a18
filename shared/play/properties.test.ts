import fc from 'fast-check'
import { expect, test } from 'vitest'
import { playbackOf } from '../../tests/support/recordings'
import { DIRECTIONS } from '../rules/board'
import { Tile } from '../rules/game'
import { RULES } from '../rules/modes'
import { cellsOf } from '../rules/snake'
import { LEVELS } from '../rules/speed'

import { Play } from './play'

import { changeRunLevel, startRun } from './run'

const side = fc.integer({ min: 6, max: 12 })
const level = fc.constantFrom(...LEVELS)
const setups = fc.record({ rules: fc.constantFrom(...RULES), width: side, height: side, level, seed: fc.nat() })
const actions = fc.array(
  fc.oneof(fc.constantFrom(...DIRECTIONS), fc.constantFrom('tick', 'tick', 'togglePause'), level),
  { maxLength: 400, size: 'max' },
)

function expectSoundGrid(game) {
  const grid = new Uint8Array(game.grid.length)
  const cells = game.snakes.flatMap(cellsOf)
  for (const cell of cells) grid[cell] = Tile.snake
  for (const cell of game.foods) grid[cell] = Tile.food
  expect(game.grid.join('')).toBe(grid.join(''))
  expect(game.freeCells).toBe(grid.length - cells.length - game.foods.length)
}

test('whatever is pressed, the grid is sound, the neck is safe, and the recording gives the same game', () => {
  fc.assert(
    fc.property(setups, actions, (setup, actions) => {
      const run = startRun(setup)
      const play = new Play(run, () => {})
      for (const action of actions) {
        if (play.phase === 'over') break
        if (action === 'tick') play.tick(play.deadline ?? 0)
        else if (action === 'togglePause') play.togglePause(0)
        else if (typeof action === 'number') changeRunLevel(run, action)
        else play.steer(0, action, 0)
        expectSoundGrid(run.game)
      }

      // Loading refuses a move into the neck.
      expect(playbackOf(run.recording).ending).toEqual(run.game)
    }),
    { numRuns: 300 },
  )
})
