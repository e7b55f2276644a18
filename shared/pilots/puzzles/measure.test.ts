import { expect, test } from 'vitest'
import { createStageGame } from '../../rules/create-game'
import { BUILT_IN } from '../../stages/built-in'
import { graphOf, REFUSED, WIN } from './graph'
import { depthOf, measure } from './measure'

/** A graph from each position's moves. */
const graphFrom = (...positions: number[][]) =>
  positions.flatMap((moves) => [0, 1, 2, 3].map((way) => moves[way] ?? REFUSED))

test('a fork into a dead end that lasts halves the walker’s chance, and is a trap', () => {
  // Position 6 leads round for ever.
  const graph = graphFrom([1, 6], [2, 6], [3], [4], [5], [WIN], [6])
  expect(measure(graph)).toEqual({ solution: Array(6).fill('up'), winChance: 1 / 4, traps: 2, positions: 7 })
})

test.each([
  [3, 1, 0],
  [4, 1 / 2, 1],
])('a dead end in which %i more moves can be made leaves a chance of %d, and %i traps', (moves, winChance, traps) => {
  const deadEnd = Array.from({ length: moves }, (_, move) => [7 + move])
  expect(measure(graphFrom([1, 6], [2], [3], [4], [5], [WIN], ...deadEnd, []))).toMatchObject({ winChance, traps })
})

test('within four moves of a win the walker cannot go wrong', () => {
  expect(measure(graphFrom([1, 4], [2, 4], [3, 4], [WIN, 4], [4]))).toMatchObject({ winChance: 1, traps: 4 })
})

test('the walker has three moves for each move of par', () => {
  expect(measure(graphFrom([1, 0], [2], [3], [4], [WIN]))!.winChance).toBe(1 - 2 ** -15)
})

test('a puzzle with no solution has no measure, and one with too many positions has no graph', () => {
  expect(measure(graphFrom([1], [0]))).toBeUndefined()
  expect(graphOf(createStageGame(BUILT_IN.get('p-14')!), 100)).toBeUndefined()
})

test('The Doorway has its known figures', () => {
  const measured = measure(graphOf(createStageGame(BUILT_IN.get('p-14')!))!)!
  expect([measured.solution.length, depthOf(measured).toFixed(1), measured.traps]).toEqual([25, '8.4', 3])
})
