// In the editor each key and each finger has one owner.
import { expect, test } from '../support/fixtures'
import { touchScreenOf } from '../support/touch'

async function openEditor(game) {
  await game.send({ type: 'newStage' })
  await expect(game.page.locator('.sheet [role=application]')).toBeFocused()
  const board = (await game.page.locator('.sheet [role=application]').boundingBox())!
  const stage = async () => (await game.collection())[0].stage
  return {
    name: game.page.getByRole('textbox'),
    stage,
    at: (x, y) => [board.x + ((x + 0.5) * board.width) / 14, board.y + ((y + 0.5) * board.height) / 12] as const,
    hasWalls: (count) => expect.poll(async () => (await stage()).rows.join('').split('#').length - 1).toBe(count),
  }
}

test('undo takes back lines and never the name, and ends a stroke that is under way', async ({ game }) => {
  const { mouse } = game.page
  const { name, stage, at, hasWalls } = await openEditor(game)
  await name.clear()
  await name.pressSequentially('Maze')
  async function beginLine(y) {
    await mouse.move(...at(1, y))
    await mouse.down()
    await mouse.move(...at(5, y))
  }
  for (const y of [0, 1]) {
    await beginLine(y)
    await mouse.up()
  }
  await hasWalls(10)
  await game.press('ControlOrMeta+z', 'ControlOrMeta+z')
  await hasWalls(0)
  await expect(name).toHaveValue('Maze')

  await game.press('ControlOrMeta+Shift+z')
  await beginLine(2)
  await hasWalls(10)
  await game.press('ControlOrMeta+z', 'ControlOrMeta+z')
  await mouse.move(...at(9, 2))
  await mouse.up()
  await name.press('End')
  await name.press('!')
  await expect.poll(async () => (await stage()).name).toBe('Maze!')
  await hasWalls(0)
})

test('a finger that rests on the board paints nothing', async ({ game }) => {
  const { at, hasWalls, stage } = await openEditor(game)
  const touch = await touchScreenOf(game.page)
  await touch(at(12, 10))
  for (const x of [1, 2, 3, 4, 5]) await touch(at(12, 10), at(x, 1))
  await touch()
  await hasWalls(5)
  expect((await stage()).rows[1]).toBe('.#####........')
})

test('Esc during a composition is the input method’s, and what was half typed is not stored', async ({ game }) => {
  const { name, stage } = await openEditor(game)
  await name.fill('Hồ ')
  const devtools = await game.page.context().newCDPSession(game.page)
  const compose = (text) => devtools.send('Input.imeSetComposition', { text, selectionStart: 0, selectionEnd: 0 })
  await compose('ni')
  await game.press('Escape')
  await compose('')
  await compose('she')
  await devtools.send('Input.insertText', { text: '蛇' })
  await expect.poll(async () => (await stage()).name).toBe('Hồ 蛇')
  await expect(name).toBeFocused()
})

test('the name has a right-click menu', async ({ game }) => {
  const { name } = await openEditor(game)
  const shown = await game.app.evaluateHandle(async ({ Menu }) => {
    const labels: string[] = []
    Menu.prototype.popup = function (this: Electron.Menu) {
      labels.push(...this.items.map(({ label }) => label))
    }
    return labels
  })
  await name.click({ button: 'right' })
  await expect.poll(() => shown.evaluate(async (labels) => labels)).toEqual(expect.arrayContaining(['Copy', 'Paste']))
})
