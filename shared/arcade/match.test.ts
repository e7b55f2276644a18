import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'

const DUEL = { width: 20, height: 20, players: ['human', 'human'] }

/** The first player runs into the near edge while the second heads for the far one. */
function loseRound(game) {
  game.send('steer', { player: 0, direction: 'up' })
  game.send('steer', { player: 1, direction: 'up' })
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
    expect(game.arcade.live.save()).toMatchObject({ wins: [0, wins] })
  }
  loseRound(game)
  expect(game.view.match).toEqual({ wins: [0, 3], champion: 1 })
  expect([game.arcade.deadline, game.arcade.live.save()]).toEqual([undefined, undefined])
  expect(game.ended.map((round) => round.isDecided)).toEqual([false, false, true])
})

test('a dead rival is on show for the step of its death only', () => {
  const game = drive({ ...DUEL, players: ['human', 'human', 'human'] })
  game.send('steer', { player: 2, direction: 'down' })
  loseRound(game)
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
  expect([game.view.phase, game.arcade.deadline]).toEqual(['ready', undefined])
})

test('a panel that is opened between rounds stays open, and holds the next round back', () => {
  const game = drive(DUEL)
  loseRound(game)
  game.send('showPanel', { panel: 'records' })
  game.send('pause')
  expect([game.view.panel, game.view.phase, game.arcade.deadline]).toEqual(['records', 'over', undefined])
})
