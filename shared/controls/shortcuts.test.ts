import { expect, test } from 'vitest'
import { acceleratorOf } from './shortcuts'

const NONE = { ctrlKey: false, metaKey: false, shiftKey: false, altKey: false }

test.each([
  ['Russian', { key: 'м', code: 'KeyV', ctrlKey: true }, false, 'CmdOrCtrl+V'],
  ['Russian, with Shift', { key: 'Я', code: 'KeyZ', ctrlKey: true, shiftKey: true }, false, 'CmdOrCtrl+Shift+Z'],
  ['the Russian comma key', { key: 'б', code: 'Comma', ctrlKey: true }, false, 'CmdOrCtrl+,'],
  ['German', { key: 'z', code: 'KeyY', ctrlKey: true }, false, 'CmdOrCtrl+Z'],
  ['a French digit', { key: '&', code: 'Digit1', ctrlKey: true }, false, 'CmdOrCtrl+1'],
  ['Dvorak’s comma', { key: ',', code: 'KeyW', ctrlKey: true }, false, 'CmdOrCtrl+,'],
  ['F1', { key: 'F1', code: 'F1' }, false, 'F1'],
  ['Super on Linux', { key: 'b', code: 'KeyB', metaKey: true }, false, undefined],
  ['Cmd on macOS', { key: 'k', code: 'KeyK', metaKey: true }, true, 'CmdOrCtrl+K'],
  ['Ctrl on macOS', { key: 'k', code: 'KeyK', ctrlKey: true }, true, undefined],
])('%s', (_, chord, isMac, accelerator) => {
  expect(acceleratorOf({ ...NONE, ...chord }, isMac)).toBe(accelerator)
})
