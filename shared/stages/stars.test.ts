import * as v from 'valibot'
import { expect, test } from 'vitest'
import { StoredStageSchema } from '../formats/stage'
import { DIRECTION_OF } from '../play/recording'
import { advanceRun, startStage } from '../play/run'
import type { Criterion, Stage } from '../rules/stage-format/stage'
import { design, finalLength, hunger, leftTurns, survive, uTurns } from './design'
import { leftTurnsIn, starsOf, turnsIn, uTurnsIn } from './stars'

const DRAWING = `
  ..........
  >>A.*..*p.
  ..........
  ..........
`

const stageWith = (star: Criterion, drawing = DRAWING): Stage => ({
  ...design({ level: 3, goal: survive(999), stars: [star] }, drawing),
  name: 'Stars',
  scenery: 'orchard',
})

function standing(stage: Stage, moves: string) {
  const run = startStage(stage)
  for (const letter of moves) advanceRun(run, [DIRECTION_OF[letter]])
  const [{ count, isMet }] = starsOf(run)
  return [count, isMet]
}

test.each([
  ['', 0, 0, 0],
  ['RRR', 0, 0, 0],
  ['RULDR', 4, 4, 3],
  ['RDLUR', 4, 0, 3],
  ['RURDR', 4, 2, 1],
  ['RUULL', 2, 2, 0],
])('"%s" has %i turns, %i to the left, and %i U-turns', (moves, ...counts) => {
  expect([turnsIn, leftTurnsIn, uTurnsIn].map((countIn) => countIn(moves))).toEqual(counts)
})

test.each([
  [leftTurns(1), 'RDDR', 1, true],
  [leftTurns(1), 'RDDRU', 2, false],
  [uTurns(0), 'RDDL', 0, true],
  [uTurns(0), 'RDL', 1, false],
  [hunger(3), 'RRRR', 2, true],
  [hunger(3), 'RRRRR', 0, true],
  [hunger(2), 'RRRRRD', 3, false],
  [hunger(3), 'RRDDRR', 4, false],
  [finalLength(4), 'RRRRR', 5, false],
  [finalLength(4), 'RRRRRR', 2, true],
])('%o after %s counts %i, and is met: %s', (star, moves, ...expected) => {
  expect(standing(stageWith(star), moves)).toEqual(expected)
})

test('a snake that has eaten more meals than are timed is not taken for hungry', () => {
  const row = '*'.repeat(30)
  const stage = stageWith(hunger(2), [`>>A${row.slice(3)}`, row, row, row].join(' '))
  const moves = ['R'.repeat(27), 'L'.repeat(29), 'R'.repeat(29), 'L'.repeat(25)].join('D')
  expect(standing(stage, moves)).toEqual([0, true])
})

test.each([leftTurns, uTurns, hunger, finalLength].map((star) => star(5)))('a stage with %o can be stored', (star) => {
  expect(v.parse(StoredStageSchema, stageWith(star)).stars).toEqual([star])
})
