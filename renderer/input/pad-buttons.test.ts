import { expect, test } from 'vitest'
import { heldButtons } from './pad-buttons'

const hat = (value) => [0, 0, 0, 0, 0, 0, 0, 0, 0, value]

test.each([
  ['standard', [9, 12], [0, 0, 1, 0], ['start', 'up']],
  ['', [7], [0, 0, -1, 0, 0, -1, 0, 0], ['start']],
  ['', [9], [0, 0, 0, 0, -1, 0], ['start', 'left']],
  ['', [], [0, 0, -1, 0, 0, -1, 0, 1], ['down']],
  // Two triggers at rest.
  ['', [], [0, 0, 0, 0, -1, -1], []],
  ['', [], hat(-1), ['up']],
  ['', [], hat(-3 / 7), ['right']],
  ['', [], hat(5 / 7), ['left']],
  ['', [], hat(9 / 7), []],
  ['', [], hat(0), []],
] as const)('a pad of mapping “%s” with buttons %j and axes %j holds %j', (mapping, pressed, axes, held) => {
  const buttons = Array.from({ length: 16 }, (_, index) => ({
    pressed: pressed.includes(index as never),
    touched: false,
    value: 0,
  }))
  expect(heldButtons({ mapping, buttons, axes }, [])).toEqual(held)
})
