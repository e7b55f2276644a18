import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isConnected } from '../../../tests/support/invariants'
import { blockBoards, gameOnBlocks, midGame, solve, streetsUnder, takesOver } from '../../../tests/support/solve'
import { startRun } from '../../play/run'
import { createGame } from '../../rules/create-game'
import { Tile } from '../../rules/game'
import { MAZE_NAMES } from '../../rules/mazes'
import { RULE_SET_NAMES } from '../../rules/rule-sets'
import { changeSetup, DEFAULT_SETUP, FOOD_COUNTS, OFFERED_BOARDS } from '../../rules/setup'
import { cellsOf } from '../../rules/snake'
import { step } from '../../rules/step'
import { Autopilot } from '../autopilot'
import { sightOf } from '../pilot'
import { isMadeOfBlocks, linkBetween } from './streets'
import { tourFrom } from './tour'

// A larger board takes several seconds, and is left to `npm run bench:autopilot`.
const offered = RULE_SET_NAMES.flatMap((rules) =>
  OFFERED_BOARDS.filter(({ width }) => width <= 20 && width % 2 === 0).map((board) => ({ rules, ...board })),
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
        expect(streetsUnder(game, cellsOf(game.snakes[0]).reverse())).toBeDefined()
      }
    }
  }
})

test('wherever the food is put, and however much: it wins, and with several foods each meal leaves the body on a tour of the whole board', () => {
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
      expectToursToTheEnd(createGame({ ...DEFAULT_SETUP, ...changes }, { placeFood }), placeFood)
    }),
    { numRuns: 100 },
  )
})

function expectToursToTheEnd(game, placeFood?) {
  const body = () => cellsOf(game.snakes[0]).reverse()
  const streets = streetsUnder(game, body())
  const autopilot = new Autopilot(game)
  while (!game.outcome) {
    if (step(game, [autopilot.choose(sightOf(game))], placeFood).length === 0 || game.foodCount === 1) continue
    const tour = [...body(), ...tourFrom(streets, body())]
    const isClosed = tour.every((cell, index) => linkBetween(streets, tour.at(index - 1)!, cell) >= 0)
    expect([new Set(tour).size, isClosed]).toEqual([game.openCells, true])
  }
  expect(game.outcome).toEqual({ type: 'won' })
}

test('it wins on any connected board of whole blocks, with corridors, dead ends and walls that touch at a corner', () => {
  fc.assert(
    fc.property(blockBoards, fc.nat(), (maze, seed) => {
      const game = gameOnBlocks(maze, seed)
      fc.pre(game.openCells > 4)
      expect(isMadeOfBlocks(game)).toBe(isConnected(game))
      if (isConnected(game)) expectToursToTheEnd(game)
    }),
    { numRuns: 200 },
  )
})

test.each(['islands', 'castle'] as const)('it fills the maze %s, and promises so from the start', (maze) => {
  expectToursToTheEnd(createGame(changeSetup(DEFAULT_SETUP, { maze, foodCount: 5 })))
})

test('walls that are not whole blocks are not its kind of board', () => {
  expect(MAZE_NAMES.filter((maze) => isMadeOfBlocks(createGame(changeSetup(DEFAULT_SETUP, { maze }))))).toEqual([
    'islands',
    'castle',
  ])
})

test('from a person’s position it works its way onto the streets, and then wins', () => {
  const runs = Array.from({ length: 20 }, (_, seed) => midGame(seed, 10 + 4 * seed))
  const promised = runs.filter(takesOver)
  expect(promised.length).toBeGreaterThanOrEqual(19)
  expectToursToTheEnd(promised.at(-1).game)
})

test.each([
  [10, true],
  [100, false],
])('with a goal of %i foods on 6×6, it promises the win: %s', (target, promisesWin) => {
  const game = { ...createGame({ ...DEFAULT_SETUP, width: 6, height: 6 }), goal: { type: 'foods' as const, target } }
  const autopilot = new Autopilot(game)
  autopilot.choose(sightOf(game))
  expect(autopilot.view().promisesWin).toBe(promisesWin)
})
