import { expect, test } from 'vitest'
import { expectMoves } from '../../../tests/support/before-after'
import { draw, gameFrom, move, rowsOf } from '../../../tests/support/boards'
import { expectSoundGame } from '../../../tests/support/invariants'
import { addItem } from '../contents'

test('a grown wall is fatal', () => {
  const { events } = expectMoves(
    'R',
    `
    aaA%  ...%
    *...  *...`,
  )
  expect(events).toEqual([{ type: 'died', player: 0, cause: 'wall' }])
})

test('a grown wall need not be covered to win', () => {
  const { game } = expectMoves(
    'R',
    `
    aaA*%  aaaA%`,
  )
  expect(game.outcome).toEqual({ type: 'won' })
})

test('a floor item under a snake is there again when the tail has passed', () => {
  const game = gameFrom('aaA... .....*')
  addItem(game, { kind: 'star', cell: 1, until: 9 })
  move(game, 'RR')
  expect(draw(game)).toEqual(rowsOf('.$aaA. .....*'))
  expectSoundGame(game)
})

test('each item goes at its own step', () => {
  const game = gameFrom('aaA..... .......*')
  for (const until of [4, 2, 3]) addItem(game, { kind: 'star', cell: 8 + until, until })
  const left = [1, 2, 3, 4].map(() => (move(game, 'R'), [...game.items.keys()]))
  expect(left).toEqual([[12, 10, 11], [12, 11], [12], []])
})
