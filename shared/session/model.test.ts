import { describe, expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'

const START = 465
const ROW = 30

describe('ready', () => {
  test('waits, and ignores pause and the way into the neck', () => {
    const game = drive()
    game.send('togglePause')
    game.steer('right')
    expect(game.view).toMatchObject({ phase: 'ready', steps: 0 })
    expect(game.model.deadline).toBeUndefined()
  })

  test.each([
    ['up', START - ROW],
    ['down', START + ROW],
    ['left', START - 1],
  ])('%s starts play and is stepped at once', (direction, head) => {
    const game = drive()
    game.steer(direction)
    expect(game.view).toMatchObject({ phase: 'playing', steps: 1 })
    expect(game.head).toBe(head)
  })
})

describe('turns', () => {
  test.each([
    ['two in one step make a U-turn', ['left', 'down'], [-1, ROW, ROW]],
    ['a repeat takes no place', ['up', 'left', 'left', 'down'], [-1, ROW, ROW]],
    ['a reversal takes no place', ['down', 'left', 'right', 'down'], [-1, ROW, ROW]],
    ['a third finds the queue full', ['left', 'up', 'right'], [-1, -ROW, -ROW]],
  ])('%s', (_, keys, offsets) => {
    const game = drive()
    game.steer('up', ...keys)
    for (const offset of offsets) {
      const before = game.head
      game.tick()
      expect(game.head - before).toBe(offset)
    }
  })

  test('the eyes turn before the snake does', () => {
    const game = drive()
    game.steer('up', 'left')
    expect(game.view.snakes[0]).toMatchObject({ heading: 'up', gaze: 'left' })
  })
})

describe('pause', () => {
  test('empties the queue, and resuming waits 600 ms', () => {
    const game = drive()
    game.steer('up', 'left')
    game.send('togglePause')
    expect(game.model.deadline).toBeUndefined()
    game.now = 5000
    game.send('togglePause')
    expect(game.view).toMatchObject({ phase: 'playing', resuming: true, steps: 1 })
    expect(game.model.deadline).toBe(5600)
    game.tick()
    expect(game.head).toBe(START - 2 * ROW)
    expect(game.view.resuming).toBe(false)
  })

  test('ends with any direction but the neck, stepped at once', () => {
    const game = drive()
    game.steer('up')
    game.send('pause')
    game.steer('down')
    expect(game.view.phase).toBe('paused')
    game.steer('up')
    expect(game.view).toMatchObject({ phase: 'playing', steps: 2 })
  })
})

describe('speed', () => {
  const press = (game, by, times) => Array.from({ length: times }, () => game.send('changeSpeed', { by }))

  test('stops at both ends', () => {
    const game = drive()
    press(game, 1, 16)
    expect(game.view.level).toBe(10)
    press(game, -1, 16)
    expect(game.view.level).toBe(1)
  })

  test('faster twice and slower twice is 200 ms again', () => {
    const game = drive()
    press(game, 1, 2)
    press(game, -1, 2)
    game.steer('up')
    expect(game.model.deadline).toBe(200)
  })

  test('chosen when ready or over starts later games; changed in play it lasts for that game', () => {
    const game = drive()
    press(game, 1, 1)
    game.steer('up')
    press(game, 1, 3)
    expect(game.view.level).toBe(8)
    game.send('newGame')
    expect(game.view.level).toBe(5)
    game.steer('up')
    game.tick(100)
    game.send('setLevel', { level: 2 })
    game.send('newGame')
    expect(game.view.level).toBe(2)
  })
})

describe('the clock', () => {
  test('does not drift when timers are late', () => {
    const game = drive({ rules: 'wrap', level: 10 })
    game.steer('right')
    for (let step = 0; step < 100; step++) game.model.tick(game.model.deadline! + 9)
    expect(game.model.deadline).toBe(101 * 35)
  })

  test('never catches up after a stall', () => {
    const game = drive({ rules: 'wrap' })
    game.steer('right')
    game.model.tick(10_000)
    game.model.tick(10_000)
    expect(game.view.steps).toBe(2)
    expect(game.model.deadline).toBe(10_200)
  })
})

describe('a new game', () => {
  test('keeps what is left out, but for the seed', () => {
    const game = drive({ rules: 'wrap', width: 12, seed: 7 })
    game.send('newGame', { setup: { height: 8 } })
    expect(game.view.setup).toMatchObject({ rules: 'wrap', width: 12, height: 8 })
    expect(game.view.setup.seed).not.toBe(7)
  })

  test.each([{ width: 5 }, { height: 121 }, { width: 10.5 }, { level: 0 }, { seed: Infinity }])(
    '%o is refused',
    (setup) => {
      const game = drive()
      const before = game.view
      game.send('newGame', { setup })
      expect(game.view).toEqual(before)
    },
  )
})

describe('crash grace', () => {
  /** A game whose head is against the top wall, and whose next step has just come due. */
  function atTheWall(level) {
    const game = drive({ width: 10, height: 10, level })
    game.steer('up')
    game.tick(5)
    expect(game.view).toMatchObject({ phase: 'playing', steps: 5 })
    return game
  }

  test.each([
    [4, 80],
    [10, 17.5],
  ])('at level %i waits once, for %d ms', (level, wait) => {
    const game = atTheWall(level)
    expect(game.model.deadline! - game.now).toBe(wait)
    game.steer('up', 'down')
    game.tick()
    expect(game.view).toMatchObject({ phase: 'over', steps: 6, outcome: { cause: 'wall' } })
  })

  test('takes a saving turn at once, and then a whole step’s time', () => {
    const game = atTheWall(4)
    game.now += 30
    game.steer('left')
    expect(game.view).toMatchObject({ phase: 'playing', steps: 6, snakes: [{ heading: 'left' }] })
    expect(game.model.deadline).toBe(game.now + 200)
  })
})

test('a panel pauses the game and keeps the keys from it', () => {
  const game = drive()
  game.steer('up')
  game.send('showPanel', { panel: 'help' })
  game.steer('left')
  game.send('togglePause')
  expect(game.view).toMatchObject({ phase: 'paused', steps: 1, panel: 'help' })
})

describe('Home', () => {
  test('is where a launch begins, and a direction starts from it at once', () => {
    const game = drive(null)
    game.steer('right')
    expect(game.view).toMatchObject({ isHome: true, phase: 'ready' })
    game.steer('up')
    expect(game.view).toMatchObject({ isHome: false, phase: 'playing', steps: 1 })
  })

  test('keeps a game waiting, and is come back to from a panel or a replay', () => {
    const game = drive()
    game.steer('up')
    game.send('goHome')
    const before = game.view
    expect(before).toMatchObject({ isHome: true, phase: 'paused', steps: 1 })
    for (const [there, fields, back] of [
      ['showPanel', { panel: 'help' }, 'showPanel'],
      ['watch', {}, 'closeReplay'],
      ['watch', {}, 'goHome'],
    ] as const) {
      game.send(there, fields)
      game.send(back)
      expect(game.view).toEqual({ ...before, events: [] })
    }
  })

  test('has the player’s own setup again after a look at the daily game', () => {
    const game = drive({ width: 12 })
    game.send('playDaily')
    game.send('goHome')
    expect(game.view).toMatchObject({ isHome: true, width: 12, daily: undefined })
  })

  test('lays out a new game in place of one that is over', () => {
    const game = drive()
    game.crash()
    game.send('goHome')
    expect(game.view).toMatchObject({ isHome: true, phase: 'ready' })
  })
})

test('two keys steer by turning, and two presses in one step make a U-turn', () => {
  const game = drive()
  const headingAfter = (...turns) => {
    for (const by of turns) game.send('turn', { by, player: 0 })
    game.tick()
    return game.view.snakes[0].heading
  }
  expect([headingAfter(1), headingAfter(1), headingAfter(-1, -1), headingAfter()]).toEqual([
    'up',
    'right',
    'up',
    'left',
  ])
})
