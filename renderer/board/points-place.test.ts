import { expect, test } from 'vitest'
import { DIRECTIONS } from '../../shared/rules/board'
import { areaAround, centreOf, legibleSize, overlap } from './brush'
import { OVERHANG } from './layout'
import { HEAD_REACH, pointsFlight } from './points-place'

const boardOfSide = (side) => ({ width: side, height: side, wraps: false })
const SLACK = 1e-9

test('points rise straight above a head that has room', () => {
  const { from, to } = pointsFlight(boardOfSide(30), { x: 10.5, y: 10.5 }, 'right', '+50')
  expect([from.x, to.x]).toEqual([10.5, 10.5])
  expect(to.y).toBeLessThan(from.y)
  expect(from.y).toBeLessThan(10.5)
})

test.each([4, 10, 30, 60])(
  'on a board of %i, points are legible, whole and clear of the face at every cell',
  (side) => {
    const board = boardOfSide(side)
    const faults: string[] = []
    for (let cell = 0; cell < side * side; cell++) {
      for (const heading of DIRECTIONS) {
        const head = centreOf(board, cell)
        const { from, to, reach, size } = pointsFlight(board, head, heading, '+285')
        const swept = { left: from.x - reach.x, right: from.x + reach.x, top: to.y - reach.y, bottom: from.y + reach.y }
        const overhang = Math.max(-swept.left, -swept.top, swept.right - side, swept.bottom - side)
        const hidesFace = overlap(swept, areaAround(head, HEAD_REACH - SLACK))
        if (overhang > OVERHANG + SLACK || hidesFace || size < legibleSize(board, 0)) faults.push(`${cell} ${heading}`)
      }
    }
    expect(faults).toEqual([])
  },
)

test('no text is under 13 px, whatever the size of a cell', () => {
  expect(20 * legibleSize(boardOfSide(30), 0.4)).toBe(13)
  expect(5 * legibleSize(boardOfSide(120), 0.7)).toBe(13)
  expect(legibleSize(boardOfSide(10), 0.4)).toBe(0.4)
})
