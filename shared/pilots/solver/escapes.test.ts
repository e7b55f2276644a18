import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isConnected } from '../../../tests/support/invariants'
import { finish } from '../../../tests/support/recordings'
import { blockBoards, gameOnBlocks } from '../../../tests/support/solve'
import { failingSearch, playEveryGame } from '../../../tests/support/worst-case'
import { chance } from '../../rules/chance'
import { createGame } from '../../rules/create-game'
import { Tile } from '../../rules/game'
import { DEFAULT_SETUP } from '../../rules/setup'
import { cellsOf } from '../../rules/snake'
import { step } from '../../rules/step'
import { createBot } from '../bots'
import { chartOf, sightOf } from '../pilot'
import { findEscapes } from './escapes'
import { Solver } from './solver'

test.each([
  [4, 4, false],
  [4, 6, true],
])(
  'on %i×%i, every body that is accepted survives every food, whether or not a route is found',
  (width, height, hasRoom) => {
    const { bodies, faulty } = playEveryGame(width, height)
    expect([bodies > 10 * width * height, faulty > 0]).toEqual([true, hasRoom])
  },
)

/**
 * Plays to the end. Half of the searches fail, the food is served on the escapes, and at random steps a new solver takes the old one's place.
 * Returns how many meals left a body with no escapes of its own.
 */
function expectWinAgainstTheOdds(game, seed) {
  const fails = (body) => chance(seed, 'fails', body.length) < 0.5
  let streets
  const newSolver = () => new Solver(1, (laid) => failingSearch((streets = laid), fails))
  let stemMeals = 0
  function placeFood() {
    const escapes = finish(findEscapes(streets, cellsOf(game.snakes[0]).reverse()))
    stemMeals += Number(!escapes)
    const free = [...game.grid.keys()].filter((cell) => game.grid[cell] === Tile.free)
    const onEscapes = escapes ? [...escapes.stem, ...escapes.branches[0]].filter((cell) => free.includes(cell)) : []
    const choices = onEscapes.length > 0 ? onEscapes : free
    return choices[Math.floor(chance(seed, 'worst', game.meals) * choices.length)]
  }
  let solver = newSolver()
  while (!game.outcome) {
    if (chance(seed, 'resumes', game.steps) < 0.15) solver = newSolver()
    const way = solver.choose(sightOf(game))
    if (!solver.promisesWin) expect.unreachable(`The promise was lost at step ${game.steps}`)
    step(game, [way!], placeFood)
  }
  expect(game.outcome).toEqual({ type: 'won' })
  return stemMeals
}

test('with routes thrown away, the worst food and many resumes, it wins and never takes back its promise', () => {
  const stemMeals = Array.from({ length: 30 }, (_, seed) =>
    expectWinAgainstTheOdds(createGame({ ...DEFAULT_SETUP, width: 10, height: 8 + 2 * (seed % 3), seed }), seed),
  )
  expect(stemMeals.some((count) => count > 0)).toBe(true)
})

test('the same holds on any connected board of whole blocks', () => {
  fc.assert(
    fc.property(blockBoards, fc.nat(), (maze, seed) => {
      const game = gameOnBlocks(maze, seed)
      fc.pre(game.openCells > 4 && isConnected(game))
      expectWinAgainstTheOdds(game, seed)
    }),
    { numRuns: 40 },
  )
})

test('it can be switched on after a peaceful snake has waited at a wall', () => {
  const game = createGame({ ...DEFAULT_SETUP, width: 10, height: 10, twists: ['peaceful'], seed: 4 })
  const bot = createBot('strong', chartOf(game), 0)
  while (game.steps < 225) step(game, [bot.choose(sightOf(game))])
  for (let waits = 0; waits < 17; waits++) step(game, ['right'])
  expect(() => new Solver(1, failingSearch).choose(sightOf(game))).not.toThrow()
})
