import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { openHousehold } from '../../tests/support/household'
import { inScratchFolder } from '../../tests/support/scratch'
import { streetsUnder } from '../../tests/support/solve'

/** Switches it on, and lets it think until it has taken one step. */
function setOff(game) {
  const { steps } = game.view
  game.send('toggleAutopilot')
  while (game.view.steps === steps) game.tick()
}

test.each([
  [{}, true],
  [{ rules: 'wrap', foodCount: 5 }, true],
  [{ width: 21 }, false],
  [{ maze: 'pillars' }, false],
  [{ maze: 'castle' }, true],
  [{ twists: ['portals'] }, false],
])('on %o it promises a win: %s; and it eats either way', (setup, promisesWin) => {
  const game = drive({ ...setup, seed: 1 })
  game.send('toggleAutopilot')
  game.tick(300)
  expect(game.view).toMatchObject({ phase: 'playing', assist: 'autopilot', autopilot: { promisesWin } })
  expect(game.session.current.run.game.meals).toBeGreaterThan(5)
})

test('taking over from a person, it promises the win once it is on its streets; and it stays out of matches', () => {
  const game = drive({ seed: 1 })
  game.follow('ULULULDD')
  game.send('toggleAutopilot')
  expect(game.view.autopilot).toMatchObject({ promisesWin: false, isJoining: true })
  game.tick(30)
  expect(game.view.autopilot).toMatchObject({ promisesWin: true, isJoining: false })
  game.send('newGame', { setup: { players: ['human', 'weak'] } })
  game.send('toggleAutopilot')
  expect(game.view).toMatchObject({ phase: 'ready', autopilot: undefined, assist: undefined })
})

test('it goes the way that it shows', () => {
  const game = drive({ seed: 1 })
  setOff(game)
  const { autopilot, foods } = game.view
  expect(autopilot!.route.at(-1)).toBe(foods[0])
  for (const cell of autopilot!.route) {
    game.tick()
    expect(game.head).toBe(cell)
  }
})

test('a direction takes over from fast-forward at the game’s own speed, and the game stays marked', () => {
  const game = drive()
  game.send('toggleAutopilot')
  game.send('toggleFastForward')
  game.tick(50)
  expect(game.view.stepMs).toBeLessThan(1)
  game.steer('up')
  expect(game.view).toMatchObject({ phase: 'playing', autopilot: undefined, assist: 'autopilot' })
  expect(game.model.deadline).toBe(game.now + 200)
})

test.each([{}, { rules: 'wrap', foodCount: 3 }])(
  'on %o, stopped at every step and resumed, it keeps its promise and its course',
  (changes) => {
    const setup = { width: 10, height: 10, seed: 1, ...changes }
    const [unbroken, broken] = [drive(setup), drive(setup)]
    unbroken.send('toggleAutopilot')
    unbroken.tick(Infinity)
    for (let steps = 0; steps < unbroken.view.steps; steps++) {
      if (steps > 0) broken.send('toggleAutopilot')
      setOff(broken)
      expect(broken.view.autopilot).toMatchObject({ promisesWin: true })
    }
    expect(broken.session.current.run.recording.moves).toEqual(unbroken.session.current.run.recording.moves)
  },
)

test('while the oldest cells break the rule, the promise outlasts a quit and each rewind', () =>
  inScratchFolder(async (path) => {
    const house = await openHousehold(path)
    await house.run('newGame', { setup: { width: 12, height: 12, seed: 2 } })
    const current = () => house.game.session.current.run.game
    const [snake] = current().snakes
    const hasFault = () => !streetsUnder(current(), house.game.view.snakes[0].cells.toReversed())
    house.game.send('toggleAutopilot')
    while (snake.length < 50 || snake.idle > 0 || !hasFault()) house.game.tick()
    house.game.tick(3)
    await house.run('pause')

    const { game } = await openHousehold(path)
    expect(game.view.steps).toBe(house.game.view.steps)
    for (let rewinds = 0; rewinds < 8; rewinds++) {
      setOff(game)
      expect(game.view.autopilot).toMatchObject({ promisesWin: true })
      const { steps } = game.view
      game.send('toggleAutopilot')
      game.send('rewind')
      expect(game.view.steps).toBeLessThan(steps)
    }
  }))

test.each([{ rules: 'wrap' }, { rules: 'classic' }, { rules: 'wrap', width: 11, height: 11 }])(
  'on %o, taking over from a person, it never circles for ever',
  (setup) => {
    for (let seed = 1; seed <= 8; seed++) {
      const game = drive({ width: 10, height: 10, seed, ...setup })
      game.steer('up')
      game.send('toggleAutopilot')
      game.tick(20_000)
      const { phase, remark } = game.view
      expect(phase === 'over' || remark?.type === 'gaveUp').toBe(true)
    }
  },
)

test.each([1, 2, 3])(
  'with Peaceful and seed %i, where nothing can end it, it wins or says that it has stopped',
  (seed) => {
    const game = drive({ width: 9, height: 9, seed, twists: ['peaceful'] })
    game.send('toggleAutopilot')
    game.tick(20_000)
    const { outcome, phase, remark, autopilot } = game.view
    expect(outcome ?? { phase, remark, autopilot }).toEqual(
      outcome ? { type: 'won' } : { phase: 'paused', remark: { type: 'gaveUp' } },
    )
  },
)
