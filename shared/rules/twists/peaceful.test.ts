import { expect, test } from 'vitest'
import { draw, gameFrom, move, rowsOf } from '../../../tests/support/boards'

test.each([
  ['waits at an edge', '.aaA *...', 'RR', '.aaA *...'],
  ['waits at a wall, and then goes on', 'aaA# *...', 'RRD', '.aa# *.A.'],
  ['sheds its tail only until it has a way out', 'A<.* >^.. ^<..', 'UUUUU', 'Aa.* .a.. ....'],
])('a peaceful snake %s', (_, before, moves, after) => {
  const game = gameFrom(before, { twists: ['peaceful'] })
  expect(move(game, moves)).toEqual([])
  expect(draw(game)).toEqual(rowsOf(after))
})
