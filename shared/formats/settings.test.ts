import { expect, test } from 'vitest'
import { rebind } from '../controls/keys'
import { DEFAULT_BINDINGS, UNBOUND } from './bindings'
import { parse, serialise, type Contents } from './format'
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from './settings'

function read(fields) {
  const { value, badParts } = parse(SETTINGS_FORMAT, JSON.stringify({ format: 1, ...fields })) as Contents<object>
  return { value, resetFields: badParts.length > 0 ? badParts.map(({ path }) => path) : undefined }
}

test('one bad field costs no other', () => {
  expect(read({ theme: 'lcd', volume: 'loud' })).toEqual({
    value: { ...DEFAULT_SETTINGS, theme: 'lcd' },
    resetFields: ['volume'],
  })
})

test.each([{ mute: ['KeyR'], restart: ['KeyR'] }, { mute: ['Backspace'] }, { mute: [] }])(
  'the keys %o are not taken',
  (keys) => {
    expect(read({ keys })).toEqual({ value: DEFAULT_SETTINGS, resetFields: ['keys'] })
  },
)

test('an action that the file does not know yields its default key to the player’s own use of it', () => {
  const keys = { ...DEFAULT_BINDINGS, restart: ['KeyM'], rewind: ['KeyV'], mute: undefined, route: undefined }
  const yielded = { ...keys, mute: [UNBOUND], route: [UNBOUND] }
  expect(read({ keys })).toEqual({ value: { ...DEFAULT_SETTINGS, keys: yielded } })
  expect(rebind(yielded, { action: 'mute', index: 0 }, 'KeyQ', new Map())).toEqual({ ...yielded, mute: ['KeyQ'] })
})

test('binding a key that is in use swaps the two', () => {
  const keys = rebind(DEFAULT_BINDINGS, { action: 'mute', index: 0 }, 'KeyP', new Map())
  expect(read({ keys })).toMatchObject({ value: { keys: { mute: ['KeyP'], pause: ['Space', 'KeyM'] } } })
})

test.each([
  ['', 'empty'],
  ['\0'.repeat(64), 'notJson'],
  ['[]', 'invalid'],
  ['{"format":4}', 'newer'],
])('%j is refused as %s', (text, flaw) => {
  expect(parse(SETTINGS_FORMAT, text)).toMatchObject({ flaw })
})

test('a file is known to be cut off, wherever the cut is', () => {
  const text = serialise(SETTINGS_FORMAT, DEFAULT_SETTINGS).trim()
  for (let length = 1; length < text.length; length++)
    expect(parse(SETTINGS_FORMAT, text.slice(0, length))).toEqual({ flaw: 'cutOff' })
})

test.each([
  [{ quickRestart: [UNBOUND] }, 'KeyT'],
  [{ quickRestart: [UNBOUND], mute: ['KeyT'] }, UNBOUND],
  [{ quickRestart: ['KeyQ'] }, 'KeyQ'],
])('the keys %j of format 2 give the quick restart %j', (keys, code) => {
  expect(read({ format: 2, keys }).value).toMatchObject({ keys: { quickRestart: [code] } })
})
