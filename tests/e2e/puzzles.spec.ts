import { DIRECTION_OF, LETTER_OF } from '../../shared/play/recording'
import { ARROWS } from '../../shared/controls/keys'
import { puzzlesOf } from '../../shared/stages/built-in'
import { makePuzzle } from '../../shared/stages/endless/make'
import { measureSketch } from '../../shared/stages/endless/sketch'
import { PROOFS } from '../stages/checks'
import { expect, test } from '../support/fixtures'

const keysOf = (moves) => [...moves].map((letter) => ARROWS[DIRECTION_OF[letter]])
const solutionOf = (stage) =>
  measureSketch(stage)
    .measure!.solution.map((way) => LETTER_OF[way])
    .join('')
/** For the maker, on a slow and busy machine. */
const PATIENTLY = { timeout: 60_000 }

test('under gravity the snake falls, a fatal fall is refused, and a step back and a hint work', async ({ game }) => {
  await game.send({ type: 'playStage', id: 'p-42' })
  await game.sees({ trial: { id: 'p-42' } })
  const [proof] = PROOFS['p-42']
  await game.press(...keysOf(proof.slice(0, 3)))
  await game.sees({ steps: 3 })
  expect((await game.view()).snakes[0].fell).toBeGreaterThan(0)
  await game.press('z', 'n')
  await game.sees({ steps: 2, hint: { steps: 2 }, assist: 'hint' })

  await game.send({ type: 'playStage', id: 'p-44' })
  await game.sees({ trial: { id: 'p-44' } })
  await game.press('ArrowDown', 'ArrowDown')
  await expect(game.page.locator('.advice')).toHaveText('You would fall onto thorns.')
})

test('the clear that finishes a chapter has its moment, the first time only, and Next leads into the next chapter', async ({
  game,
}) => {
  const moment = game.page.locator('.chapter-moment')
  const ids = puzzlesOf('corners')
  for (const id of ids) {
    await expect(moment).toHaveCount(0)
    await game.send({ type: 'playStage', id })
    await game.stepThrough(PROOFS[id][0])
    await game.sees({ trial: { id }, phase: 'over' })
  }
  await expect(moment.getByRole('heading')).toHaveText('Corners: all twelve solved!')
  await game.press('r')
  await game.stepThrough(PROOFS[ids[11]][0])
  await game.sees({ phase: 'over', starsBefore: 3 })
  await expect(moment).toHaveCount(0)
  await game.press('Enter')
  await game.sees({ trial: { id: puzzlesOf('doors')[0] } })
})

test('an endless puzzle is the one that its seed gives anywhere, outlives a quit, and leads to another', async ({
  launch,
}) => {
  const expected = makePuzzle({ grade: 'easy', seed: 5 })
  const solution = solutionOf(expected)
  let game = await launch()
  await game.send({ type: 'playPuzzle', grade: 'easy', seed: 5 })
  await expect.poll(game.view, PATIENTLY).toMatchObject({ stage: { rows: expected.rows } })
  await game.press(...keysOf(solution.slice(0, 2)))
  await game.sees({ steps: 2 })
  await game.quit()

  game = await launch()
  await game.sees({ steps: 2, trial: { id: 'endless-easy-5' } })
  await game.press(...keysOf(solution.slice(2)))
  await game.sees({ outcome: { type: 'won' }, stars: [{ isMet: true }, { isMet: true }] })
  await game.press('Enter')
  await expect
    .poll(game.view, PATIENTLY)
    .toMatchObject({ steps: 0, trial: { id: expect.stringMatching(/^endless-easy-/) } })
  await game.press('Escape')
  await expect(game.page.locator('.grade:focus')).toContainText('Solved: 1')
})

test('the daily puzzle is opened from the calendar, counts for the streak, and has a result to copy', async ({
  game,
}) => {
  const row = (await game.open('calendar')).getByRole('group', { name: 'Daily Puzzle' })
  await row.getByRole('button', { name: 'Play' }).press('Enter')
  await expect.poll(game.view, PATIENTLY).toMatchObject({ trial: { list: 'calendar' }, panel: undefined })
  const solution = solutionOf((await game.view()).stage)
  await game.stepThrough(solution)
  await game.page.getByRole('button', { name: 'Copy Result' }).click()
  await expect
    .poll(() => game.app.evaluate(async ({ clipboard }) => clipboard.readText()))
    .toContain(`⭐⭐⭐ ${solution.length} steps · Streak: 1`)
})

test('one key makes a whole slide, and Z takes it back', async ({ game }) => {
  await game.send({ type: 'playStage', id: 'p-2' })
  await game.sees({ trial: { id: 'p-2' } })
  await game.press('ArrowRight')
  await game.reaches(2)
  await game.press('z')
  await game.sees({ steps: 0 })
})
