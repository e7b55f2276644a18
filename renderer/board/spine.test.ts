import { expect, test } from 'vitest'
import { extremesOf, placeAt, pointsAt, traceSpine } from './spine'

const board = { width: 10, height: 10, wraps: true }
const unbroken = { travelled: 0, hops: [] }
const justHopped = { travelled: 7, hops: [{ at: 7, way: 'right' as const }] }
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })

test('a spine has a stretch for each straight run and each bend', () => {
  const [{ stretches }] = traceSpine(board, [0, 1, 2, 12, 22], unbroken)
  expect(stretches).toMatchObject([
    { x: 0.5, y: 0.5, from: 0, turn: 0 },
    { x: 2, y: 0.5, from: 1.5, turn: 1 },
    { x: 2.5, y: 1, from: 2.5, turn: 0 },
  ])
})

test('a bend is a quarter circle about the corner of its cell', () => {
  const [strand] = traceSpine(board, [0, 1, 11], unbroken)
  for (const along of [0.5, 0.7, 1, 1.4, 1.5]) {
    const { x, y } = placeAt(strand, along)
    expect(Math.hypot(x - 1, y - 1)).toBeCloseTo(0.5)
  }
})

test('a spine has no gap or corner through U-turns and staircases', () => {
  const [strand] = traceSpine(board, [0, 1, 11, 10, 20, 21, 31, 32, 42, 43, 33], unbroken)
  for (let along = 0; along < 10; along += 0.01) {
    const [a, b] = [placeAt(strand, along), placeAt(strand, along + 0.01)]
    expect(Math.hypot(b.x - a.x - 0.01 * a.dx, b.y - a.y - 0.01 * a.dy)).toBeLessThan(0.003)
    expect(Math.hypot(b.dx - a.dx, b.dy - a.dy)).toBeLessThan(0.02)
  }
})

test('the last cell bends toward the way that the tail came', () => {
  const [strand] = traceSpine(board, [0, 1], unbroken, ['down'])
  expect(placeAt(strand, 1.5)).toMatchObject(near(1.5, 1))
})

test('a body that came through a portal is drawn the way that it went, even if that is beside where it came out', () => {
  const [front, back] = traceSpine(board, [45, 35], justHopped)
  expect([placeAt(front, 1), placeAt(back, 0)]).toMatchObject([near(4.5, 4.5), near(6.5, 3.5)])
  expect([front.openings, back.openings]).toEqual([[1], [0]])
})

test('a head that is crossing an edge shows on both sides, at its full size', () => {
  const spine = traceSpine(board, [0, 9, 8], justHopped)
  expect(pointsAt(spine, 0.5)).toMatchObject([{ x: 0 }, { x: 10 }])
  expect(spine.flatMap(({ openings }) => openings)).toEqual([])
})

test('the extremes of a part of a spine leave out the rest', () => {
  const spine = traceSpine(board, [0, 1, 2, 12, 22, 23], unbroken)
  expect(extremesOf(spine, 1, 3)).toMatchObject([near(1.5, 0.5), near(2, 0.5), near(2.5, 1), near(2.5, 1.5)])
})
