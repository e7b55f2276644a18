import { beaconAt, cuesOf, warningAt } from '../../shared/controls/cues'
import { ARROWS } from '../../shared/controls/keys'
import { DIRECTION_OF } from '../../shared/play/recording'
import { BUILT_IN, puzzlesOf } from '../../shared/stages/built-in'
import { PROOFS } from '../stages/checks'
import { listenTo } from '../support/audio'
import { expect, test } from '../support/fixtures'
import { clippedTexts, settle } from '../support/layout'
import { sizeHeardIn, solutionOf, stageHeardIn } from '../support/listener'
import { plugIn } from '../support/pads'
import { visitEveryScreen } from '../support/screens'

/** Returns the function that presses a key, and gives what a screen reader is then told at once. */
async function screenReaderOn({ page }) {
  const heard = await page.evaluateHandle(() => {
    const heard: string[] = []
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes])
      for (const node of added) if (node.parentElement?.ariaLive === 'assertive') heard.push(node.textContent!)
    }).observe(document.body, { subtree: true, childList: true })
    return heard
  })
  return async (key: string): Promise<string> => {
    await heard.evaluate((heard) => heard.splice(0))
    await page.keyboard.press(key)
    return (await page.waitForFunction((heard) => heard.at(-1), heard)).jsonValue()
  }
}

test('a player who has only the announced text rebuilds three puzzles and solves them', async ({ game }) => {
  const hear = await screenReaderOn(game)
  for (const id of [puzzlesOf('doors')[4], puzzlesOf('crates')[4], puzzlesOf('falling')[4]]) {
    await game.send({ type: 'playStage', id })
    await expect(game.page.locator('.spoken')).toContainText(`${BUILT_IN.get(id)!.name}. `)
    await expect(game.page.getByRole('application', { name: 'Game board' })).toBeFocused()
    const readOut = await hear('F3')
    const { width, height } = sizeHeardIn(readOut)
    const cells: string[] = []
    async function explore(key) {
      for (let heard; (heard = await hear(`Shift+${key}`)) !== 'The edge.';) cells.push(heard)
    }
    for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowRight']) await explore(key)
    for (let row = 0; row < height; row++) {
      if (row > 0) cells.push(await hear('Shift+ArrowDown'))
      await explore(row % 2 ? 'ArrowRight' : 'ArrowLeft')
    }
    expect([new Set(cells).size, (await game.view()).steps]).toEqual([width * height, 0])
    for (const [step, way] of solutionOf(stageHeardIn(readOut, cells)).entries())
      expect(await hear(ARROWS[way])).toMatch(new RegExp(`^Step ${step + 1}, `))
    await expect(game.page.locator('.stage').getByRole('status').first()).toContainText('You win!')
  }
})

test('a refusal is spoken each time, and so are a hint, an undo and the editor’s brush and cells', async ({ game }) => {
  const hear = await screenReaderOn(game)
  await game.send({ type: 'playStage', id: 'p-1' })
  await expect(game.page.locator('.spoken')).toContainText('Step 0')
  for (const press of [1, 2])
    expect(await hear('ArrowLeft'), `press ${press}`).toBe('Your body is in the way, even its last cell.')
  await hear('n')
  await expect(game.page.locator('.spoken')).toHaveText(/^Hint: \w+$/)
  await hear(ARROWS[DIRECTION_OF[PROOFS['p-1'][0][0]]])
  expect(await hear('z')).toMatch(/^Back to step 0/)

  await game.send({ type: 'newStage' })
  await expect(game.page.locator('dialog .spoken')).toHaveText('Brush: Wall. Free at column 1, row 1.')
  expect(await hear('ArrowRight')).toBe('Free at column 2, row 1.')
  expect(await hear('Space')).toBe('Wall at column 2, row 1.')
  expect(await hear('PageDown')).toBe('Brush: Your snake.')
  expect(await hear('F3')).toContain('Wall at column 2, row 1.')
})

test('the guiding sounds are switched on and learnt by keyboard alone, and then follow the board', async ({ game }) => {
  const { page } = game
  const audio = await listenTo(page)
  await game.set({ musicVolume: 0 })
  await game.press('F2')
  await expect(page.getByRole('button', { name: /^Guiding sounds/ })).toBeFocused()
  await game.press('Tab', 'Enter')
  const said = page.locator('dialog .spoken')
  await expect(said).toContainText('in your left ear')
  await expect.poll(audio.takePans).toContain(Math.fround(beaconAt(-3, 0).pan))
  await game.press('ArrowRight')
  await expect(said).toContainText('Not that way.')
  for (const way of 'LRUDRRRRDLU') await game.press(ARROWS[DIRECTION_OF[way]])
  await expect(said).toContainText('rising buzz')
  await expect
    .poll(audio.takeTones)
    .toContainEqual(expect.objectContaining({ type: 'sawtooth', pitch: Math.fround(warningAt(0)) }))
  await game.press('ArrowUp')
  await expect(page.getByRole('button', { name: 'Try them in a slow game' })).toBeFocused()
  await game.press('Enter')
  await game.sees({ phase: 'ready', level: 1, panel: undefined })

  await game.holdAt(2)
  await game.press('ArrowUp')
  const { beacon } = cuesOf(await game.sees({ steps: 2 }))!
  expect(await audio.takeTones()).toContainEqual(expect.objectContaining({ type: 'square' }))
  await audio.takePans()
  await audio.runsFor(1.5)
  const beats = await audio.takeTones()
  expect(beats.at(-1)).toMatchObject({ type: 'triangle', pitch: Math.fround(beacon!.pitch) })
  expect((await audio.takePans()).at(-1)).toBe(Math.fround(beacon!.pan))
  expect(beats.length).toBeGreaterThan(1)
})

test('the music ducks under the guiding sounds', async ({ game }) => {
  const levels = await game.page.evaluateHandle(() => {
    const levels: number[] = []
    const glide = Reflect.get(AudioParam.prototype, 'setTargetAtTime')
    AudioParam.prototype.setTargetAtTime = function (level, ...rest) {
      levels.push(level)
      return glide.call(this, level, ...rest)
    }
    return levels
  })
  const audio = await listenTo(game.page)
  await game.set({ soundCues: true, musicVolume: 25 })
  await game.press('x')
  await audio.runs()
  await game.newGame({})
  await expect.poll(() => levels.evaluate((levels) => levels)).toContain(0.125 * 0.2)
  await game.press('h')
  await expect
    .poll(() => levels.evaluate((levels) => levels.findLast((level) => level === 0.125 || level === 0.125 * 0.2)))
    .toBe(0.125)
})

/** Presses the switch whenever the ring is round `target`, until that has been chosen by itself. */
async function choose(target, press) {
  for (let isAlone = false; !isAlone;) {
    const control = await target.elementHandle()
    const ringed = await target.page().waitForFunction((control) => control.dataset.scanned, control, { polling: 10 })
    isAlone = (await ringed.jsonValue()) === 'alone'
    await press()
  }
}

test('one key alone goes from the first launch to a cleared stage', async ({ game }) => {
  test.slow()
  const { page } = game
  const press = () => game.press('x')
  const button = (name) => page.getByRole('button', { name })
  await expect(page.getByText('For one switch, hold any key or button down.')).toBeVisible()
  await page.keyboard.down('x')
  await expect(button(/^One switch/)).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.up('x')
  await choose(button(/^1 s$/), press)
  await expect(button(/^1 s$/)).toHaveAttribute('aria-pressed', 'true')
  await choose(button('Home'), press)
  await choose(button(/^Journey/), press)
  await choose(page.locator('.skip'), press)
  await choose(button('1-1 Windfalls'), press)
  await game.sees({ trial: { id: '1-1' }, movesByPress: true })
  for (const [steps, letter] of [...PROOFS['1-1'][0]].entries()) {
    const ways = Object.keys(ARROWS)
    const { gaze } = (await game.view()).snakes[0]
    // ARROWS goes round anticlockwise.
    const name = ['Straight on', 'Turn left', '', 'Turn right'][
      (ways.indexOf(DIRECTION_OF[letter]) - ways.indexOf(gaze) + 4) % 4
    ]
    await choose(button(name), press)
    await game.sees({ steps: steps + 1 })
  }
  expect((await game.progress())['1-1']).toMatchObject({ met: [false, false], help: 'waiting' })
  await choose(button(/^Next/), press)
  await game.sees({ trial: { id: '1-2' } })
})

test('a click or a gamepad’s button is the switch too, a held one goes on, and the result stays on the board', async ({
  game,
}) => {
  const { page } = game
  const dialogs = await game.recordDialogs()
  const pad = await plugIn(page)
  await game.set({ oneSwitch: true, scanMs: 1000 })
  // The pointer rests on a tile, which a click must not open.
  await choose(page.getByRole('button', { name: 'Start' }), () => page.mouse.click(90, 90))
  await game.sees({ isHome: false, panel: undefined })
  await game.newGame({ seed: 1, twists: ['trail'] })
  const ahead = page.getByRole('button', { name: 'Straight on' })
  await choose(ahead, () => pad.press('lb'))
  await game.sees({ steps: 1, level: 4 })
  await choose(ahead, () => page.keyboard.down('Enter'))
  await game.reaches(6)
  await page.keyboard.up('Enter')

  await game.newGame({ width: 6, height: 6 })
  await page.evaluate(() => {
    for (let steps = 0; steps < 40; steps++)
      for (const by of [1, 0, -1] as const) window.snake.send({ type: 'turn', by, player: 0 })
  })
  const { id } = await game.sees({ phase: 'over' })
  await choose(page.getByRole('button', { name: 'Play again' }), () => game.press('h'))
  await game.sees({ id: expect.not.stringMatching(id!), isHome: false })
  expect(await dialogs()).toEqual([])
})

test(
  'under forced colours, whatever is chosen looks unlike its fellows on every screen',
  { tag: '@sweep' },
  async ({ game }) => {
    test.slow()
    await game.recordDialogs()
    await game.page.emulateMedia({ forcedColors: 'active' })
    let seen = 0
    await visitEveryScreen(game, async (screen) => {
      await settle(game.page)
      const backgrounds = (state) =>
        game.page
          .locator(`[aria-pressed="${state}"]:visible, [aria-selected="${state}"]:visible`)
          .evaluateAll((controls) => controls.map((control) => getComputedStyle(control).backgroundColor))
      const [chosen, others] = [await backgrounds(true), await backgrounds(false)]
      expect(
        chosen.filter((colour) => others.includes(colour) || colour.endsWith(', 0)')),
        screen,
      ).toEqual([])
      seen += chosen.length
    })
    expect(seen).toBeGreaterThan(30)
  },
)

test(
  'large rule text is half as large again, and nothing is clipped in the longest language',
  { tag: '@sweep' },
  async ({ game }) => {
    test.slow()
    await game.recordDialogs()
    await game.send({ type: 'playStage', id: '1-3' })
    const rule = game.page.locator('.legend small')
    await expect(rule).toHaveCSS('font-size', '13px')
    await game.set({ largeText: true, language: 'vi' })
    await expect(rule).toHaveCSS('font-size', '19.5px')
    const clipped: string[] = []
    const check = async (screen) =>
      clipped.push(...(await clippedTexts(game.page)).map((text) => `${screen}: ${text.slice(0, 60)}`))
    for (const id of BUILT_IN.keys()) {
      await game.send({ type: 'playStage', id })
      await game.sees({ trial: { id } })
      await check(id)
    }
    await game.send({ type: 'goHome' })
    await visitEveryScreen(game, check)
    expect(clipped).toEqual([])
  },
)

test('with one switch, the other player of a match keeps their gamepad', async ({ game }) => {
  const pad = await plugIn(game.page)
  await game.set({ oneSwitch: true })
  await game.newGame({ width: 20, height: 20, players: ['human', 'human'], seats: [{ keys: 0 }, { pad: 0 }] })
  await game.page.locator('.switch-way[data-scanned]').waitFor()
  await pad.press('up')
  await game.sees({ snakes: [{ awaited: true }, { awaited: undefined }] })
})
