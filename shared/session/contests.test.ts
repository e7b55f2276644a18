import { expect, test } from 'vitest'
import { expectMoves } from '../../tests/support/before-after'
import { gameFrom, move } from '../../tests/support/boards'
import { drive } from '../../tests/support/driver'
import { flawsOf } from '../../tests/support/invariants'
import { readReplay } from '../../tests/support/recordings'
import { serialise } from '../formats/format'
import { REPLAY_FORMAT } from '../formats/replay'
import { streakOn } from '../records/days'
import { kindOf, tableOf } from '../records/tables'
import { columnOf, DIRECTIONS } from '../rules/board'
import { dealGame } from '../rules/deal'
import { finish } from '../rules/job'
import { territoriesOf } from '../rules/line-up'
import { MAZE_NAMES } from '../rules/mazes'
import { changeSetup, DEFAULT_SETUP, type Setup } from '../rules/setup'
import { cellsOf, headOf } from '../rules/snake'
import { clashOf } from '../rules/valid-setup'

const SMALL = { rules: 'wrap', width: 12, height: 12, foodCount: 3 }

test('a sprint ends at its goal, at one speed, and is ranked by time, with its splits and attempts', () => {
  const game = drive({ ...SMALL, sprint: 25 })
  const times = [0, 1, 2].map(() => {
    game.send('playAgain')
    game.eat(2)
    game.send('changeSpeed', { by: 1 })
    game.eat(23)
    expect(game.view).toMatchObject({ outcome: { type: 'won' }, slowestLevel: 4, playMs: 200 * game.view.steps })
    return game.view.playMs
  })
  game.send('newGame')
  game.eat(6)
  game.send('newGame')

  const table = tableOf(game.records, game.view)
  expect(table.map(({ playMs }) => playMs)).toEqual(times.toSorted((a, b) => a - b))
  expect(table[0].splits!.at(-1)).toBe(table[0].playMs)
  const { attempts, segments } = game.records.sprints[kindOf(game.view)]!
  expect(segments[4]).toBe(Math.min(...table.map(({ splits }) => splits![4] - splits![3])))
  expect([attempts, game.view.shelf, game.records.totals.wins]).toEqual([4, [], 0])
})

test('a minute’s sprint ends after a minute, and its splits are scores', () => {
  const game = drive({ ...SMALL, width: 20, height: 20, sprint: 'minute' })
  game.eat(999)
  expect(game.view).toMatchObject({
    outcome: { type: 'won' },
    playMs: 60_000,
    splits: { 4: game.view.snakes[0].score },
  })
})

test.each([
  [{ width: 10, height: 10, sprint: 100 }, 'tooSmallForSprint'],
  [{ width: 10, height: 10, sprint: 50 }, undefined],
  [{ width: 10, height: 10, sprint: 50, twists: ['mirror'] }, 'tooSmallForSprint'],
  [{ sprint: 25, twists: ['trail'] }, 'nothingToEat'],
  [{ sprint: 'minute', twists: ['trail'] }, undefined],
  [{ sprint: 25, players: ['human', 'weak'] }, 'sprintAlone'],
])('%j is refused as %s', (changes, clash) => {
  expect(clashOf({ ...DEFAULT_SETUP, ...changes } as Setup)).toBe(clash)
})

test('a daily game earns its day a medal and a line to share; an earlier day adds nothing to the streak', async () => {
  const game = drive()
  await game.load('playDaily', { date: '2026-12-30' })
  game.eat(2)
  game.send('playAgain')
  expect([game.view.daily, streakOn(game.records.days, game.today)]).toEqual(['2026-12-30', 0])
  await game.load('playDaily', { date: '2027-01-02' })
  expect(game.view.daily).toBe('2026-12-30')

  await game.load('playDaily')
  game.eat(25)
  await game.load('copyResult', { date: game.today })
  expect(game.clipboard).toBe('GreedSnake 2027-01-01 · Lock and Key · 🥇 56.85 · Streak: 1')
})

const PAIR = { width: 20, height: 20, seed: 1, players: ['human', 'medium'] }

test.each([[[]], [['mirror']]])(
  'in a feast with %j a crashed snake comes back small, and the most food wins',
  (twists) => {
    const game = drive({ ...PAIR, contest: 'feast', twists })
    game.steer('up')
    while (game.view.snakes[0].alive) game.tick()
    const { playMs } = game.view
    while (!game.view.snakes[0].alive) game.tick()
    expect([game.view.playMs - playMs, game.view.snakes[0].cells.length]).toEqual([2000, 3])
    game.tick(Infinity)
    const { run } = game.session.current
    expect(game.view).toMatchObject({ playMs: 90_000, outcome: { winner: 1 } })
    expect([flawsOf(run.game), finish(readReplay(serialise(REPLAY_FORMAT, run.recording))).game]).toEqual([
      [],
      run.game,
    ])
  },
)

test('a team shares its foods and three lives', () => {
  const careless = drive({ ...PAIR, contest: 'team' })
  careless.steer('up')
  careless.tick(Infinity)
  expect(careless.view).toMatchObject({ crashes: 3, outcome: { type: 'lost', cause: 'noLives' } })

  const able = drive({ ...PAIR, players: ['medium', 'medium'], contest: 'team' })
  able.send('togglePause')
  able.tick(Infinity)
  expect(able.view).toMatchObject({ outcome: { type: 'won' }, headway: { value: 30 } })
})

test('a helped snake waits at a wall, and dies on a rival or in a trap', () => {
  const seats = [{ isHelped: true }, {}]
  expectMoves(['RR', 'RR'], `.aaA#  .aaA#\n bB..*  ..bB*`, { seats })
  expect(expectMoves(['D', 'R'], `.aaA..  .....*\n ..bbB*  ..bbbB`, { seats }).game.outcome).toEqual({
    type: 'round',
    winner: 1,
  })
  expect(move(gameFrom('aaA#. ###.. bB..*', { seats }), 'R', 'R')[0]).toMatchObject({ type: 'died', player: 0 })
})

test.each([null, ...MAZE_NAMES])(
  'in maze %s, snakes lie from left to right as their keys do, and three have like shares',
  (maze) => {
    for (const [count, fromLeft] of [
      [2, [1, 0]],
      [3, [1, 2, 0]],
      [4, [1, 2, 0, 3]],
    ] as const) {
      const game = dealGame(changeSetup(DEFAULT_SETUP, { maze, players: Array(count).fill('human') }))
      const columns = fromLeft.map((seat) => columnOf(game, headOf(game.snakes[seat])))
      expect(columns).toEqual(columns.toSorted((a, b) => a - b))
      const shares = territoriesOf(
        game,
        new Set(game.mazeWalls),
        game.snakes.map((snake) => ({ ...snake, cells: cellsOf(snake) })),
      )
      if (count === 3) expect(Math.max(...shares) / Math.min(...shares)).toBeLessThan(1.25)
    }
  },
)

test('a sprint that is handed to the autopilot goes on the shelf, and an abandoned race on one does not', async () => {
  const game = drive({ seed: 1, sprint: 25 })
  game.eat()
  game.send('toggleAutopilot')
  expect(game.view.shelf).toHaveLength(1)
  game.send('pause')
  await game.load('watch')
  await game.load('race')
  game.eat()
  game.send('newGame')
  expect(game.view.shelf).toHaveLength(1)
})

test('a change of speed before a match starts leaves each snake where it is, and where it comes back', () => {
  const game = drive({ ...PAIR, players: ['human', 'human'], contest: 'feast' })
  const [{ snakes }, { lineUp }] = [game.view, game.session.current.run.game]
  game.send('changeSpeed', { by: 1 })
  expect([game.view.level, game.view.snakes, game.session.current.run.recording.lineUp]).toEqual([5, snakes, lineUp])
})

test.each(DIRECTIONS)('in a match, %s says that a player is ready, even if it points into the neck', (direction) => {
  const game = drive({ ...PAIR, players: Array(4).fill('human') })
  for (const player of [0, 1, 2, 3]) game.send('steer', { direction, player })
  expect([game.view.steps, game.view.snakes.every(({ alive }) => alive)]).toEqual([1, true])
})
