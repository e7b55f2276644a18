import { expect, test } from 'vitest'
import { MAZES } from '../rules/mazes'
import { LEVELS, secondsOf, stepsIn } from '../rules/speed'
import { EAT_ALL, exitAfter } from './design'
import { atLevel, BLANK_STAGE, painted, resized, stageFromMaze } from './editing'
import { problemsOf } from './problems'
import { cellsUnder } from './shapes'

const stageOf = (drawing, changes = {}) => ({ ...BLANK_STAGE, rows: drawing.split(' '), ...changes })
const EMPTY = stageOf('>A... ..... ..... .....')

test.each([
  ['brush', [5, 8], '#', 'none', '>A... ####. ..... .....'],
  ['block', [12], '#', 'none', '>A... ..... ..##. ..##.'],
  ['line', [5, 9, 17], '#', 'none', '>A... #.... ##... .##..'],
  ['box', [7, 19], '~', 'none', '>A... ..~~~ ..~.~ ..~~~'],
  ['fill', [7], '*', 'none', '>A*** ***** ***** *****'],
  ['brush', [5], 'E', 'quarters', '>A... E...W E...W .....'],
  ['brush', [0, 2], '#', 'none', '>A#.. ..... ..... .....'],
  ['brush', [15, 17], '1', 'none', '>A... ..... ..... 123..'],
  ['brush', [10], '@', 'halves', '>A... ..... @...@ .....'],
  ['brush', [5, 7, 17], 'A', 'none', '..... >>v.. ..v.. ..A..'],
  ['brush', [10, 13], '!', 'none', '>A... ..... :::!. .....'],
] as const)('the %s over %j with %s and %s symmetry', (tool, stroke, mark, symmetry, drawing) => {
  expect(painted(EMPTY, cellsUnder(tool, [...stroke], EMPTY.rows), mark, symmetry).rows.join(' ')).toBe(drawing)
})

test('until a goal is chosen, an exit becomes the goal, waits for all the food, and takes the goal with it', () => {
  const withExit = painted(painted({ ...EMPTY, hasAutomaticGoal: true }, [5], '*'), [9], 'X')
  const goals = [withExit, painted(withExit, [6], '*'), painted(withExit, [9], '.')].map(({ goal }) => goal)
  expect(goals).toEqual([exitAfter(1), exitAfter(2), EAT_ALL])
})

test.each([stageFromMaze(MAZES.pillars.rows), EMPTY, { ...EMPTY, goal: exitAfter(0) }])(
  'painting leaves the chosen goal $goal.type alone',
  (stage) => {
    const withExit = painted(painted(stage, [5], '*'), [9], 'X')
    expect([withExit.goal, painted(withExit, [9], '.').goal]).toEqual([stage.goal, stage.goal])
  },
)

test('a time limit keeps its seconds through every speed', () => {
  let stage = stageOf('>A... ..... ..... .....', { goal: { type: 'survive', steps: stepsIn(60, 3) } })
  for (const level of [...LEVELS, 3]) {
    stage = atLevel(stage, level)
    expect(secondsOf(stage.goal['steps'], level)).toBe(60)
  }
})

test('a smaller board keeps the player’s snake', () => {
  expect(resized(stageOf('..... ..... ..... ..>>A'), 4, 4).rows.join('')).toContain('A')
})

test.each([
  ['>A.* .... .... ....', []],
  [
    '>A#* ..## .... ....',
    [
      { type: 'facesWall', cell: 1 },
      { type: 'farFood', cell: 3 },
    ],
  ],
  ['>A.* k... .... ....', [{ type: 'loneKey', cell: 4 }]],
  ['>A.F .... .... ....', [{ type: 'loneCage', cell: 3 }]],
  ['>A.* @... .... ....', [{ type: 'lonePortal', cell: 4 }]],
  ['>A.* #K## k... ....', [{ type: 'farKey', cell: 8 }]],
  ['>A.k #K## *... ....', []],
  ['>A.. #N## *... ....', [{ type: 'farFood', cell: 8 }]],
  ['>A.. .@.. #### *@..', []],
  ['>A.. .... .... ....', [{ type: 'noFood' }]],
])('%s has the problems %j', (drawing, problems) => {
  expect(problemsOf(stageOf(drawing))).toEqual(problems)
})
