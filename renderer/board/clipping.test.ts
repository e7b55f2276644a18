import { expect, test } from 'vitest'
import { areaAlong, areaOfBoard } from './brush'
import { clipOf } from './clipping'

const walled = { width: 10, height: 8, wraps: false }
const wrapping = { ...walled, wraps: true }
const onTopRow = (layer, ...columns) => ({
  layer,
  area: areaAlong(
    columns.map((x) => ({ x: x + 0.5, y: 0.5 })),
    1.25,
  ),
  paint() {},
})

test.each(['food', 'heads', 'bodies', 'ground', 'numbers'])(
  '%s may overhang a corner, whether or not the edges wrap',
  (layer) => {
    for (const board of [walled, wrapping]) expect(clipOf(onTopRow(layer, 0), board, false)).toBeUndefined()
  },
)

test('a head that passes through an edge is cut there, and keeps its hat above the top row', () => {
  expect(clipOf(onTopRow('heads', -1, 9), wrapping, false)).toEqual({ left: 0, right: 10, top: -0.75, bottom: 1.75 })
})

test('in the dark no food gives itself away on the frame', () => {
  expect(clipOf(onTopRow('food', 3), walled, true)).toEqual(areaOfBoard(walled))
})
