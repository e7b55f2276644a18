import { setImmediate as nextTurn } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { spiralAt, spiralRun } from '../../tests/support/recordings'
import { serialise } from '../formats/format'
import { REPLAY_FORMAT } from '../formats/replay'
import { en } from '../messages/en'
import { startRun } from '../play/run'
import { Timeline } from '../play/timeline'
import { headOf } from '../rules/snake'
import { describeNotice } from '../wording/notices'

describe('a replay', () => {
  function watching() {
    const game = drive()
    game.steer('up')
    const before = structuredClone(game.session.current.run)
    game.model.watch(new Timeline(spiralRun(10, (game) => game.steps === 100)), 'start')
    return { game, before }
  }

  test('plays from ¼× to 16×', () => {
    const { game } = watching()
    game.steer('down', 'down', 'down')
    expect(game.view.stepMs).toBe(800)
    game.steer(...Array(9).fill('up'))
    expect(game.view.stepMs).toBe(12.5)
  })

  test('steps, seeks, jumps to its last seconds and ends, all without touching the game', () => {
    const { game, before } = watching()
    game.steer('right', 'right', 'left')
    expect(game.view).toMatchObject({ phase: 'paused', steps: 1 })
    game.send('seek', { to: 1e9 })
    expect(game.view).toMatchObject({ phase: 'over', steps: 100 })
    game.send('seek', { to: 'ending' })
    expect(game.view).toMatchObject({ phase: 'playing', steps: 80 })
    game.send('setLevel', { level: 9 })
    game.tick(50)
    game.send('closeReplay')
    expect(game.view).toMatchObject({ phase: 'paused', steps: 1 })
    expect(game.session.current.run).toEqual(before)
    expect(game.records.entries).toEqual([])
  })
})

test('a ghost keeps its own pace, and gives split times', () => {
  const theirs = spiralRun(10, (game) => game.snakes[0].meals === 12)
  const game = drive()
  const run = startRun({ ...theirs.recording.setup, level: 5 })
  game.session.begin({ run, occasion: { type: 'race' }, ghost: new Timeline(theirs) })
  const playUntil = (isDone) => {
    while (!isDone(run.game)) {
      game.steer(spiralAt(run.game.steps, 10))
      game.send('pause')
    }
  }
  playUntil(({ steps }) => steps === 40)
  expect(game.view.ghost!.snake!.cells[0]).toBe(spiralRun(10, ({ steps }) => steps === 30).game.snakes.map(headOf)[0])
  playUntil(({ snakes }) => snakes[0].meals === 25)
  const stepsToTen = theirs.game.snakes[0].mealMs[9] / 200
  expect(game.view.ghost!.splits).toEqual([
    { foods: 10, aheadMs: stepsToTen * 50 },
    { foods: 25, aheadMs: undefined },
  ])
})

describe('a long load', () => {
  const long = serialise(REPLAY_FORMAT, spiralRun(30, (game) => game.steps === 2600).recording)

  /** Starts to open a replay. `advance` lets each job that is under way yield so many times. */
  async function loading() {
    const jobs = new Set<() => void>()
    const work = (job, onPause) =>
      new Promise((resolve) => {
        const next = () => {
          const { done, value } = job.next()
          if (!done) return onPause(value)
          jobs.delete(next)
          resolve(value)
        }
        jobs.add(next)
      })
    // By this clock no load is over at once.
    let ms = 0
    const game = drive({}, { platform: { work, now: () => (ms += 100) } })
    game.eat()
    await game.load('openDropped', { name: 'long.snake', content: long })
    async function advance(count) {
      for (; count > 0; count--) for (const next of jobs) next()
      await nextTurn()
    }
    await advance(5)
    return { game, advance, jobs }
  }

  test('pauses the game, shows how far it is, and opens', async () => {
    const { game, advance } = await loading()
    expect(game.view).toMatchObject({ phase: 'paused', loading: 49 })
    await advance(6)
    expect(game.view).toMatchObject({ loading: undefined, replay: { length: 2600 } })
  })

  test.each(['cancelLoading', 'newGame', 'togglePause', 'rewind', 'watch'])(
    'is given up at once for %s',
    async (command) => {
      const { game, advance, jobs } = await loading()
      game.send(command)
      const { loading: percent, id, replay } = game.view
      await advance(1)
      expect([percent, jobs.size, game.view.id, game.view.replay]).toEqual([undefined, 0, id, replay])
    },
  )
})

test('a replay that is missing is named by its game', async () => {
  const game = drive()
  game.eat()
  game.crash()
  game.replays.clear()
  await game.load('watch', { id: game.view.id })
  expect(game.told.map((notice) => describeNotice(notice, en))).toEqual([
    `The replay of your game of ${game.view.snakes[0].score} points (Classic · 30×30 · Speed 4) cannot be opened, because it is missing or cannot be read.`,
  ])
})
