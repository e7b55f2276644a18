import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { toCode } from '../../electron/storage/share-code'
import { serialise } from '../../shared/formats/format'
import { SNAKE_FILE_FORMAT } from '../../shared/formats/sharing'
import { BUILT_IN } from '../../shared/stages/built-in'
import { PROOFS } from '../stages/checks'
import { expect, test } from '../support/fixtures'
import { clippedTexts } from '../support/layout'
import { inScratchFolder } from '../support/scratch'

const NAME = '{pause} <b>🐍</b> שלום'

test('a stage is made with the mouse, cleared and copied, and a friend pastes it and wins', async ({
  game,
  launch,
}) => {
  const { page } = game
  const pick = (name) => page.getByRole('button', { name, exact: true }).click()
  await page.locator('.tile.workshop').click()
  await pick('New stage')
  const board = (await page.locator('.sheet [role=application]').boundingBox())!
  async function drag(cells, button: 'left' | 'right' = 'left') {
    for (const [index, [x, y]] of cells.entries()) {
      await page.mouse.move(board.x + ((x + 0.5) * board.width) / 14, board.y + ((y + 0.5) * board.height) / 12)
      if (index === 0) await page.mouse.down({ button })
    }
    await page.mouse.up({ button })
  }
  const middleRow = async () => (await game.collection())[0].stage.rows[5]

  await pick('Food')
  await drag([
    [9, 5],
    [11, 5],
  ])
  await drag([[10, 5]], 'right')
  await pick('Wall')
  await drag([
    [6, 0],
    [6, 11],
  ])
  await expect(page.locator('.problem-label')).toHaveText('This food is out of reach.')
  await game.press('ControlOrMeta+z')
  await expect.poll(middleRow).toBe('.>>A.....*.*..')
  await page.getByRole('textbox').fill(NAME)
  await pick('Try it')
  await game.sees({ phase: 'ready', panel: undefined })
  await game.press('ArrowRight')
  await pick('Copy Code')
  await expect(page.getByRole('alert')).toContainText('The code is copied.')
  const code = await game.app.evaluate(async ({ clipboard }) => clipboard.readText())

  await inScratchFolder(async (dataFolder) => {
    const friend = await launch({ dataFolder })
    await friend.app.evaluate(async ({ clipboard }, text) => clipboard.writeText(text), `Try this! "${code}" :)`)
    await friend.press('ControlOrMeta+v')
    await expect(friend.page.locator('.heading h2')).toHaveText(NAME)
    await friend.press('ArrowRight')
    await friend.sees({ outcome: { type: 'won' } })
    await friend.quit()
  })
})

test('a puzzle is drawn by keyboard alone and solved, typing takes no key from the game, and the draft outlives a kill', async ({
  launch,
}) => {
  const game = await launch()
  await game.send({ type: 'newStage' })
  await expect(game.page.locator('.sheet [role=application]')).toBeFocused()
  await game.press('ArrowDown', 'Shift+ArrowRight', 'PageDown', 'PageDown', 'ArrowUp', 'Space')
  await game.page.getByRole('textbox').pressSequentially('he ')
  await game.page.getByRole('tab', { name: 'Rules' }).press('Enter')
  await game.page.getByRole('combobox', { name: 'Kind of stage' }).press('ArrowDown')
  await game.page.getByRole('button', { name: 'Solve', exact: true }).press('Enter')
  await expect(game.page.locator('.verdict')).toContainText('has 7 steps. Very easy')
  await game.press('e')
  await game.sees({ panel: undefined, stage: { pace: 'turns' } })
  await game.press('ArrowUp', 'e')
  await game.sees({ panel: 'workshop', editing: { lastTry: [73, 59] } })
  await game.kill()

  const [{ stage }] = await (await launch()).collection()
  expect([stage.name.includes('he '), ...stage.rows.slice(0, 2)]).toEqual([true, '.*............', '##............'])
})

test('a page that crashes in the editor comes back to the draft', async ({ spawn }) => {
  const game = await spawn()
  await game.page.locator('.tile.workshop').click()
  await game.page.getByRole('button', { name: 'New stage', exact: true }).click()
  await expect(game.page.locator('.sheet [role=application]')).toBeVisible()
  await expect.poll(game.collection).toHaveLength(1)
  const drafts = await game.collection()
  const again = await game.crashPage()
  await expect(again.page.locator('.sheet [role=application]')).toBeVisible()
  expect(await again.collection()).toEqual(drafts)
})

test('a stage saved as a file opens from the command line, and a name of 500 characters breaks no screen', async ({
  launch,
  dataFolder,
}) => {
  const game = await launch()
  const stage = { ...BUILT_IN.get('p-1')!, name: `../{a}${'W'.repeat(494)}` }
  await game.send({ type: 'openCode', text: toCode(serialise(SNAKE_FILE_FORMAT, { stage, proof: PROOFS['p-1'] })) })
  const { trial } = await game.sees({ stage: { name: stage.name } })
  await game.app.evaluate(async ({ dialog }, folder) => {
    dialog.showSaveDialog = (_window, options?) =>
      Promise.resolve({ canceled: false, filePath: `${folder}/${options.defaultPath.split(/[\\/]/).at(-1)}` })
  }, dataFolder)
  await game.press('ArrowRight')
  for (const command of [{ type: 'pause' }, { type: 'goHome' }, { type: 'showPanel', panel: 'workshop' }]) {
    await game.send(command)
    await game.page.getByText(stage.name).first().waitFor()
    expect(await clippedTexts(game.page), command.type).toEqual([])
  }
  await game.page.getByRole('button', { name: 'Save as a file…' }).click()
  await expect(game.page.getByRole('alert')).toContainText('The stage is saved')
  await game.send({ type: 'deleteStage', id: trial!.id })
  await game.quit()

  const saved = readdirSync(dataFolder).find((name) => name.endsWith('.snake'))!
  expect(saved).toMatch(/^GreedSnake-[\w-]{1,45}\.snake$/)
  const again = await launch({ args: [join(dataFolder, saved)] })
  await again.sees({ phase: 'paused', steps: 1, trial })
})
