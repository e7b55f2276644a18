import { expect, test } from 'vitest'
import { trackPaths } from './track-paths'

const board = { width: 10, height: 10, wraps: false }

test('under gravity, a step that ends lower down is a move and then a fall', () => {
  const { moves, falls } = trackPaths(board, [0, 1, 32, 33], true)
  expect(moves).toBe('M0.5 0.5L1.5 0.5L2.5 0.5M2.5 3.5L3.5 3.5')
  expect(falls).toMatch(/^M2.5 0.5V3.5/)
})

test('any other leap leaves a gap', () => {
  expect(trackPaths(board, [1, 32], false)).toEqual({ moves: 'M1.5 0.5M2.5 3.5', falls: '' })
  expect(trackPaths(board, [1, 37], true)).toEqual({ moves: 'M1.5 0.5M7.5 3.5', falls: '' })
})
