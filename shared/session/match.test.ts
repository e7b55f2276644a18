import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { recentOf } from '../records/tables'

const DUEL = { width: 20, height: 20, players: ['human', 'human'] }

/** The first player runs into the near edge while the second heads for the far one. */
function loseRound(game) {
  game.send('steer', { player: 0, direction: 'down' })
  game.send('steer', { player: 1, direction: 'down' })
  game.tick(4)
}

test('a round starts when each person has pressed a direction, and nobody can steer a bot', () => {
  const game = drive({ ...DUEL, players: ['human', 'weak', 'human'] })
  game.send('steer', { player: 1, direction: 'up' })
  game.send('steer', { player: 2, direction: 'left' })
  expect(game.view).toMatchObject({
    phase: 'ready',
    snakes: [{ awaited: true }, { awaited: undefined }, { awaited: undefined, gaze: 'left' }],
  })
  game.steer('down')
  expect(game.view).toMatchObject({
    phase: 'playing',
    steps: 1,
    snakes: [{ heading: 'down' }, {}, { heading: 'left' }],
  })
})

test('a match is first to three, and is kept until then', () => {
  const game = drive(DUEL)
  for (const wins of [1, 2]) {
    loseRound(game)
    expect(game.view).toMatchObject({ phase: 'over', steps: 5, match: { wins: [0, wins], champion: undefined } })
    game.tick()
    expect(game.view).toMatchObject({ phase: 'ready', steps: 0 })
    expect(game.session.current).toMatchObject({ isResumable: true, occasion: { wins: [0, wins] } })
  }
  loseRound(game)
  expect(game.view.match).toEqual({ wins: [0, 3], champion: 1 })
  expect([game.model.deadline, game.session.current.isResumable]).toEqual([undefined, false])
  expect(recentOf(game.records.entries)).toMatchObject([[{ winner: 1 }, { winner: 1 }, { winner: 1 }]])
})

test('a dead rival is on show for the step of its death only', () => {
  const game = drive({ ...DUEL, players: ['human', 'human', 'human'] })
  for (const [player, direction] of ['right', 'up', 'down'].entries()) game.send('steer', { player, direction })
  while (game.view.snakes[0].alive) game.tick()
  expect(game.view.snakes[0].cells.length).toBeGreaterThan(2)
  game.tick()
  expect(game.view).toMatchObject({ phase: 'playing', snakes: [{ alive: false, cells: [] }, {}, {}] })
})

test('bots alone go from round to round by themselves, unless the game is paused between two', () => {
  const game = drive({ ...DUEL, players: ['weak', 'weak'] })
  const finishRound = () => {
    while (game.view.phase === 'playing') game.tick()
  }
  game.send('togglePause')
  finishRound()
  game.tick()
  expect(game.view).toMatchObject({ phase: 'playing', steps: 1 })
  finishRound()
  game.send('pause')
  expect([game.view.phase, game.model.deadline]).toEqual(['ready', undefined])
})

test('a panel that is opened between rounds stays open, and holds the next round back', () => {
  const game = drive(DUEL)
  loseRound(game)
  game.send('showPanel', { panel: 'records' })
  game.send('pause')
  expect([game.view.panel, game.view.phase, game.model.deadline]).toEqual(['records', 'over', undefined])
})

test('the pause key between the rounds of bots holds the next one back', () => {
  const game = drive({ ...DUEL, players: ['weak', 'weak'] })
  game.send('togglePause')
  while (game.view.phase === 'playing') game.tick()
  game.send('togglePause')
  expect([game.view.phase, game.model.deadline]).toEqual(['ready', undefined])
})

test('a level chosen in a round, or between two, holds for the rest of the match', () => {
  const game = drive(DUEL)
  game.send('steer', { player: 0, direction: 'down' })
  game.send('steer', { player: 1, direction: 'down' })
  game.send('setLevel', { level: 7 })
  game.tick(4)
  expect(game.view).toMatchObject({ phase: 'over', level: 7 })
  game.tick()
  expect(game.view).toMatchObject({ phase: 'ready', level: 7 })
  loseRound(game)
  game.send('changeSpeed', { by: 1 })
  game.tick()
  expect(game.view).toMatchObject({ phase: 'ready', level: 8, match: { wins: [0, 2] } })
})

test.each([
  ['between rounds', 0],
  ['before the next round', 1],
])('a match that is left %s keeps its standing on the shelf', async (_, ticks) => {
  const game = drive(DUEL)
  loseRound(game)
  game.tick(ticks)
  game.send('newGame')
  expect(game.view).toMatchObject({ match: { wins: [0, 0] }, shelf: [{ wins: [0, 1] }], remark: { type: 'shelved' } })
  await game.load('continueGame')
  expect(game.view).toMatchObject({ phase: 'ready', match: { wins: [0, 1] }, shelf: [] })
  loseRound(game)
  expect(recentOf(game.records.entries).map((rounds) => rounds.length)).toEqual([2])
})

test('a direction resumes a paused match with the countdown, and is kept for the first step', () => {
  const game = drive(DUEL)
  game.send('steer', { player: 0, direction: 'left' })
  game.send('steer', { player: 1, direction: 'right' })
  game.send('pause')
  game.steer('down')
  game.send('steer', { player: 1, direction: 'up' })
  expect([game.view.steps, game.view.resuming, game.model.deadline]).toEqual([1, true, game.now + 600])
  game.tick()
  expect(game.view.snakes).toMatchObject([{ heading: 'down' }, { heading: 'up' }])
})
