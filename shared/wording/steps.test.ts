import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { stageHeardIn } from '../../tests/support/listener'
import { ACCESS_MESSAGES } from '../messages/access'
import { en } from '../messages/en'
import { BUILT_IN, PUZZLE_IDS } from '../stages/built-in'
import { BLANK_STAGE } from '../stages/editing'
import { describeCell, describePlace, thingsOn } from './cells'
import { describeBoard, describeStep } from './steps'

const words = { t: en, said: ACCESS_MESSAGES.en }

/** A puzzle of those rows, and the function that takes a step in it and gives what is said. */
function puzzle(rows, changes = {}) {
  const stage = {
    ...BLANK_STAGE,
    name: 'Mine',
    pace: 'turns',
    foodCount: 0,
    goal: { type: 'eatAll' },
    rows,
    ...changes,
  }
  const game = drive(null, { lists: { collection: [{ id: 'mine', stage, changedAt: 0 }] } })
  game.send('playStage', { id: 'mine' })
  function after(action) {
    const before = game.view
    action()
    return describeStep(before, game.view, words).join(' ')
  }
  return { game, after, step: (way) => after(() => game.steer(way)) }
}

test('a step tells its number, what happened, and what lies ahead and to the snake’s own sides', () => {
  const { game, step, after } = puzzle(['>A*k', '.#.K', '...*', '....'])
  expect(step('right')).toBe('Step 1, facing right. Ate a food. 1 of 2. Ahead: Key A. Left: The edge. Right: Free.')
  expect(step('right')).toBe(
    'Step 2, facing right. Took: Key A. Gone: Gate A. Ahead: The edge. Left: The edge. Right: Free.',
  )
  expect(step('down')).toBe('Step 3, facing down. Ahead: Food. Left: The edge. Right: Free.')
  expect(after(() => game.send('rewind'))).toMatch(/^Back to step 2, facing right\. Ahead: The edge\./)
})

test.each([
  [['>A=.', '....', '....', '...*'], {}, 'Crate moved to column 4, row 1.'],
  [['>A@.', '....', '@...', '...*'], {}, 'Now at column 2, row 3.'],
  [['>A~.', '....', '....', '...*'], {}, 'Carried on right.'],
  [['>A*.', '....', '....', '...X'], { goal: { type: 'exit', target: 1 } }, '1 of 1. Exit, open at column 4, row 4.'],
  [['>A...', '#....', '....*', '#####'], { twists: ['gravity'] }, 'Fell by 2. Now at column 3, row 3.'],
])('on %j it tells what a sighted player would see', (rows, changes, news) => {
  expect(puzzle(rows, changes).step('right')).toContain(news)
})

test('the read-out gives the goal and where things are, and of many only the nearest', () => {
  const { game } = puzzle(['>A.*', '####', '####', '*.#$'])
  expect(describeBoard(game.view, words)).toEqual([
    'Mine. Eat everything.',
    '0 of 2.',
    'Columns: 4. Rows: 4.',
    'Your length: 2. Your head is at column 2, row 1.',
    'Gem at column 4, row 4.',
    'Food at column 4, row 1; column 1, row 4.',
    'Wall, 9 in all, the nearest at column 2, row 2; column 1, row 2; column 3, row 2.',
    'Step 0, facing right.',
    'Ahead: Free.',
    'Left: The edge.',
    'Right: Wall.',
  ])
})

test('in the dark, only what is lit is told', () => {
  const game = drive({ rules: 'wrap', twists: ['dark'], seed: 1 })
  game.steer(game.view.snakes[0].heading)
  game.tick(14)
  const { view } = game
  expect(describeCell(view, thingsOn(view, words), view.foods[0], words)).toBe('Dark')
})

test('every puzzle can be drawn again from what the cursor says', () => {
  const game = drive(null)
  for (const id of PUZZLE_IDS) {
    game.send('playStage', { id })
    const { view } = game
    const things = thingsOn(view, words)
    const cells = Array.from({ length: view.width * view.height }, (_, cell) =>
      words.said.appeared(describeCell(view, things, cell, words), describePlace(view, cell, words)),
    )
    const { rows, goal } = BUILT_IN.get(id)!
    expect(stageHeardIn(describeBoard(view, words).join(' '), cells), id).toMatchObject({ rows, goal })
  }
})
