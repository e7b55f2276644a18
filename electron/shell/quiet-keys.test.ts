import { expect, test } from 'vitest'
import { QuietKeys } from './quiet-keys'

test('keys are quiet 400 ms after the last one came up', () => {
  const keys = new QuietKeys()
  keys.note('Space', true, 0)
  keys.note('Space', false, 50)
  expect(keys.quietAt).toBe(450)
})

test('a held key keeps them busy, and one whose key-up was lost does not do so for good', () => {
  const keys = new QuietKeys()
  keys.note('Space', true, 0)
  expect(keys.quietAt).toBe(1500)
  keys.note('KeyA', true, 5000)
  keys.note('KeyA', false, 5050)
  expect(keys.quietAt).toBe(5450)
})
