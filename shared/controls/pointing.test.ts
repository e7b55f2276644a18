import { expect, test } from 'vitest'
import { directionOfClick, directionOfHold } from './pointing'

test.each([
  ['moving, far ahead and a little above', true, 9, -1, 'up'],
  ['moving, behind and below', true, -5, 2, 'down'],
  ['moving, dead ahead', true, 5, 0.2, 'right'],
  ['waiting, far ahead and a little above', false, 9, -1, 'right'],
  ['waiting, behind and below', false, -5, 2, 'down'],
  ['waiting, dead behind', false, -5, 0, 'right'],
])('a snake that heads right and is clicked while %s', (_, isMoving, x, y, way) => {
  expect(directionOfClick({ x, y }, { gaze: 'right', heading: 'right' }, isMoving)).toBe(way)
})

test('a second click within one step turns from the way that the first one chose', () => {
  expect(directionOfClick({ x: -5, y: -2 }, { gaze: 'up', heading: 'right' }, true)).toBe('left')
})

test.each([
  ['far ahead and a little above', 9, -1, 'right'],
  ['level with the head, above it', 0.3, -4, 'up'],
  ['on the head', 0.2, -0.4, 'right'],
  ['behind and below', -5, 2, 'down'],
  ['just passed', -1, -0.2, 'up'],
])('a snake that heads right follows a mouse that is held %s', (_, x, y, way) => {
  expect(directionOfHold({ x, y }, 'right')).toBe(way)
})
