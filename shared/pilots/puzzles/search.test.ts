import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finish } from '../../../tests/support/recordings'
import { LETTER_OF } from '../../play/recording'
import { DIRECTIONS } from '../../rules/board'
import { createStageGame } from '../../rules/create-game'
import type { Game } from '../../rules/game'
import { cellsOf } from '../../rules/snake'
import { canBePlayed, type Stage } from '../../rules/stage-format/stage'
import { TWIST_NAMES } from '../../rules/twists'
import { exclusionIn } from '../../rules/twists/exclusions'
import { BLANK_STAGE } from '../../stages/editing'
import { pickerFor, strewn } from '../../stages/endless/sketch'
import { boundFor } from './bound'
import { graphOf } from './graph'
import { measure } from './measure'
import { afterPress } from './press'
import { solvePuzzle } from './search'
import { stateOf } from './state-hash'

const PUZZLE: Stage = { ...BLANK_STAGE, pace: 'turns' }

test('a slide that has been stopped is another state than one that goes on', () => {
  const stage = { ...PUZZLE, twists: ['peaceful' as const], rows: ['>>A~~#', '####.#', '####*#', '######'] }
  const { moves } = finish(solvePuzzle(createStageGame(stage)))
  expect(moves.map((way) => LETTER_OF[way]).join('')).toBe('RRRDD')
})

const marks = fc.constantFrom(...'..........####~~~~**+pkK=xLNESWnm@@!::bzhuy12o')
const puzzles = fc
  .record({
    cells: fc.array(marks, { minLength: 17, maxLength: 17 }),
    twists: fc.subarray(TWIST_NAMES, { maxLength: 2 }),
    isPeaceful: fc.boolean(),
    rules: fc.constantFrom('classic', 'wrap'),
    foodCount: fc.constantFrom(0, 0, 1),
  })
  .map(({ cells, twists, isPeaceful, ...choices }): Stage => ({
    ...PUZZLE,
    ...choices,
    rows: `>>A${cells.join('')}`.match(/.{5}/g)!,
    twists: [...new Set([...twists, ...(isPeaceful ? ['peaceful' as const] : [])])],
    goal: { type: 'foods', target: 2 },
  }))
  .filter((stage) => canBePlayed(stage) && !exclusionIn(stage.twists))

const DEPTH = 7

/** All of a game that a step can change. */
const wholeStateOf = (game: Game): string =>
  JSON.stringify({
    ...game,
    stage: undefined,
    grid: game.grid.join(),
    items: [...game.items],
    snakes: game.snakes.map((snake) => ({ ...snake, ring: cellsOf(snake) })),
  })

test('the search agrees with one that compares whole states, and states that it takes for one behave as one', () => {
  let solved = 0
  fc.assert(
    fc.property(puzzles, (stage) => {
      const start = createStageGame(stage)
      const futures = new Map<number, string>()
      let [games, shortest] = [[start], undefined as number | undefined]
      for (let depth = 1; depth <= DEPTH && !shortest; depth++) {
        const next = games.flatMap((game) => {
          const after = DIRECTIONS.map((way) => afterPress(game, way))
          const future = after.map((game) => game && (game.outcome?.type ?? stateOf(game))).join()
          if ((futures.get(stateOf(game)) ?? future) !== future)
            throw new Error('Two states of one hash go on differently')
          futures.set(stateOf(game), future)
          return after.filter((game) => game !== undefined)
        })
        if (next.some(({ outcome }) => outcome)) shortest = depth
        games = [...new Map(next.map((game) => [wholeStateOf(game), game])).values()]
      }
      if (!shortest) return
      solved++
      expect(finish(solvePuzzle(start)).moves).toHaveLength(shortest)
    }),
    { numRuns: 400 },
  )
  expect(solved).toBeGreaterThan(50)
})

const openPuzzles = fc
  .record({
    cells: fc.array(fc.constantFrom(...'...........###~***+pkK=xLNEnw@@t12X'), { minLength: 22, maxLength: 22 }),
    snake: fc.constantFrom('>>A', '..A'),
    rules: fc.constantFrom('classic', 'wrap'),
    goal: fc.constantFrom({ type: 'eatAll' }, { type: 'foods', target: 2 }, { type: 'exit', target: 1 }),
  })
  .map(({ cells, snake, ...choices }) => ({ ...PUZZLE, ...choices, rows: `${snake}${cells.join('')}`.match(/.{5}/g)! }))
  .filter(canBePlayed)

test('the bound never overestimates, so A* finds solutions as short as those in the whole graph', () => {
  let solved = 0
  fc.assert(
    fc.property(openPuzzles, (stage) => {
      let game = createStageGame(stage)
      const graph = graphOf(game, 3000)
      if (!graph) return
      const shortest = measure(graph)?.solution
      expect(finish(solvePuzzle(game)).moves?.length).toBe(shortest?.length)
      const bound = boundFor(game)
      for (const [steps, way] of shortest?.entries() ?? []) {
        expect(bound(game)).toBeLessThanOrEqual(shortest!.length - steps)
        game = afterPress(game, way)!
      }
      solved += Number(shortest !== undefined)
    }),
    { numRuns: 150 },
  )
  expect(solved).toBeGreaterThan(25)
})

test.each([5, 10, 12])('%i apples on the Workshop’s board take few positions', (apples) => {
  const rows = strewn(
    BLANK_STAGE.rows.map((row) => '.'.repeat(row.length)),
    '*'.repeat(apples),
    3,
    pickerFor(1, 'apples'),
  )
  const { moves, states } = finish(solvePuzzle(createStageGame({ ...PUZZLE, rows })))
  expect(moves!.length).toBeGreaterThan(2 * apples)
  expect(states).toBeLessThan(100_000)
})
