import { fitBoard } from '../../renderer/board/layout'
import { day as theme } from '../../shared/themes/day'
import { expect, test } from '../support/fixtures'
import { seedWithFoodAt } from '../support/game-page'

const [skin] = theme.skins
const SMALL = { width: 10, height: 10 }

test('the first launch shows Classic 30×30 at level 4, waiting for a key', async ({ game }) => {
  await game.sees({ phase: 'ready', steps: 0, level: 4, width: 30, height: 30, setup: { rules: 'classic' } })
  await expect(game.page.locator('.prompt')).toContainText('Press ↑←↓ to start')
  // A small screen zooms the page out, and the canvas keeps to whole device pixels.
  const side = expect.closeTo(624, -0.5)
  expect(await game.page.locator('canvas').boundingBox()).toMatchObject({ width: side, height: side })
  // The first seed is random, and food beside the head would open its mouth.
  const view = await game.newGame({ seed: seedWithFoodAt({}, -300) })
  const { cells } = view.snakes[0]
  await expect.poll(() => game.colourAt(view.foods[0], 0.25, 0.65)).toBe(theme.food)
  await expect.poll(() => game.colourAt(cells[0], 0.95, 0.55)).toBe(skin.head)
  expect(await game.colourAt(cells[1], 0.25, 0.65)).toBe(skin.body)

  expect(theme.ground).toContain(await game.colourAt(cells[9] + 2, 0.05, 0.05))
})

test('eating scores, grows the snake and serves new food', async ({ game }) => {
  const before = await game.newGame({ level: 1, seed: seedWithFoodAt({}, -30) })
  const view = await game.playTo(1, 'ArrowUp')
  await expect(game.page.locator('.scores b').first()).toHaveText('21')
  expect(view.snakes[0].cells).toHaveLength(11)
  expect(view.foods).not.toEqual(before.foods)
  await expect.poll(() => game.colourAt(view.foods[0], 0.25, 0.65)).toBe(theme.food)
})

test('two keys inside one step make a U-turn', async ({ game }) => {
  await game.newGame({ seed: seedWithFoodAt({}, -300) })
  await game.holdAt(1)
  await game.press('w', 'a', 's')
  await game.sees({ steps: 1, snakes: [{ gaze: 'down' }] })
  await game.holdAt(3)
  const third = await game.sees({ steps: 3 })
  expect(third.snakes[0]).toMatchObject({ alive: true, heading: 'down' })
  expect(third.snakes[0].cells.slice(0, 4)).toEqual([464, 434, 435, 465])
})

test('the speed keys move one level each', async ({ game }) => {
  await game.newGame({})
  await game.press('PageUp', '+', 'NumpadAdd')
  await game.sees({ level: 7 })
  await game.press('PageDown', '-')
  await expect(game.page.getByLabel('Speed', { exact: true })).toHaveValue('5')
})

test('Space pauses and resumes with a cue; R starts over only when paused, Ctrl+N always', async ({ game }) => {
  const { setup } = await game.newGame({ rules: 'wrap' })
  await game.press('ArrowUp', 'r', 'Space')
  await game.sees({ phase: 'paused', setup })
  await expect(game.page.locator('.prompt')).toContainText('Paused')
  await game.press('Space')
  await expect.poll(async () => (await game.views()).some((view) => view.resuming)).toBe(true)
  await game.sees({ phase: 'playing', resuming: false })
  await game.press('ControlOrMeta+n')
  await game.sees({ phase: 'ready' })
  await game.press('ArrowUp', 'p')
  await game.sees({ phase: 'paused' })
  await game.press('r')
  await game.sees({ phase: 'ready' })
})

test('in Wrap the snake comes in at the opposite edge', async ({ game }) => {
  await game.newGame({ rules: 'wrap', ...SMALL, seed: seedWithFoodAt({ rules: 'wrap', ...SMALL }, -30) })
  expect(await game.playTo(5, 'ArrowRight')).toMatchObject({ snakes: [{ cells: [51, 50, 59] }] })
  for (const [cell, x] of [
    [50, 0.05],
    [59, 0.95],
  ])
    await expect.poll(async () => parseInt((await game.colourAt(cell, x)).slice(1, 3), 16)).toBeLessThan(0x20)
})

test('a death is told in a native dialog, and R plays again after Close', async ({ game }) => {
  const dialogs = await game.recordDialogs()
  await game.newGame({ ...SMALL, level: 10, seed: seedWithFoodAt(SMALL, -10) })
  await game.press('ArrowUp')
  const { snakes } = await game.sees({ phase: 'over', snakes: [{ alive: false }] })
  await expect
    .poll(dialogs)
    .toMatchObject([{ type: 'info', title: 'Game Over', message: 'GAME OVER', defaultId: 0, icon: expect.anything() }])
  expect(JSON.stringify(await dialogs())).toMatch(
    new RegExp(`You hit the wall.*Score: ${snakes[0].score}.*Length \\d+ · Time 0:00"`),
  )
  await expect(game.page.locator('.controls')).toContainText('Play againR')
  await game.press('r')
  await game.sees({ phase: 'ready', ...SMALL })
})

test('a held mouse starts the game and leads the snake, and leaves a pause alone', async ({ game }) => {
  const { mouse } = game.page
  await game.newGame({ ...SMALL, rules: 'wrap', level: 3, twists: ['peaceful'], seed: 1 })
  const { x, y, width } = (await game.page.locator('canvas').boundingBox())!
  const { cell, left, top } = fitBoard(SMALL, width)
  const pointAt = (column, row) => mouse.move(x + left + (column + 0.5) * cell, y + top + (row + 0.5) * cell)
  const visits = (cell) =>
    game.page.waitForFunction((cell) => window.views.at(-1)!.snakes[0].cells.includes(cell), cell)
  await pointAt(7, 2)
  await mouse.down()
  await visits(27)
  await pointAt(2, 7)
  await visits(72)

  await game.press('Space')
  const { steps } = await game.sees({ phase: 'paused' })
  await pointAt(7, 7)
  await mouse.up()
  await game.press('+')
  await game.sees({ level: 4, phase: 'paused', steps })
})

test('a control that was clicked leaves the keys to the snake; one reached with Tab keeps them', async ({ game }) => {
  const speed = game.page.getByLabel('Speed', { exact: true })
  await game.newGame({ rules: 'wrap' })
  await game.press('ArrowUp', 'Space')
  await game.page.getByRole('button', { name: 'Mute' }).click()
  await game.press('ArrowUp', 'Space')
  await game.sees({ phase: 'paused' })
  await speed.focus()
  await game.press('ArrowLeft')
  await game.sees({ phase: 'playing', level: 4 })

  await game.press('p')
  await game.sees({ phase: 'paused' })
  await speed.focus()
  await game.press('Tab', 'Shift+Tab')
  await expect(speed).toBeFocused()
  // The snake's ArrowDown would resume the game.
  await game.press('ArrowDown')
  await game.sees({ level: 5, phase: 'paused' })
  await game.page.getByRole('button', { name: 'New Game' }).focus()
  await game.press('Enter')
  await game.sees({ phase: 'ready' })
  await game.press('ArrowUp', 'Space')
  await game.sees({ phase: 'paused' })
})

test('while the dialog is due or open, no card repeats it and no key is offered; no card follows it', async ({
  game,
}) => {
  await game.newGame({ ...SMALL, level: 10 })
  const offered = await game.page.evaluateHandle(() => {
    const offered: string[] = []
    new MutationObserver(() => {
      if (window.views.at(-1)!.phase === 'over')
        offered.push(...[...document.querySelectorAll('kbd, .prompt')].map((element) => element.textContent))
    }).observe(document.body, { subtree: true, childList: true })
    return offered
  })
  await game.press('ArrowUp')
  await expect.poll(game.profile).toMatchObject({ desktop: { dialog: 'open' } })
  expect(await offered.jsonValue()).toEqual([])
  await game.send({ type: 'closeDialog' })
  await expect(game.page.locator('.side button span')).toContainText(['Play again', 'Rewind', 'Watch', 'Home'])
  await expect(game.page.locator('.card')).toHaveCount(0)
})

test('with the results on the board no dialog opens, and only a best that was beaten is praised', async ({ game }) => {
  const dialogs = await game.recordDialogs()
  const card = game.page.locator('.card')
  await game.set({ results: 'board' })
  for (const [rows, headline] of [
    [5, 'You hit the wall.'],
    [1, /^New record, by/],
  ] as const) {
    await game.newGame({ ...SMALL, level: 10, seed: seedWithFoodAt(SMALL, -10 * rows) })
    await game.press('ArrowUp')
    await expect(card.locator('strong')).toHaveText(headline)
    await expect(card.locator('.final-score svg')).toHaveCount(Number(rows === 1))
  }
  await game.press('Enter')
  await game.sees({ phase: 'ready' })
  expect([await dialogs(), (await game.profile()).desktop.dialog]).toEqual([[], undefined])
})

test('in play the only button is the pause, and the rest are behind it', async ({ game }) => {
  await game.newGame({ rules: 'wrap', level: 1, twists: ['ice'] })
  await game.press('ArrowUp')
  await expect(game.page.getByRole('button')).toHaveText(['PauseSpace'])
  await expect(game.page.locator('footer')).toHaveText('')
  await game.page.getByRole('button').click()
  for (const name of ['Resume', 'New Game', 'Home', 'Settings'])
    await expect(game.page.getByRole('button', { name, exact: true })).toBeVisible()
})

test('a step that changes no text touches no DOM', async ({ game }) => {
  await game.newGame({ rules: 'wrap', level: 8, seed: seedWithFoodAt({ rules: 'wrap' }, 40) })
  const changedAt = await game.page.evaluateHandle(() => {
    const steps: number[] = []
    new MutationObserver(() => steps.push(window.views.at(-1)!.steps)).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    })
    return steps
  })
  await game.press('ArrowRight')
  await game.reaches(20)
  expect((await changedAt.jsonValue()).filter((step) => step > 1 && step < 20)).toEqual([])
})

test('with two keys, left and right turn the snake to its own sides', async ({ game }) => {
  await game.set({ steering: 'turns' })
  await game.newGame({ rules: 'wrap', level: 1 })
  await expect(game.page.locator('footer')).toContainText(/^\s*←→ steer/)
  await game.holdAt(1)
  await game.press('ArrowLeft', 'ArrowLeft', 'd')
  await game.holdAt(3)
  await game.reaches(3)
  const headings = new Map((await game.views()).map(({ steps, snakes }) => [steps, snakes[0].heading]))
  expect([1, 2, 3].map((steps) => headings.get(steps))).toEqual(['up', 'left', 'up'])
})

test('Enter starts, resumes and plays again', async ({ game }) => {
  await game.recordDialogs()
  await game.press('Enter', 'p')
  await game.sees({ phase: 'paused', isHome: false })
  await game.send({ type: 'setLevel', level: 10 })
  await game.press('Enter')
  await game.page.getByRole('button', { name: 'Play again' }).waitFor()
  await game.press('Enter')
  await game.sees({ phase: 'ready' })
})
