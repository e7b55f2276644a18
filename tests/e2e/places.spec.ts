import { centreOf } from '../../renderer/board/brush'
import { fitBoard } from '../../renderer/board/layout'
import { CANVAS_SIDE, PAGE } from '../../shared/contract/page-size'
import { SCENERIES } from '../../shared/rules/stage-format/stage'
import { themeFor } from '../../shared/themes'
import { colourAt } from '../support/board-colours'
import { boardThreadOf } from '../support/board-thread'
import { expect, test } from '../support/fixtures'
import { holdPage, seedWithFoodAt } from '../support/game-page'

test('each place has a landscape of its own by day and by night, and the plain themes have none', async ({ game }) => {
  const landscape = game.page.locator('.landscape')
  const pictures = new Set<string>()
  for (const [world, place] of ['garden', ...SCENERIES].entries()) {
    await (world ? game.send({ type: 'playStage', id: `${world}-1` }) : game.newGame({ seed: 1 }))
    await expect(landscape).toHaveAttribute('data-place', place)
    for (const theme of ['night', 'day'] as const) {
      await game.set({ theme })
      await expect(game.page.locator('html')).toHaveCSS('color-scheme', themeFor(theme, false).scheme)
      await expect.poll(async () => pictures.has(await landscape.innerHTML())).toBe(false)
      pictures.add(await landscape.innerHTML())
    }
  }
  expect(await landscape.boundingBox()).toMatchObject(PAGE)
  await expect(game.page.locator('canvas')).toHaveCount(1)
  for (const theme of ['swing', 'buttons', 'lcd', 'contrast']) {
    await game.set({ theme })
    await expect(landscape).toHaveCount(0)
    await game.set({ theme: 'day' })
    await expect(landscape).toHaveCount(1)
  }
})

test('in play the page is painted again for its numbers, and the landscape is not', async ({ game }) => {
  await game.newGame({ rules: 'wrap', level: 8, sprint: 100, seed: seedWithFoodAt({ rules: 'wrap' }, -300) })
  await game.page
    .locator('.landscape')
    .evaluate((landscape) => Promise.all(landscape.getAnimations().map(({ finished }) => finished)))
  const devtools = await game.page.context().newCDPSession(game.page)
  const { root } = await devtools.send('DOM.getDocument')
  const { nodeId } = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector: '.landscape' })
  const { node } = await devtools.send('DOM.describeNode', { nodeId })
  const layerIds = new Set<string>()
  const painted: string[] = []
  devtools.on('LayerTree.layerTreeDidChange', ({ layers = [] }) => {
    for (const { layerId, backendNodeId } of layers) if (backendNodeId === node.backendNodeId) layerIds.add(layerId)
  })
  await devtools.send('LayerTree.enable')
  await game.press('ArrowUp')
  await game.reaches(2)
  devtools.on('LayerTree.layerPainted', ({ layerId }) => painted.push(layerId))
  // The first report may still hold the landscape's first painting.
  await expect.poll(() => painted.length).toBeGreaterThan(0)
  const { steps } = await game.view()
  painted.length = 0
  await game.reaches(steps + 40)
  expect(layerIds.size).toBe(1)
  expect(painted.length).toBeGreaterThan(0)
  expect(painted.filter((id) => layerIds.has(id))).toEqual([])
})

for (const rules of ['classic', 'wrap']) {
  test(`in ${rules}, an apple on the top row keeps its leaf, which overhangs the frame`, async ({ game }) => {
    const board = { rules, width: 17, height: 15 }
    const [head] = (await game.newGame({ ...board, seed: 1 })).snakes[0].cells
    async function serveAt(cell) {
      await game.newGame({ ...board, seed: seedWithFoodAt(board, cell - head) })
      await expect.poll(() => colourAt(game.page, cell, 0.25, 0.65)).toBe(themeFor('day', false).food)
    }
    const overTopRow = () => colourAt(game.page, 3, 0.75, -0.07)
    await serveAt(40)
    const bare = await overTopRow()
    await serveAt(3)
    await expect.poll(overTopRow).not.toBe(bare)
  })
}

test('a click is measured from the cells, not from the frame', async ({ game }) => {
  const board = { width: 17, height: 15 }
  const [head] = (await game.newGame({ ...board, level: 1, seed: 1 })).snakes[0].cells
  const { cell, left, top } = fitBoard(board, CANVAS_SIDE)
  const canvas = (await game.page.locator('.board canvas').boundingBox())!
  const centre = centreOf({ ...board, wraps: false }, head)
  await game.page.mouse.click(canvas.x + left + cell * centre.x, canvas.y + top + cell * (centre.y - 0.2))
  await game.sees({ phase: 'playing', snakes: [{ heading: 'up' }] })
})

test('the board has Nunito, and reads its Vietnamese letters only for that language', async ({ game }) => {
  const board = await boardThreadOf(game.page)
  await holdPage(game.page)
  const loaded = () => board.evaluate('[...fonts].filter(({ status }) => status === "loaded").length')
  await expect.poll(loaded).toBe(1)
  await game.set({ language: 'vi' })
  await expect.poll(loaded).toBe(2)
})
