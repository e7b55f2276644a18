import { expect, test } from 'vitest'
import { piecesOf, pointsAt, traceSpine } from './spine'

const board = { width: 10, height: 10, wraps: true }
const unbroken = { travelled: 0, hops: [] }
const justHopped = { travelled: 7, hops: [{ at: 7, way: 'right' as const }] }

test('a spine has joints only at its ends and bends', () => {
  expect(traceSpine(board, [0, 1, 2, 12, 22], unbroken)).toEqual([
    [
      { x: 0.5, y: 0.5, along: 0 },
      { x: 2.5, y: 0.5, along: 2 },
      { x: 2.5, y: 2.5, along: 4 },
    ],
  ])
})

test('a cut follows the bend', () => {
  const pieces = piecesOf(traceSpine(board, [0, 1, 11], unbroken), [0.5, 0.75, 1.25])
  expect(pieces.map((piece) => piece.map(({ x, y }) => `${x},${y}`).join(' '))).toEqual([
    '1,0.5 1.25,0.5',
    '1.25,0.5 1.5,0.5',
    '1.5,0.5 1.5,0.75',
  ])
})

test('a body that came through a portal is drawn the way that it went, even if that is beside where it came out', () => {
  const [front, back] = traceSpine(board, [45, 35], justHopped)
  expect([front.at(-1), back[0]]).toMatchObject([
    { x: 4.5, y: 4.5 },
    { x: 6.5, y: 3.5 },
  ])
})

test('a head that is crossing an edge shows on both sides', () => {
  expect(pointsAt(traceSpine(board, [0, 9, 8], justHopped), 0.5)).toMatchObject([{ x: 0 }, { x: 10 }])
})
