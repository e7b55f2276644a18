import { expect, test } from 'vitest'
import { pageSizeFor, positionFor, sizesFor } from './window-fit'

test.each([
  [1024, 560, 'auto', 500],
  [1280, 672, 'auto', 612],
  [1920, 1040, 'auto', 648],
  [2560, 1400, 'auto', 972],
  [1920, 1040, 150, 972],
  [1920, 1040, 300, 980],
  [1920, 1040, 'largest', 980],
] as const)(
  'in a work area of %i×%i, the size %s has a page %i high, inside it wherever it is put',
  (width, height, size, expected) => {
    const area = { x: 100, y: 40, width, height }
    const page = pageSizeFor(size, area)
    expect(page.height).toBe(expected)
    for (const [platform, title] of [
      ['linux', 28],
      ['win32', 0],
    ] as const) {
      for (const wanted of [undefined, { x: -500, y: -500 }, { x: 9000, y: 9000 }]) {
        const { x, y } = positionFor(page, area, platform, wanted)
        expect([
          x >= 100,
          x + page.width <= 100 + width,
          y - title >= 40,
          y - title + page.height + 60 <= 40 + height,
        ]).not.toContain(false)
      }
    }
  },
)

test('only the sizes that fit are offered', () => {
  expect(sizesFor({ width: 1920, height: 1040 })).toEqual([75, 100, 125, 150])
})
