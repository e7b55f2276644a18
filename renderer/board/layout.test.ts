import { expect, test } from 'vitest'
import { canvasSideAt, fitBoard, fitCells, OVERHANG } from './layout'

test('the usual board has cells of 20 px in a frame of 12', () => {
  expect(fitBoard({ width: 30, height: 30 }, canvasSideAt(1))).toEqual({ cell: 20, left: 12, top: 12, margin: 12 })
})

test.each([0.8, 1, 1.1, 1.25, 1.5, 2])(
  'at scale %f every board has room on the canvas for what overhangs it',
  (scale) => {
    const side = canvasSideAt(scale)
    for (let width = 4; width <= 120; width++) {
      const { cell, left, top, margin } = fitBoard({ width, height: 5 }, side)
      expect(margin).toBeGreaterThanOrEqual(Math.floor(Math.max(12 * scale, OVERHANG * cell)))
      expect(Math.min(left, top, side - left - width * cell, side - top - 5 * cell)).toBeGreaterThanOrEqual(margin)
    }
  },
)

test('a preview is all cells', () => {
  expect(fitCells({ width: 9, height: 5 }, 90)).toEqual({ cell: 10, left: 0, top: 20, margin: 0 })
})
