// Real keys, pressed by their place: 20 is the key right of 0, 61 the one left of the right Shift, and 66 Caps Lock.
import { DEFAULT_BINDINGS } from '../../shared/formats/bindings'
import { codeOfStage } from '../stages/checks'
import { onOwnDisplay } from '../support/display'
import { expect, test } from '../support/fixtures'

const withKeyboard = (spawn, options, play) =>
  onOwnDisplay('1280x800', async (display) => {
    await display.run('setxkbmap', ...options)
    const game = await spawn({ env: display.env })
    await display.waitForFocus('GreedSnake')
    await play(game, display.xdotool)
    await game.quit()
  })

test('on a Swedish keyboard, + and - do what the footer says', ({ spawn }) =>
  withKeyboard(spawn, ['se'], async (game, xdotool) => {
    await xdotool('key', '20', '20')
    await game.sees({ level: 6 })
    await xdotool('key', '61')
    await game.sees({ level: 5 })
    await expect(game.page.locator('footer')).toContainText('+− speed')
    await game.set({ keys: { ...DEFAULT_BINDINGS, faster: ['PageUp', 'KeyQ'] } })
    await expect(game.page.locator('footer')).toContainText('Q− speed')
  }))

test('Esc works on Caps Lock when the two are swapped, and the numpad’s Enter presses a button', ({ spawn }) =>
  withKeyboard(spawn, ['us', '-option', 'caps:swapescape'], async (game, xdotool) => {
    await xdotool('key', 'Up', '66')
    await game.sees({ phase: 'paused' })
    await xdotool('key', 'shift+Tab')
    await expect(game.page.getByRole('button', { name: 'How to Play' })).toBeFocused()
    await xdotool('key', 'KP_Enter')
    await game.sees({ panel: 'help' })
  }))

test('with NumLock off, Up is not lost while the fourth player holds numpad 8', async ({ spawn, display }) => {
  const game = await spawn()
  await game.newGame({ level: 1, players: ['human', 'human', 'human', 'human'] })
  await display.waitForFocus('GreedSnake')
  await display.xdotool('keydown', '80', 'sleep', '0.04', 'key', '111', 'keyup', '80')
  await game.sees({
    snakes: [{ awaited: undefined, gaze: 'up' }, { awaited: true }, { awaited: true }, {}],
  })
})

test('under a Russian layout, Ctrl with Z, C and V does what it does under a Latin one', ({ spawn }) =>
  withKeyboard(spawn, ['ru'], async (game, xdotool) => {
    const [Z, C, V] = ['52', '54', '55']
    const withCtrl = (key) => xdotool('keydown', '37', 'key', key, 'keyup', '37')
    const corner = async () => (await game.collection())[0].stage.rows[0][0]
    await game.send({ type: 'newStage' })
    await expect(game.page.locator('.sheet [role=application]')).toBeFocused()
    await xdotool('key', 'space')
    await expect.poll(corner).toBe('#')
    await withCtrl(Z)
    await expect.poll(corner).toBe('.')

    await game.send({ type: 'openCode', text: codeOfStage('p-24') })
    const { trial } = await game.sees({ trial: expect.anything(), panel: undefined })
    await withCtrl(C)
    await expect(game.page.getByRole('alert')).toContainText('copied')
    await game.newGame({ level: 1 })
    await withCtrl(V)
    await game.sees({ trial })
  }))
