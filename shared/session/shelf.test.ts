import { describe, expect, test } from 'vitest'
import { dice } from '../../tests/support/dice'
import { drive } from '../../tests/support/driver'
import { finish } from '../../tests/support/recordings'
import type { GameView } from '../contract/view'
import { addToTotals } from '../records/enter'
import { NO_RECORDS } from '../records/records'
import { isOwnGame, tableOf } from '../records/tables'
import { DEFAULT_SETUP } from '../rules/setup'
import { describeTally } from '../wording/names'
import { reopen } from './resume'

const positionOf = ({ id, steps, level, snakes, foods, items, daily, ghost }: GameView) => ({
  id,
  steps,
  level,
  snakes,
  foods,
  items,
  daily,
  ghost,
})

/** A paused game that has eaten three foods, after one that ate one and ended. */
function midGame() {
  const game = drive({ twists: ['portals'] })
  game.eat()
  game.crash()
  const first = game.view.id
  game.send('playAgain')
  game.eat(3)
  game.send('pause')
  return { game, first, before: game.view }
}

describe.each([
  ['newGame', {}],
  ['newGame', { setup: { rules: 'wrap' } }],
  ['playAgain', {}],
  ['playDaily', {}],
  ['race', {}],
  ['rewind', {}],
  ['toggleAutopilot', {}],
])('a game that is left by %s %j', (command, fields) => {
  test('counts, goes on the shelf with a remark, and comes back as it was', async () => {
    const { game, before } = midGame()
    const { score } = before.snakes[0]
    await game.load(command, fields)
    expect(game.view).toMatchObject({ shelf: [{ id: before.id, score }], remark: { type: 'shelved', score } })
    expect(game.records.entries.at(-1)).toMatchObject({ id: before.id, score, assist: undefined })
    expect(game.records.totals.games).toBe(2)
    await game.load('continueGame')
    expect(game.view).toMatchObject({
      ...positionOf(before),
      phase: 'paused',
      assist: undefined,
      shelf: [],
      remark: undefined,
    })
    expect(game.session.player.setup).toMatchObject({ rules: 'classic', twists: ['portals'] })
  })

  test('counts once if it is continued', async () => {
    const { game, before } = midGame()
    await game.load(command, fields)
    await game.load('continueGame')
    game.eat(2)
    game.crash()
    const own = game.records.entries.filter(isOwnGame)
    expect(own.map(({ id }) => id === before.id)).toEqual([false, true])
    expect(own[1]).toMatchObject({ score: game.view.snakes[0].score })
    expect(game.records.totals).toEqual(addToTotals(NO_RECORDS.totals, own))
  })
})

test('the shelf has the last five games that have eaten, and any of them can be continued', async () => {
  const game = drive()
  const ids = Array.from({ length: 7 }, () => {
    game.eat()
    const { id } = game.view
    game.send('newGame')
    game.steer('up')
    game.send('newGame', { setup: { seed: 1 } })
    return id
  })
  expect(game.view.shelf.map(({ id }) => id)).toEqual(ids.slice(2).reverse())
  game.eat()
  const { id: left } = game.view
  await game.load('continueGame', { id: ids[2] })
  expect([game.view.id, game.view.shelf.map(({ id }) => id)]).toEqual([ids[2], [left, ...ids.slice(3).reverse()]])
  await game.load('continueGame', { id: ids[0] })
  expect([game.view.id, game.told]).toEqual([ids[2], [{ type: 'nothingToContinue' }]])
})

test('a shelved game counts once, though forty better ones are played before it is continued', async () => {
  const game = drive()
  game.eat()
  for (let games = 0; games < 40; games++) {
    game.send('newGame')
    game.eat(4)
    game.crash()
  }
  await game.load('continueGame')
  game.crash()
  expect(game.records.totals.games).toBe(41)
})

test('whatever is left and continued, in any order, the totals count each game once', async () => {
  const { pick } = dice(3)
  const game = drive({ width: 12, height: 12 })
  const meals = new Map()
  for (let action = 0; action < 600; action++) {
    const { id, phase, assist, shelf } = game.view
    const choice = pick(['eat', 'eat', 'crash', 'newGame', 'continueGame', 'rewind'])
    if (choice !== 'eat' && choice !== 'crash')
      await game.load(choice, choice === 'continueGame' ? { id: pick(shelf)?.id } : {})
    else if (phase !== 'over') {
      game[choice]()
      if (!assist) meals.set(id, game.session.current.run.game.meals)
    }
    game.send('pause')
  }
  game.send('newGame')
  expect(game.records.totals).toMatchObject({ games: meals.size, meals: [...meals.values()].reduce((a, b) => a + b) })
})

test('B twice and R costs nothing: the record stands, and the game left last is the player’s own', async () => {
  const { game, before } = midGame()
  game.send('toggleAutopilot')
  while (game.view.snakes[0].meals < 5) game.tick()
  for (const command of ['toggleAutopilot', 'playAgain']) game.send(command)
  expect(game.view.standing!.best).toBe(before.snakes[0].score)
  await game.load('continueGame')
  expect(game.view).toMatchObject({ id: before.id, assist: undefined })
})

test('holding Z puts one game on the shelf and one in the records', () => {
  const { game, before } = midGame()
  for (let presses = 0; presses < 30; presses++) game.send('rewind')
  expect(game.view).toMatchObject({
    steps: 1,
    assist: 'practice',
    shelf: [{ id: before.id }],
    remark: { type: 'shelved' },
  })
  expect(game.records.entries).toHaveLength(2)
})

test('practice goes on the shelf too, once it holds something that no other game there does', () => {
  const { game } = midGame()
  game.send('rewind')
  game.eat(2)
  game.send('newGame')
  game.eat(3)
  game.crash()
  game.send('rewind')
  game.send('newGame')
  expect(game.view.shelf.map(({ assist }) => assist)).toEqual(['practice', 'practice', undefined])
})

test('a rewound game that is not played on enters no records, after a restart either', async () => {
  const { game } = midGame()
  game.send('rewind')
  const saved = game.session.current.save()
  const again = drive(null, { player: { records: game.records }, lists: { shelf: game.session.player.shelf } })
  again.session.resume(finish(reopen(saved)), saved)
  await again.load('playAgain')
  expect(again.records).toBe(game.records)
})

test('a race comes back with its ghost', async () => {
  const { game, first } = midGame()
  await game.load('race', { id: first })
  game.eat()
  game.send('pause')
  const before = game.view
  game.send('playDaily')
  await game.load('continueGame')
  expect(game.view).toMatchObject(positionOf(before))
  expect(before.ghost).toBeDefined()
})

test('a game that was cleared from the records stays out of them until it is played on', async () => {
  const { game } = midGame()
  game.send('newGame')
  game.send('clearRecords')
  await game.load('continueGame')
  game.send('newGame')
  expect([game.records.entries, game.view.shelf.length]).toEqual([[], 1])
})

/** Leaves so many short games that have eaten. */
function leaveShortGames(game, count) {
  for (; count > 0; count--) {
    game.send('newGame', { setup: DEFAULT_SETUP })
    game.eat()
  }
  game.send('newGame', { setup: DEFAULT_SETUP })
}

const idsOn = (game) => game.view.shelf.map(({ id }) => id)

test('a game with a minute of play and a match with a won round stay until they are thrown away', () => {
  const game = drive({ rules: 'wrap', seed: 1 })
  game.steer('right')
  game.tick(299)
  const long = game.view
  game.send('newGame', { setup: { rules: 'classic', players: ['human', 'medium'] } })
  game.crash()
  const match = game.view
  expect([long.playMs, long.snakes[0].meals, match.match!.wins]).toEqual([60_000, 0, [0, 1]])
  leaveShortGames(game, 30)
  expect(idsOn(game).slice(5)).toEqual([match.id, long.id])
  expect(game.records.entries.map(({ id }) => id)).toContain(long.id)
  game.send('discardGame', { id: long.id })
  expect([idsOn(game).slice(5), game.records.totals.games]).toEqual([[match.id], 31])
})

test.each([
  ['playDaily', {}, 'playAgain'],
  ['playDaily', {}, 'playDaily'],
  ['playDaily', {}, 'nextGame'],
  ['newGame', { setup: { sprint: 25 } }, 'playAgain'],
  ['newGame', { setup: { sprint: 25 } }, 'nextGame'],
])('after %s %j, %s gives up that try and touches nothing else', (open, fields, again) => {
  const game = drive()
  leaveShortGames(game, 5)
  game.send(open, fields)
  const { shelf, daily, setup } = game.view
  for (let retries = 0; retries < 6; retries++) {
    game.eat()
    game.send('pause')
    game.send(again)
  }
  expect(game.view).toMatchObject({ steps: 0, shelf, daily, setup: { sprint: setup.sprint } })
  expect(game.records.totals.games).toBe(11)
})

test('a daily game that is left for something else has a place of its own, also when Ctrl+N leaves it from Home', () => {
  const game = drive()
  leaveShortGames(game, 5)
  const before = idsOn(game)
  game.send('playDaily')
  game.eat()
  const { id } = game.view
  game.send('goHome')
  game.send('nextGame')
  expect([game.view.daily, idsOn(game)]).toEqual([undefined, [id, ...before]])
})

test('short games that the records do not know of never make way', () => {
  const other = drive()
  leaveShortGames(other, 5)
  const shelf = other.session.player.shelf.map((shelved) => ({
    ...shelved,
    game: { ...shelved.game, id: `other-${shelved.game.id}` },
  }))
  const game = drive({}, { lists: { shelf } })
  leaveShortGames(game, 7)
  expect(idsOn(game).map((id) => id.startsWith('other'))).toEqual([...Array(5).fill(false), ...Array(5).fill(true)])
})

test('an old copy of a game that has been finished since does not replace its result', () => {
  const { game, before } = midGame()
  game.send('newGame')
  const { shelf } = game.session.player
  game.send('continueGame')
  game.eat(4)
  game.crash()
  const finished = game.records.entries.at(-1)
  game.session.update({ shelf })
  game.send('continueGame')
  game.crash()
  expect(game.records.entries.find(({ id }) => id === before.id)).toBe(finished)
})

test('the shelf gives a feast’s foods, and a match that waits between rounds can be gone on with from Home', () => {
  const game = drive({ players: ['human', 'medium'], contest: 'feast', seed: 1 })
  game.eat(3)
  const meals = game.view.snakes.map((snake) => snake.meals)
  game.send('newGame', { setup: { contest: 'lastAlive' } })
  expect(describeTally(game.view.shelf[0])).toBe(meals.join('–'))
  game.crash()
  game.send('goHome')
  game.send('togglePause')
  expect(game.view).toMatchObject({ isHome: false, phase: 'ready', match: { wins: [0, 1] } })
})

test('a record that a shelved game has set stands, with its replay, when that game is continued at a slower speed', async () => {
  const { game, before } = midGame()
  for (const command of ['newGame', 'continueGame']) game.send(command)
  game.send('setLevel', { level: 1 })
  game.eat()
  game.send('newGame')
  const [best] = tableOf(game.records, before)
  await game.load('watch', { id: best.id })
  expect([game.view.replay, game.records.totals.games]).toMatchObject([
    { length: before.steps, finalScore: before.snakes[0].score },
    2,
  ])
})

test('a match has a minute of play over all its rounds, drawn ones too', () => {
  const game = drive({ rules: 'wrap', players: ['human', 'human'], seed: 1 })
  game.session.current.run.game.outcome = { type: 'round', winner: null }
  Object.assign(game.session.current.run.game, { steps: 300, playMs: 60_000 })
  game.send('playAgain')
  leaveShortGames(game, 6)
  expect(game.view.shelf.at(-1)).toMatchObject({ steps: 0, playMs: 60_000, wins: [0, 0] })
})

test.each([
  ['at another speed', [], { level: 9 }],
  ['from Home', ['goHome'], {}],
])('a sprint that is started %s leaves the one on the board on the shelf', (_, commands, setup) => {
  const game = drive({ sprint: 25 })
  game.eat()
  for (const command of commands) game.send(command)
  game.send('newGame', { setup })
  expect(game.view.shelf).toHaveLength(1)
})
