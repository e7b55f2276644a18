import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'

/** Sends the snake up, toward the cell that lies so far to the right of its head and above it. */
function sentToward(right, up) {
  const game = drive({ rules: 'wrap', width: 20, height: 20, seed: 1 })
  const toward = game.head + right - 20 * up
  game.send('steer', { direction: 'up', player: 0, toward })
  return { game, toward, moves: () => game.session.current.run.recording.moves[0] }
}

test('a snake turns once more to reach the cell that was clicked, and then goes straight on', () => {
  const { game, toward, moves } = sentToward(2, 3)
  expect(game.view.destination).toBe(toward)
  game.tick(4)
  expect([game.head, game.view.destination]).toEqual([toward, undefined])
  game.tick(2)
  expect(moves()).toBe('UUURRRR')
})

test.each([
  ['another direction', (game) => game.steer('up')],
  ['a pause', (game) => (game.send('pause'), game.send('togglePause'))],
])('%s calls the second turn off', (_, callOff) => {
  const { game, moves } = sentToward(2, 3)
  callOff(game)
  game.tick(4)
  expect(moves()).toBe('UUUUU')
})
