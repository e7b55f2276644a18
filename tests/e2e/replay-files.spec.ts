import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { serialise } from '../../shared/formats/format'
import { REPLAY_FORMAT } from '../../shared/formats/replay'
import { drop } from '../support/drop'
import { expect, test } from '../support/fixtures'
import { spiralRun } from '../support/recordings'

const { recording, game: ending } = spiralRun(10, ({ steps }) => steps === 400)
const text = serialise(REPLAY_FORMAT, recording)
const OPENED = { replay: { length: 400, finalScore: ending.snakes[0].score } }

function fileIn(folder, name, content) {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

test('a replay named on the command line opens, is worked by keys, and can be raced', async ({
  launch,
  dataFolder,
}) => {
  const asNotepadSavesIt = `\uFEFF${JSON.stringify({ ...JSON.parse(text), score: 9999 }, null, 4).replaceAll('\n', '\r\n')}`
  const game = await launch({ args: [fileIn(dataFolder, 'ván hay.snake', asNotepadSavesIt)] })
  await game.sees({ phase: 'playing', ...OPENED })
  await game.press('Space', 'Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft')
  await game.sees({ phase: 'paused', steps: 2 })
  await game.page.getByRole('slider').fill('250')
  await game.sees({ steps: 250 })
  await game.press('+', '+', '+', '+', 'Space')
  await game.sees({ phase: 'over', steps: 400, replay: { speed: 16 } })
  await expect(game.page.locator('.scores b').first()).toHaveText(String(OPENED.replay.finalScore))
  await game.press('ControlOrMeta+g')
  await game.sees({ phase: 'ready', setup: recording.setup, ghost: { score: 3 } })
  expect((await game.records()).entries).toEqual([])
})

test('a replay opens in a running app, by a second start or a drop, and the game waits behind it', async ({
  game,
  dataFolder,
}) => {
  const file = fileIn(dataFolder, 'a.snake', text)
  await game.newGame({ level: 1 })
  await game.press('ArrowUp', 'p')
  const before = await game.sees({ phase: 'paused' })
  for (const open of [() => game.startAgain(pathToFileURL(file).href), () => drop(game.page, file)]) {
    await open()
    await game.sees(OPENED)
    await game.press('Escape')
    await game.sees({ ...before, events: [] })
  }
})

test('a game is saved to a file and opened from the menu, even with no Documents folder', async ({
  game,
  dataFolder,
}) => {
  const file = join(dataFolder, 'mine.snake')
  await game.app.evaluate(async ({ app, dialog }, file) => {
    const getPath = app.getPath.bind(app)
    app.getPath = (name) => getPath(name === 'documents' ? ('missing' as never) : name)
    // As Linux's dialog answers when the name is typed without its extension.
    dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath: file.replace(/\.snake$/, '') })
    dialog.showOpenDialog = (_, options?) =>
      Promise.resolve({ canceled: false, filePaths: [`${options.defaultPath}/mine.snake`] })
  }, file)
  const { setup } = await game.newGame({ level: 1 })
  await game.press('ArrowUp', 'p', 'ControlOrMeta+s', 'ControlOrMeta+o')
  const { replay } = await game.sees({ setup, replay: expect.anything() })
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
    format: 3,
    setup,
    moves: ['U'.repeat(replay!.length)],
    levels: [],
  })
})

test('a bad replay gets one sentence that names the cause, and leaves the game alone', async ({ game, dataFolder }) => {
  const before = await game.view()
  for (const [content, cause] of [
    [text.slice(0, 200), 'it is cut off before its end'],
    ['<html>', 'it is not JSON text in UTF-8'],
    [text.replace('"format":3', '"format":4'), 'it is from a newer GreedSnake'],
    [text.replace('RRR', 'RRL'), 'its move at step 3 is impossible'],
    [text.padEnd(17e6), 'it is larger than 16 MB'],
  ]) {
    await drop(game.page, fileIn(dataFolder, '&amp; {pause}.snake', content))
    await expect(game.page.getByRole('alert').locator('p')).toHaveText(
      `&amp; {pause}.snake cannot be opened, because ${cause}.`,
    )
    await game.press('Escape')
    await expect(game.page.getByRole('alert')).toBeHidden()
  }
  expect(await game.view()).toEqual(before)
})

test('a very long replay shows how far it has loaded, and Esc cancels it', async ({ launch, dataFolder }) => {
  const setup = { ...recording.setup, width: 120, height: 120 }
  const moves = [`${'R'.repeat(119)}D`.repeat(41_000)]
  const game = await launch()
  await drop(game.page, fileIn(dataFolder, 'long.snake', serialise(REPLAY_FORMAT, { setup, moves, levels: [] })))
  // From inside the page, so that the key comes while the card is there, however fast the machine.
  await game.page.waitForFunction(
    () =>
      document.querySelector('progress') &&
      !dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', code: 'Escape', cancelable: true })),
  )
  await expect(game.page.getByRole('progressbar')).toBeHidden()
  expect(await game.view()).toMatchObject({ phase: 'ready', loading: undefined })
})
