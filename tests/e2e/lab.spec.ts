import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { en } from '../../shared/messages/lab/en'
import { LESSON_TEXTS } from '../../shared/messages/lessons'
import { faultSentence } from '../../shared/wording/bots'
import { expect, test } from '../support/fixtures'

const { starter, solution } = LESSON_TEXTS.en.border

const botThat = (...lines: string[]) => ['export function move(gameState) {', ...lines, '}'].join('\n')

const latestSource = async (game) => (await game.lab()).bots[0]?.source

/** Opens a new bot, and waits until its editor has the keys. */
async function openNew(game, source, name?) {
  await game.send({ type: 'newBot', source, name })
  await game.page.locator('.cm-focused').waitFor()
}

test('the first lesson is failed, typed and passed by keyboard alone, and nothing of the Lab loads before it is opened', async ({
  game,
}) => {
  const { page } = game
  const devtools = await page.context().newCDPSession(page)
  const scripts: string[] = []
  devtools.on('Debugger.scriptParsed', ({ url }) => scripts.push(url))
  await devtools.send('Debugger.enable')
  const labFiles = async () =>
    [...scripts, ...(await page.evaluate(() => [...document.styleSheets].map(({ href }) => href)))].filter((url) =>
      /\/(lab|codemirror)-/.test(url),
    )
  expect(scripts).toContainEqual(expect.stringContaining('/overlays-'))
  expect(await labFiles()).toEqual([])

  await game.press('0')
  await expect(page.locator('.lesson-path button').first()).toBeFocused()
  expect(await labFiles()).toHaveLength(3)
  await game.press('Enter')
  await page.locator('.cm-focused').waitFor()
  const solutionButton = page.getByRole('button', { name: en.lessons.solution })
  await expect(solutionButton).toBeDisabled()

  await game.press('ControlOrMeta+Enter')
  await expect(page.locator('.lab-verdict')).toContainText(en.verdict.failed)
  await expect(page.locator('.lab-readout')).toContainText(en.stepper.wentWrong)
  const { result, bots } = await game.lab()
  await expect(page.getByRole('slider')).toHaveValue(String(result.game.recording.moves[0].length - 1))
  expect(bots[0].source).toBe(starter)

  const lines = solution.split('\n').flatMap((line) => line.replace(/\/\/.*/, '').trim() || [])
  await game.press('ControlOrMeta+a')
  await page.keyboard.type(lines.join('\n'))
  await game.press('ControlOrMeta+Enter')
  await expect(page.locator('.lab-verdict')).toContainText(en.verdict.passed)
  const typed = await latestSource(game)
  expect(typed.split('\n').map((line) => line.trim())).toEqual(lines)

  await solutionButton.press('Enter')
  await expect(page.getByRole('textbox', { name: en.lessons.solution })).toBeFocused()
  await game.press('x', 'Escape')
  await expect(page.locator('.run')).toBeFocused()
  await page.getByRole('button', { name: en.lessons.myCode }).press('Enter')
  await page.getByRole('button', { name: en.lessons.startAgain }).press('Enter')
  await expect.poll(() => latestSource(game)).toBe(starter)
  await page.getByRole('button', { name: en.lessons.undoStartAgain }).press('Enter')
  await expect.poll(() => latestSource(game)).toBe(typed)

  await game.press('Escape')
  await expect(page.locator('.lesson-path button').nth(1)).toBeFocused()
  await expect(page.getByRole('img', { name: en.lessons.passed })).toHaveCount(1)

  await page.locator('.lesson-path button').first().press('Enter')
  await page.getByRole('button', { name: en.lessons.keep }).press('Enter')
  await expect(page.locator('.lab-bar input')).toHaveValue(LESSON_TEXTS.en.border.name)
  const sources = (await game.lab()).bots.map(({ source, isDeleted }) => (isDeleted ? { inBin: source } : source))
  expect(sources).toEqual([typed, typed, { inBin: typed }])
})

test('a beginner’s mistake is named on its line, and can be mended under its mark', async ({ game }) => {
  const { page } = game
  const id = 'lesson-border'
  await game.send({ type: 'changeBot', id, source: starter.replace("'up'", 'right') })
  await game.send({ type: 'runBot', id })
  await expect(page.locator('.lab-verdict')).toContainText("needs quotes round it, like this: 'right'")
  await page.locator('.cm-faultLine').click({ position: { x: 400, y: 8 } })
  await game.press('End', 'ArrowLeft', 'ArrowLeft', "'", ...Array<string>(6).fill('ArrowLeft'), "'")
  await expect.poll(() => latestSource(game)).toBe(starter.replace("'up'", "'right'"))
  await expect(page.getByRole('listbox')).toBeHidden()

  await game.press('Delete', 'R', 'F5')
  await expect(page.locator('.lab-verdict')).toContainText('Line 14: “Right” is no move.')
  await expect(page.locator('.cm-faultLine')).toContainText("'Right'")
})

test('each step shows its state, logs and marks, and an endless loop is marked on its line', async ({ game }) => {
  const { page } = game
  const source = botThat(
    'console.log(`<b>turn ${gameState.turn}</b>`)',
    'if (gameState.turn === 2) while (true) {}',
    "return { move: 'up', marks: gameState.turn === 1 ? [{ x: 0, y: 0, color: 'blue' }] : [] }",
  )
  await openNew(game, source)
  await game.press('F5')
  await expect(page.locator('.cm-faultLine')).toHaveAttribute(
    'data-fault',
    faultSentence('en', { type: 'endless', line: 3 }).replaceAll('`', ''),
  )
  await expect(page.locator('.cm-faultLine')).toContainText('while (true)')

  /** The blue in the middle of the bottom left cell, less the red. */
  const blueness = () =>
    page.locator('.lab-board canvas').evaluate((canvas: HTMLCanvasElement) => {
      const [red, , blue] = canvas.getContext('2d')!.getImageData(0.05 * canvas.width, 0.95 * canvas.height, 1, 1).data
      return blue - red
    })
  for (const step of [2, 1, 0]) {
    await expect(page.locator('.logs pre')).toHaveText(`<b>turn ${step}</b>`)
    await expect(page.locator('.state-tree')).toContainText(`turn: ${step}`)
    expect((await blueness()) > 0).toBe(step === 1)
    await page.getByRole('button', { name: en.stepper.back }).press('Enter')
  }
  await expect(page.locator('.lab-readout')).toContainText("'up'")

  await page.getByRole('button', { name: en.stepper.watch }).press('Enter')
  await game.sees({ replay: { length: 2 } })
  await game.press('Escape')
  await expect(page.locator('.cm-faultLine')).toBeVisible()
})

test('the editor completes the state, marks a syntax error, and keeps every key from the game', async ({ game }) => {
  const { page } = game
  await openNew(game, '')
  const { id } = await game.view()
  await page.keyboard.type('const me = gameState.you\nme.')
  await expect(page.getByRole('listbox').getByRole('option').first()).toHaveText(`head${en.fields.head}`)
  await game.press('Escape')
  await expect(page.getByRole('listbox')).toBeHidden()
  await expect(page.locator('.code-status')).toHaveText(en.editor.onLine(2, en.mistakes.syntax))

  await page.keyboard.type('bo')
  await page.getByRole('option', { name: 'body' }).click()
  await page.keyboard.type(' // h p m 0')
  await game.press('ControlOrMeta+n', 'ControlOrMeta+1', 'ControlOrMeta+s', 'F1')
  await page.keyboard.type('!')
  await expect.poll(() => latestSource(game)).toBe('const me = gameState.you\nme.body // h p m 0!')
  expect(await game.view()).toMatchObject({ id, panel: 'lab' })
  await game.press('ControlOrMeta+a', 'Delete', 'ControlOrMeta+z')
  await expect(page.getByRole('textbox', { name: en.editor.label })).toContainText('me.body')
})

test('a draft survives a kill, and the bin gives it back, with its name as plain text', async ({
  launch,
  dataFolder,
}) => {
  const name = '<img src=x><b>Bold</b>'
  const first = await launch()
  await openNew(first, '', name)
  await first.page.keyboard.type('// Not lost')
  const isStored = () =>
    readdirSync(dataFolder, { recursive: true, encoding: 'utf8' }).some(
      (file) => /bots.*\.json$/.test(file) && readFileSync(join(dataFolder, file), 'utf8').includes('// Not lost'),
    )
  await expect.poll(isStored).toBe(true)
  await first.kill()

  const game = await launch()
  const panel = await game.open('lab')
  await panel.getByRole('button', { name: 'Delete' }).press('Enter')
  await expect(panel.locator('.bot-row')).toHaveCount(0)
  await panel.getByRole('button', { name: 'Bin: 1' }).press('Enter')
  await panel.getByRole('button', { name: 'Bring back' }).press('Enter')
  await expect(panel.locator('button.bot-label .name')).toHaveText(name)
  await panel.getByRole('button', { name: en.bots.rename }).press('Enter')
  await game.page.keyboard.type('Zed\n')
  await panel.getByRole('button', { name: 'Zed' }).press('Enter')
  await expect(panel.getByRole('textbox', { name: en.editor.label })).toHaveText('// Not lost')
})

test('a bot from a file waits to be run, follows that file, and plays the ladder', async ({ game, dataFolder }) => {
  const { page } = game
  const path = join(dataFolder, 'mine.js')
  writeFileSync(path, botThat("return { move: 'up' }"))
  await game.app.evaluate(async ({ dialog }, path) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [path] })
  }, path)
  await (await game.open('lab')).getByRole('button', { name: 'Open a file…' }).press('Enter')
  await expect(page.locator('.lab-verdict')).toContainText(en.verdict.untriedFile)
  const code = page.getByRole('textbox', { name: en.editor.label })
  await expect(code).toHaveAttribute('aria-readonly', 'true')
  writeFileSync(path, botThat("return { move: 'down' }"))
  await expect(code).toContainText("'down'")
  expect((await game.lab()).result).toBeUndefined()

  await page.getByRole('tab', { name: en.tabs.ladder }).press('Enter')
  await page.getByRole('button', { name: en.ladder.run }).press('Enter')
  await expect(page.getByRole('rowheader')).toHaveText(['Weak bot', 'Medium bot', 'Strong bot'])
  await page.getByRole('button', { name: en.editor.unlink }).press('Enter')
  await expect(code).not.toHaveAttribute('aria-readonly')
  await code.press('Space')
  await expect(page.locator('.ladder')).toContainText(en.ladder.old)
})

test('a bot of the player’s own takes a seat in Together, and steers', async ({ game }) => {
  const turning = "return { move: ['up', 'right', 'down', 'left'][Math.floor(gameState.turn / 3) % 4] }"
  await openNew(game, botThat(turning), 'Circler')
  const panel = await game.open('together')
  await game.press('w')
  await panel.getByRole('button', { name: 'Add a bot' }).press('Enter')
  await panel.locator('.seat select').selectOption({ label: 'Circler' })
  await panel.getByRole('button', { name: /^Start/ }).press('Enter')
  await game.sees({ phase: 'ready', setup: { players: ['human', 'own'] } })
  await expect(game.page.locator('.side')).toContainText(['Circler'])

  await game.press('d')
  const headings = async () => new Set((await game.views()).map(({ snakes }) => snakes.at(1)?.heading ?? 'up'))
  await expect.poll(async () => (await headings()).size).toBe(4)
})
