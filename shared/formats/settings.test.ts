import { expect, test } from 'vitest'
import { DEFAULT_BINDINGS, rebind } from '../controls/keys'
import { parse, serialise } from './format'
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from './settings'

const read = (fields) => parse(SETTINGS_FORMAT, JSON.stringify({ format: 1, ...fields }))

test('one bad field costs no other', () => {
  expect(read({ theme: 'lcd', volume: 'loud' })).toEqual({
    value: { ...DEFAULT_SETTINGS, theme: 'lcd' },
    resetFields: ['volume'],
  })
})

test.each([{ mute: ['KeyW'] }, { mute: ['Backspace'] }, { mute: [] }])('the keys %o are not taken', (keys) => {
  expect(read({ keys })).toEqual({ value: DEFAULT_SETTINGS, resetFields: ['keys'] })
})

test('binding a key that is in use swaps the two', () => {
  const keys = rebind(DEFAULT_BINDINGS, { action: 'mute', index: 0 }, 'KeyP')
  expect(read({ keys })).toMatchObject({ value: { keys: { mute: ['KeyP'], pause: ['Space', 'KeyM'] } } })
})

test.each([
  ['', 'empty'],
  ['\0'.repeat(64), 'notJson'],
  ['[]', 'invalid'],
  ['{"format":2}', 'newer'],
])('%j is refused as %s', (text, flaw) => {
  expect(parse(SETTINGS_FORMAT, text)).toMatchObject({ flaw })
})

test('a file is known to be cut off, wherever the cut is', () => {
  const text = serialise(SETTINGS_FORMAT, DEFAULT_SETTINGS).trim()
  for (let length = 1; length < text.length; length++)
    expect(parse(SETTINGS_FORMAT, text.slice(0, length))).toEqual({ flaw: 'cutOff' })
})
