import { describe, expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { spiralAt, spiralRun, timelineOf } from '../../tests/support/recordings'
import { changeSetup, DEFAULT_SETUP } from '../rules/setup'
import { headOf } from '../rules/snake'
import { isValidSetup } from '../rules/valid-setup'
import { dailySetup } from './daily'
import { changeRunLevel, startOver, startRun } from './run'

test('seeking anywhere, in any order, gives the game as it was then', () => {
  const timeline = timelineOf(spiralRun(20, (game) => game.steps === 20_000).recording)
  for (const steps of [19_999, 3, 8192, 8191, 16_500, 0, 20_000]) {
    expect(timeline.runAt(steps)).toEqual(spiralRun(20, (game) => game.steps === steps))
  }
})

describe('a replay', () => {
  function watching() {
    const game = drive()
    game.steer('up')
    const before = structuredClone(game.arcade.live.run)
    game.arcade.watch(timelineOf(spiralRun(10, (game) => game.steps === 100).recording)).playFrom(0, 0)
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
    expect(game.arcade.live.run).toEqual(before)
    expect(game.ended).toEqual([])
  })
})

test('a ghost keeps its own pace, and gives split times', () => {
  const theirs = spiralRun(10, (game) => game.snakes[0].meals === 12)
  const game = drive()
  const run = startRun({ ...theirs.recording.setup, level: 5 })
  game.arcade.begin(run, { ghost: timelineOf(theirs.recording) })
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

test('the slowest level counts only once a step is taken at it', () => {
  const game = drive({ rules: 'wrap' })
  game.steer('up')
  changeRunLevel(game.arcade.live.run, 1)
  changeRunLevel(game.arcade.live.run, 3)
  game.tick()
  changeRunLevel(game.arcade.live.run, 9)
  game.tick()
  expect(game.view.slowestLevel).toBe(3)
})

test('a game ends once for the records, whether it is lost or left; one never begun does not', () => {
  const game = drive({ level: 10 })
  game.send('newGame')
  game.steer('up')
  game.send('newGame')
  game.steer('up')
  game.tick(100)
  game.steer('left')
  game.send('newGame')
  expect(game.ended.map(({ run }) => run.game.steps)).toEqual([1, 16])
})

test('the daily game has a fixed level, is tried again until the day ends, and leaves the player’s setup alone', () => {
  const game = drive({ width: 12 })
  const setup = dailySetup('2027-01-01')
  game.send('playDaily')
  game.send('changeSpeed', { by: -1 })
  game.send('playAgain')
  expect(game.view).toMatchObject({ setup, level: 5, daily: '2027-01-01' })
  game.today = '2027-01-02'
  game.send('playAgain')
  expect(game.view.daily).toBe('2027-01-02')
  game.send('newGame')
  expect(game.view).toMatchObject({ width: 12, level: 4, daily: undefined })
  expect(dailySetup('2027-01-02').seed).not.toBe(setup.seed)
})

test('a rewound game counts only once it is played on; a resumed one counts as it is', () => {
  const game = drive()
  const runOf = (steps) => spiralRun(10, (game) => game.steps === steps)
  for (const steps of [30, 20, 10]) game.arcade.begin(runOf(steps), { rewoundTo: steps })
  game.steer('right')
  game.arcade.begin(runOf(50))
  game.send('newGame')
  expect(game.ended.map(({ run }) => run.game.steps)).toEqual([11, 50])
})

test('when a race is over, the level on show is the one that it is tried again at', () => {
  const game = drive()
  const run = startRun({ ...DEFAULT_SETUP, level: 8 })
  game.arcade.begin(run, { ghost: timelineOf(run.recording) })
  game.steer('up')
  game.tick(100)
  game.send('changeSpeed', { by: 1 })
  expect(game.view).toMatchObject({ phase: 'over', level: 8 })
  game.send('playAgain')
  expect(game.view).toMatchObject({ phase: 'ready', level: 8 })
})

test('every day of a year has a valid daily game, and they draw on mazes and twists', () => {
  const days = Array.from({ length: 365 }, (_, day) =>
    dailySetup(new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)),
  )
  expect(days.every(isValidSetup)).toBe(true)
  expect(new Set(days.map((setup) => setup.maze)).size).toBe(9)
  expect(new Set(days.flatMap((setup) => setup.twists)).size).toBe(3)
})

test('a replay keeps its own maze, and racing in one that is not today’s is practice', () => {
  const { recording } = startRun(changeSetup(DEFAULT_SETUP, { maze: 'pillars' }))
  const emptied = { ...recording, maze: recording.maze!.map((row) => row.replaceAll('#', '.')) }
  expect(timelineOf(emptied).game.mazeWalls).toEqual([])
  expect([recording, emptied].map((source) => startOver(source).recording.assist)).toEqual([undefined, 'practice'])
})
