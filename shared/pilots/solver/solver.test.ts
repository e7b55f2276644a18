import fc from 'fast-check'
import { expect, test } from 'vitest'
import { solve } from '../../../tests/support/solve'
import { startRun } from '../../play/run'
import { createGame } from '../../rules/create-game'
import { Tile } from '../../rules/game'
import { RULE_SET_NAMES } from '../../rules/rule-sets'
import { DEFAULT_SETUP, FOOD_COUNTS, OFFERED_BOARDS } from '../../rules/setup'
import { cellsOf } from '../../rules/snake'
import { step } from '../../rules/step'
import { sightOf } from '../pilot'
import { createSolver } from './solver'
import { linkBetween } from './streets'
import { streetsUnder, tourFrom } from './tour'

const offered = RULE_SET_NAMES.flatMap((rules) =>
  OFFERED_BOARDS.filter(({ width }) => width <= 30 && width % 2 === 0).map((board) => ({ rules, ...board })),
)

test.each(offered)('fills $rules $width × $height', (board) => {
  const run = startRun({ ...DEFAULT_SETUP, ...board, seed: 8 })
  solve(run)
  expect(run.game.outcome).toEqual({ type: 'won' })
})

test('both starts lie on the streets of every even board', () => {
  for (const rules of RULE_SET_NAMES) {
    for (let side = 6; side <= 40; side += 2) {
      for (const height of [6, 8]) {
        const game = createGame({ ...DEFAULT_SETUP, rules, width: side, height })
        expect(createSolver(game, sightOf(game))).toBeDefined()
      }
    }
  }
})

test('wherever the food is put, and however much: after each meal the body lies on a tour of the whole board', () => {
  const side = fc.constantFrom(6, 8, 10, 12)
  const setups = fc.record({
    rules: fc.constantFrom(...RULE_SET_NAMES),
    width: side,
    height: side,
    foodCount: fc.constantFrom(...FOOD_COUNTS),
    seed: fc.nat(),
  })
  const placers = fc.constantFrom(
    undefined,
    (game) => game.grid.indexOf(Tile.free),
    (game) => game.grid.lastIndexOf(Tile.free),
  )
  fc.assert(
    fc.property(setups, placers, (changes, placeFood) => {
      const game = createGame({ ...DEFAULT_SETUP, ...changes }, { placeFood })
      const body = () => cellsOf(game.snakes[0]).reverse()
      const streets = streetsUnder(game, body())!
      const solver = createSolver(game, sightOf(game))!
      while (!game.outcome) {
        if (step(game, [solver.choose(sightOf(game))], placeFood).length === 0) continue
        const tour = [...body(), ...tourFrom(streets, body())!]
        const isClosed = tour.every((cell, index) => linkBetween(streets, tour.at(index - 1)!, cell) >= 0)
        expect([new Set(tour).size, isClosed]).toEqual([game.grid.length, true])
      }
      expect(game.outcome).toEqual({ type: 'won' })
    }),
    { numRuns: 200 },
  )
})
