// Real keys, a real window manager and the real dialog, by way of xdotool.
import { PAGE } from '../../shared/contract/page-size'
import { expect, test } from '../support/fixtures'
import { plugIn } from '../support/pads'

const QUICK_DEATH = { rules: 'classic', width: 10, height: 10, level: 10 }

test('the real dialog: Enter plays again, Esc leaves the board, the second button replays, and newGame closes it', async ({
  spawn,
  display,
}) => {
  const game = await spawn()
  const die = async () => {
    await display.waitForFocus('GreedSnake')
    await display.xdotool('key', 'Up')
    await display.waitForFocus('Game Over')
    await game.seesFocus(false)
  }
  await game.newGame(QUICK_DEATH)
  await die()
  await display.xdotool('key', 'Return')
  await game.sees({ phase: 'ready' })

  await die()
  await display.xdotool('key', 'Escape')
  await display.waitForFocus('GreedSnake')
  await game.sees({ phase: 'over' })
  await display.xdotool('key', 'r')
  await game.sees({ phase: 'ready' })

  await die()
  await display.xdotool('key', 'Right', 'space')
  await game.sees({ phase: 'over', replay: { length: 6 } })

  await game.newGame({})
  await die()
  await game.newGame({})
  await display.waitForFocus('GreedSnake')
})

test('a win has a real dialog of its own', async ({ spawn, display }) => {
  const game = await spawn()
  await game.newGame({ width: 6, height: 6 })
  await display.waitForFocus('GreedSnake')
  await display.xdotool('key', 'b', 'f')
  await display.waitForFocus('You Win')
  await game.sees({ outcome: { type: 'won' } })
})

test('keys mashed or held through a death do not dismiss the dialog', async ({ spawn, display }) => {
  const game = await spawn()
  await game.newGame(QUICK_DEATH)
  await display.waitForFocus('GreedSnake')
  await display.xdotool('key', 'Up')
  await game.sees({ phase: 'over' })
  await display.xdotool(
    'key',
    '--delay',
    '120',
    ...Array(4).fill(['space', 'Right', 'Return']).flat(),
    'keydown',
    'space',
    'sleep',
    '1',
    'keyup',
    'space',
  )
  await display.waitForFocus('Game Over')
  await game.sees({ phase: 'over' })
})

test('browser keys do nothing; the menu, a drag and minimising pause, and the keys come back', async ({
  spawn,
  display,
}) => {
  const game = await spawn()
  const { setup } = await game.newGame({ rules: 'wrap' })
  await display.waitForFocus('GreedSnake')
  const ratio = await game.page.evaluate(() => devicePixelRatio)
  await display.xdotool(
    'key',
    'Up',
    'ctrl+r',
    'F5',
    'F11',
    'ctrl+w',
    'ctrl+plus',
    'ctrl+minus',
    'ctrl+shift+i',
    'F12',
    'Tab',
    'Left',
  )
  await game.sees({ phase: 'playing', setup, snakes: [{ heading: 'left' }] })
  expect(await game.page.evaluate(() => [devicePixelRatio, innerWidth, innerHeight])).toEqual([
    ratio,
    PAGE.width,
    PAGE.height,
  ])

  const window = await display.xdotool('getactivewindow')
  await display.xdotool('windowmove', '--sync', window, '20', '20')
  await game.sees({ phase: 'paused' })
  await display.xdotool('key', 'space')
  await game.sees({ phase: 'playing' })
  await display.xdotool('key', 'alt+g')
  await game.sees({ phase: 'paused' })
  await display.xdotool('key', 'Escape')
  await game.seesFocus(true)
  await game.send({ type: 'togglePause' })
  await game.sees({ phase: 'playing' })
  await display.xdotool('windowminimize', window)
  await game.sees({ phase: 'paused' })
  await expect.poll(game.profile).toMatchObject({ desktop: { isActive: false } })
  await display.xdotool('windowactivate', '--sync', window)
  await expect.poll(game.profile).toMatchObject({ desktop: { isActive: true } })
  await display.xdotool('key', 'Up')
  await game.sees({ phase: 'playing', snakes: [{ heading: 'up' }] })
})

test('a gamepad does nothing while another window is active', async ({ spawn, display }) => {
  const game = await spawn()
  await game.newGame({ rules: 'wrap' })
  await display.waitForFocus('GreedSnake')
  const window = await display.xdotool('getactivewindow')
  const pad = await plugIn(game.page)
  await pad.press('up')
  await game.sees({ phase: 'playing' })
  const other = display.run('xmessage', '-title', 'Other', '-default', 'okay', 'Another program')
  await display.waitForFocus('Other')
  const { steps } = await game.sees({ phase: 'paused' })
  await pad.press('left', 'start')
  await game.send({ type: 'setLevel', level: 2 })
  expect(await game.sees({ level: 2 })).toMatchObject({ phase: 'paused', steps })
  await display.xdotool('key', 'Return')
  await other
  await display.xdotool('windowactivate', '--sync', window)
  await game.seesFocus(true)
  await pad.press('left')
  await game.sees({ phase: 'playing' })
})
