import { MODES } from '../../shared/modes'
import { expect, test } from '../support/fixtures'

const WRAP = { rules: 'wrap', width: 20, height: 20, seed: 1, level: 1 }
const PAIR = { ...WRAP, players: ['human', 'medium'] }

/** For each mode, the commands that open it, and a first direction that is safe there. */
const OPENINGS = {
  free: [[{ type: 'newGame', setup: WRAP }], 'ArrowUp'],
  sprint: [[{ type: 'newGame', setup: { ...WRAP, sprint: 25 } }], 'ArrowUp'],
  daily: [[{ type: 'playDaily', date: '2026-12-05' }], 'Enter'],
  race: [
    [{ type: 'newGame', setup: WRAP }, { type: 'turn', by: 0, player: 0 }, { type: 'watch' }, { type: 'race' }],
    'ArrowUp',
  ],
  match: [[{ type: 'newGame', setup: PAIR }], 'ArrowUp'],
  party: [[{ type: 'newGame', setup: { ...PAIR, contest: 'feast' } }], 'ArrowUp'],
  stage: [[{ type: 'playStage', id: '1-1' }], 'Enter'],
  puzzle: [[{ type: 'playStage', id: 'p-1' }], 'ArrowRight'],
  expedition: [[{ type: 'playExpedition', seed: 1 }], 'Enter'],
}

for (const type of Object.keys(MODES)) {
  test(`${type}: after a crash, the page comes back with the same game and the same words beside it`, async ({
    spawn,
  }) => {
    const game = await spawn()
    const [commands, key] = OPENINGS[type]
    for (const command of commands) await game.send(command)
    await game.sees({ mode: { type }, phase: 'ready', isHome: false })
    await game.press(key)
    await game.reaches(1)
    await game.send({ type: 'pause' })
    const { id, mode, steps, snakes } = await game.sees({ phase: 'paused' })
    const [heading, footer] = [
      await game.page.locator('.heading').innerText(),
      await game.page.locator('footer').innerText(),
    ]

    const again = await game.crashPage()
    await again.sees({ phase: 'paused', id, mode, steps, snakes })
    await expect(again.page.locator('.heading')).toHaveText(heading, { useInnerText: true })
    await expect(again.page.locator('footer')).toHaveText(footer, { useInnerText: true })
  })
}
