import { expect, test } from 'vitest'
import { depthOf } from '../../pilots/puzzles/measure'
import { solvePuzzle } from '../../pilots/puzzles/search'
import { createStageGame } from '../../rules/create-game'
import { finish } from '../../rules/job'
import { problemsOf } from '../problems'
import { decorationsOf } from './decoration'
import { gradeOf, idOfOrder, orderOf } from './grades'
import { makePuzzle } from './make'
import { measureSketch } from './sketch'

test.each([
  ['easy', 1, 3, 6],
  ['easy', 2, 3, 6],
  ['medium', 1, 7, 9],
  ['hard', 1, 10, Infinity],
])(
  '%s puzzle %i has a depth of %d to %d, a true par and no idle item',
  (grade, seed, least, most) => {
    const stage = makePuzzle({ grade, seed })
    const { measure } = measureSketch(stage)
    const depth = depthOf(measure!)
    expect([depth >= least && depth <= most, gradeOf(depth)]).toEqual([true, grade])
    expect(stage.stars).toContainEqual({ type: 'par', most: finish(solvePuzzle(createStageGame(stage))).moves!.length })
    expect([...problemsOf(stage), ...decorationsOf(stage, measure!)]).toEqual([])
  },
  30_000,
)

test('a seed gives this very puzzle on every machine', () => {
  expect(makePuzzle({ grade: 'easy', seed: 2 }).rows).toMatchInlineSnapshot(`
    [
      ".#..X.#",
      ".##v.##",
      "..A<..#",
      "..#.=.*",
      "##.#*..",
      ".....#.",
    ]
  `)
})

test('a key whose gate bars no way is decoration, and one that is needed is not', () => {
  const idleIn = (drawing) => {
    const sketch = { rows: drawing.split(' '), twists: [] }
    return [...decorationsOf(sketch, measureSketch(sketch).measure!)].map(({ cell }) => sketch.rows.join('')[cell])
  }
  expect(idleIn('>Ak.* ##### ##### ####K')).toEqual(['k', 'K'])
  expect(idleIn('>A.K* #.k## ##### #####')).toEqual([])
})

test.each([
  { grade: 'hard', seed: 2 ** 32 - 1 },
  { grade: 'hard', seed: 20_820, date: '2027-01-02' },
])('an id says which puzzle it is: %j', (order) => {
  expect(orderOf(idOfOrder(order))).toEqual(order)
})
