import { PROOFS } from '../stages/checks'
import { brokenLimits } from '../sounds/limits'
import { renderAll } from '../sounds/render-all'
import { listenTo } from '../support/audio'
import { expect, test } from '../support/fixtures'
import { seedWithFoodAt, stepThrough } from '../support/game-page'
import { plugIn } from '../support/pads'

test('the music starts with the first key, rests in a pause, and goes on from its place', async ({ game }) => {
  const audio = await listenTo(game.page)
  await game.set({ volume: 0 })
  await game.newGame({ rules: 'wrap', level: 1, seed: 1 })
  expect(await audio.states()).toEqual([])
  await game.press('ArrowUp')
  await audio.sounds()
  // Past the first bar.
  await audio.runsFor(3)
  await game.send({ type: 'pause' })
  await audio.suspends()
  expect(await audio.level()).toBeLessThan(0.001)
  const before = await audio.takeNotes()

  await game.press('ArrowUp')
  await audio.sounds()
  await audio.runsFor(1)
  const after = (await audio.takeNotes()).slice(0, 5)
  expect(before.join()).toContain(after.join())
  expect(after).not.toEqual(before.slice(0, 5))
})

test('a gamepad starts it too, and it rests while the window is inactive', async ({ game }) => {
  const audio = await listenTo(game.page)
  await (await plugIn(game.page)).press('a')
  await audio.sounds()
  const tell = (event) =>
    game.app.evaluate(
      async ({ BrowserWindow }, event) => void setImmediate(() => BrowserWindow.getAllWindows()[0].emit(event)),
      event,
    )
  await tell('blur')
  await audio.suspends()
  await tell('focus')
  await audio.sounds()
})

test('it rests after an idle minute, until the next input', async ({ game }) => {
  const audio = await listenTo(game.page)
  await game.page.clock.install()
  await game.press('Shift')
  await audio.sounds()
  await game.page.clock.fastForward(40_000)
  await game.press('Shift')
  await game.page.clock.fastForward(40_000)
  await audio.runsFor(2.5)
  await game.page.clock.fastForward(20_000)
  await audio.suspends()
  await game.page.mouse.move(5, 5)
  await audio.sounds()
})

test('muted, no audio is opened or runs', async ({ game }) => {
  const audio = await listenTo(game.page)
  await game.set({ muted: true })
  await game.newGame({ rules: 'wrap', level: 1 })
  await game.press('ArrowUp')
  await game.reaches(2)
  expect(await audio.states()).toEqual([])
  await game.press('m')
  await audio.sounds()
  await game.press('m')
  await audio.suspends()
  await game.press('ArrowLeft')
  await game.sees({ snakes: [{ heading: 'left' }] })
  expect(await audio.states()).toEqual(['suspended'])
})

test('the music has a volume of its own', async ({ game }) => {
  const audio = await listenTo(game.page)
  await game.set({ volume: 0, musicVolume: 100 })
  await game.press('Shift')
  await audio.sounds()
  await game.set({ musicVolume: 1 })
  await expect.poll(audio.level).toBeLessThan(0.001)
  expect(await audio.states()).toEqual(['running'])
  await game.set({ musicVolume: 0 })
  await audio.suspends()
})

test('a restart keeps the piece going, and another world brings its own', async ({ game }) => {
  const audio = await listenTo(game.page)
  await game.set({ volume: 0 })
  await game.send({ type: 'playStage', id: '1-1' })
  await game.sees({ trial: { id: '1-1' } })
  await game.press('Shift')
  await audio.sounds()
  // A piece makes its panners when it begins.
  expect(await audio.takePans()).not.toEqual([])
  await game.send({ type: 'playAgain' })
  await game.send({ type: 'playStage', id: '1-2' })
  await game.sees({ trial: { id: '1-2' } })
  expect(await audio.takePans()).toEqual([])
  await game.send({ type: 'playStage', id: '2-1' })
  await expect.poll(audio.takePans).not.toEqual([])
  await audio.runsFor(3)
  await audio.sounds()
})

test('without music, a meal sounds where it is eaten, and the audio rests afterwards', async ({ game }) => {
  const audio = await listenTo(game.page)
  await game.set({ musicVolume: 0 })
  const { foods, width } = await game.newGame({ level: 1, seed: seedWithFoodAt({}, -30) })
  await game.press('Shift')
  expect(await audio.states()).toEqual([])
  await stepThrough(game.page, 'U')
  await audio.runs()
  await audio.suspends()
  const pan = expect.closeTo(0.7 * ((2 * (foods[0] % width)) / (width - 1) - 1))
  // The turn's, and the meal's.
  expect((await audio.takePans()).slice(0, 2)).toEqual([pan, pan])
  expect((await audio.takeNotes()).length).toBeGreaterThanOrEqual(4)
})

test("a cleared stage's stars ring from left to right", async ({ game }) => {
  const audio = await listenTo(game.page)
  await game.set({ musicVolume: 0 })
  await game.send({ type: 'playStage', id: 'p-1' })
  await game.sees({ trial: { id: 'p-1' } })
  await game.press('Shift')
  await stepThrough(game.page, PROOFS['p-1'][0])
  // A sound starts once its samples are made, so on a busy machine a step's may come among the stars'.
  const pans: string[] = []
  await expect
    .poll(async () => {
      pans.push(...(await audio.takePans()).map((pan) => pan.toFixed(2)))
      return pans.join(' ')
    })
    .toMatch(/-0\.30 (.+ )?0\.00 (.+ )?0\.30/)
})

test('menus answer: a panel, a move of the focus, and a stage that is locked', async ({ game }) => {
  const audio = await listenTo(game.page)
  await game.set({ musicVolume: 0 })
  await game.send({ type: 'finishCutscene', cutscene: 'opening' })
  await game.press('Shift')
  async function notesAfter(act) {
    await act()
    await audio.runs()
    await audio.suspends()
    return audio.takeNotes()
  }
  expect(await notesAfter(() => game.open('journey'))).toHaveLength(3)
  expect(await notesAfter(() => game.press('Tab'))).toHaveLength(1)
  const locked = game.page.locator('dialog [aria-disabled="true"]').first()
  expect(await notesAfter(() => locked.click({ force: true }))).toHaveLength(4)
})

test('every piece and effect is within its limits', { tag: '@sweep' }, async ({ display }) => {
  test.slow()
  const sounds = await renderAll(display, false)
  expect(sounds.map(({ name }) => name)).toEqual(expect.arrayContaining(['music-home', 'effect-ate', 'pile-up']))
  expect(brokenLimits(sounds)).toEqual([])
})
