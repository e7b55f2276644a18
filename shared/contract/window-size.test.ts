import { expect, test } from 'vitest'
import { fitWindow } from './window-size'

test.each([
  [1024, 560, 500],
  [1280, 672, 612],
  [1920, 1040, 612],
  [2560, 1400, 918],
  [3840, 2120, 1224],
  [600, 1024, 584],
])('a work area of %i×%i gets a page of %i, inside it', (width, height, expected) => {
  const { side, x, y } = fitWindow({ x: 100, y: 40, width, height })
  expect(side).toBe(expected)
  expect(x >= 100 && x + side <= 100 + width && y >= 40 && y + side + 60 <= 40 + height).toBe(true)
})
