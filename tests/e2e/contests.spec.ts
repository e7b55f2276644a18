import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DEFAULT_BINDINGS } from '../../shared/formats/bindings'
import { serialise } from '../../shared/formats/format'
import { SAVED_GAME_FORMAT } from '../../shared/modes/saved-game'
import { measureOf, sprintTime } from '../../shared/play/measure'
import { expect, test } from '../support/fixtures'
import { plugIn } from '../support/pads'
import { botRun } from '../support/recordings'

const DAY = '2026-12-05'

/** Steers the first snake along the strong bot's game, each step at once. */
async function playAsBot(game) {
  const { setup, steps } = await game.view()
  await game.stepThrough(botRun(setup, 2000).recording.moves[0].slice(steps))
}

test('a sprint is chosen, outlasts a quit, ends in its dialog, and can be watched', async ({ launch }) => {
  let game = await launch()
  const panel = await game.open('setup')
  await panel.getByRole('tab', { name: 'Sprint' }).click()
  await panel.getByRole('button', { name: /25 foods/ }).click()
  await panel.getByRole('button', { name: 'Start' }).click()
  await game.sees({ setup: { sprint: 25 } })
  const { setup } = await game.newGame({ rules: 'wrap', width: 12, height: 12, level: 1, seed: 1 })
  await game.stepThrough(botRun(setup, 1).recording.moves[0])
  await game.sees({ steps: 1 })
  await game.quit()

  game = await launch()
  const dialogs = await game.recordDialogs()
  await playAsBot(game)
  const { playMs } = await game.sees({ outcome: { type: 'won' } })
  await expect
    .poll(dialogs)
    .toMatchObject([{ message: 'Finished!', detail: expect.stringContaining(sprintTime(playMs)) }])
  await game.press('ControlOrMeta+e')
  await game.sees({ replay: expect.anything(), setup: { sprint: 25 } })
  await game.press('ControlOrMeta+n')
  await expect(game.page.locator('.scores')).toContainText('Attempt 2')
})

test('a key that is bound for it restarts a sprint in mid-run', async ({ game }) => {
  await game.set({ keys: { ...DEFAULT_BINDINGS, quickRestart: ['KeyQ'] } })
  const { id } = await game.newGame({ rules: 'wrap', sprint: 'minute' })
  await game.press('ArrowUp')
  await game.reaches(1)
  await game.press('q')
  expect((await game.sees({ phase: 'ready', shelf: [] })).id).not.toBe(id)
})

test('an earlier day is played to its medal, which the calendar shows, and its result is copied', async ({ game }) => {
  const dialogs = await game.recordDialogs()
  await game.send({ type: 'playDaily', date: DAY })
  const { marks, setup } = await game.sees({ daily: DAY, marks: expect.anything() })
  const targets = game.page.locator('.marks')
  await expect(targets.getByRole('img')).toHaveCount(3)
  await playAsBot(game)
  await expect(targets).toContainText(`Beat the bot${measureOf(setup).format(marks!.bot)}`)
  await expect
    .poll(dialogs)
    .toMatchObject([
      { detail: expect.stringContaining('Gold medal!'), buttons: expect.arrayContaining(['Copy Result']) },
    ])
  await game.page.getByRole('button', { name: 'Copy Result' }).click()
  await expect
    .poll(() => game.app.evaluate(async ({ clipboard }) => clipboard.readText()))
    .toMatch(new RegExp(`^GreedSnake ${DAY} · .* 🥇`))

  const panel = await game.open('calendar')
  const day = panel.getByRole('button', { name: 'December 5, 2026' })
  while (!(await day.isVisible())) await panel.getByRole('button', { name: 'The month before' }).click()
  await expect(day).toHaveAccessibleDescription('Gold medal!')
  await expect(panel).toContainText('Streak: 0')
})

test('people join by a key and by a gamepad, pick looks, and play a team’s game to its end', async ({ game }) => {
  const dialogs = await game.recordDialogs()
  const pad = await plugIn(game.page)
  const panel = await game.open('together')
  await expect(panel.getByRole('button', { name: 'Start' })).toBeDisabled()
  await game.press('i', 'l')
  await pad.press('a')
  await expect(panel.getByRole('group', { name: /^Snake/ })).toHaveText([/Ocean.*IJKL/, /Meadow.*Gamepad 1/])
  await panel.getByRole('button', { name: /^Team/ }).click()
  await panel
    .getByRole('button', { name: /^Helping hand/ })
    .first()
    .click()
  await pad.press('start')
  await game.sees({ setup: { contest: 'team' }, panel: undefined })
  await game.send({ type: 'setLevel', level: 10 })
  await expect(game.page.locator('.name-tag')).toHaveText(['Player 1IJKL', 'Player 2Gamepad 1'])
  await game.press('i')
  await pad.press('down')
  await expect.poll(dialogs).toMatchObject([{ title: 'Team', message: 'The team has no lives left.' }])
  expect((await game.views()).every(({ snakes }) => snakes[0].alive)).toBe(true)
})

test('a saved feast resumes, and ends in its dialog', async ({ launch, dataFolder }) => {
  // All but its last second, since a match's steps cannot be hurried.
  const run = botRun({ width: 20, height: 20, level: 1, seed: 1, players: ['human', 'medium'], contest: 'feast' }, 188)
  const saved = {
    id: 'feast',
    recording: run.recording,
    occasion: { type: 'party' as const },
    countedSteps: 0,
    stops: 0,
  }
  writeFileSync(join(dataFolder, 'game.json'), serialise(SAVED_GAME_FORMAT, { game: saved }))

  const game = await launch()
  const dialogs = await game.recordDialogs()
  await game.sees({ phase: 'paused', steps: 188 })
  await game.press('Space')
  await expect
    .poll(dialogs)
    .toMatchObject([{ title: 'Feast', detail: expect.stringMatching(/^Eaten by Player 1: \d+\nEaten by Bot 2: \d+$/) }])
})
