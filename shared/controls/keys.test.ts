import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { DEFAULT_BINDINGS, RESERVED_KEYS } from '../formats/bindings'
import { parse, serialise } from '../formats/format'
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../formats/settings'
import { en } from '../messages/en'
import { HeldKeys } from './held-keys'
import { labelOf } from './key-labels'
import { actionOf, canHold, inLayout, meaningOf, rebind } from './keys'
import { PadOrder } from './seats'

const does = (code, key, bindings = DEFAULT_BINDINGS) => actionOf({ code, key }, bindings)

const LAYOUTS = {
  American: { Equal: '=', Minus: '-' },
  Swedish: { Minus: '+', Equal: '´', Slash: '-' },
  German: { BracketRight: '+', Slash: '-', Minus: 'ß', Equal: '´' },
  French: { Equal: '=', Digit6: '-', Minus: ')' },
  Dvorak: { BracketRight: '=', Quote: '-', Minus: '[', Equal: ']' },
  Turkish: { Equal: '-', Minus: '*' },
  Czech: { Digit1: '+', Minus: '=', Equal: '´', Slash: '-' },
}

describe.each(Object.entries(LAYOUTS))('on a %s keyboard', (_, keys) => {
  const layout = new Map<string, string>(Object.entries(keys))

  test('whatever types + or - changes the speed that way', () => {
    for (const code of [...layout.keys(), 'Digit4', 'NumpadAdd']) {
      expect([does(code, '+')?.action, does(code, '-')?.action]).toEqual(['faster', 'slower'])
    }
  })

  test('whichever key is bound to whatever, each key on show does what it is shown for', () => {
    for (const action of ['mute', 'faster', 'slower'] as const) {
      for (const code of [...layout.keys(), 'KeyX']) {
        const slot = { action, index: action === 'mute' ? 0 : 1 }
        if (!canHold(slot, code, layout)) continue
        const stored = rebind(DEFAULT_BINDINGS, slot, code, layout)
        expect(parse(SETTINGS_FORMAT, serialise(SETTINGS_FORMAT, { ...DEFAULT_SETTINGS, keys: stored }))).toMatchObject(
          { value: { keys: stored } },
        )
        expect(does(code, layout.get(code) ?? 'x', stored)?.action, `${code} for ${action}`).toBe(action)
        for (const [shownFor, codes] of Object.entries(inLayout(stored, layout))) {
          for (const shown of codes.filter((code) => layout.has(code)))
            expect(does(shown, layout.get(shown), stored)?.action, `${shown} with ${code} for ${action}`).toBe(shownFor)
        }
      }
    }
  })
})

test.each([
  ['Numpad8', 'ArrowUp', 'up', 3],
  ['Numpad8', '8', 'up', 3],
  ['Numpad2', 'ArrowDown', 'down', 3],
  ['Numpad2', '2', 'down', 3],
  ['Numpad9', 'PageUp', 'faster', 1],
  ['KeyJ', 'ArrowLeft', 'left', 0],
  ['KeyW', 'z', 'up', 1],
  ['KeyW', 'Process', 'up', 1],
  ['ArrowUp', 'Process', 'up', 0],
])('the key at %s that means %s is %s, in set %i', (code, key, action, set) => {
  expect(does(code, key)).toEqual({ action, set })
})

test.each([
  ['NumpadEnter', 'Enter', 'Enter'],
  ['CapsLock', 'Escape', 'Escape'],
  ['Escape', 'CapsLock', 'CapsLock'],
  ['Numpad7', 'Home', 'Home'],
  ['Space', ' ', 'Space'],
])('the key at %s that means %j is known as %s', (code, key, meaning) => {
  expect(meaningOf({ code, key })).toBe(meaning)
})

test('a press is a repeat only while that very key is down', () => {
  const held = new HeldKeys()
  const presses = [
    ['Numpad8', false],
    ['ArrowUp', true],
    ['ArrowUp', true],
    ['Numpad8', false],
  ] as const
  expect(presses.map(([code, repeat]) => held.press({ code, repeat }))).toEqual([false, false, true, false])
})

test.each([
  ['NumpadAdd', 'Num +'],
  ['NumpadEnter', 'Num ↵'],
  ['Numpad8', 'Num 8'],
  ['ShiftLeft', 'Shift'],
  ['ControlRight', 'Ctrl'],
  ['CapsLock', 'Caps Lock'],
  ['AudioVolumeUp', 'Audio Volume Up'],
  ['Minus', 'ß'],
])('%s is labelled %s', (code, label) => {
  expect(labelOf(code, new Map([['Minus', 'ß']]), en)).toBe(label)
})

test('the manual lists every reserved key', () => {
  const manual = readFileSync('docs/player/controls.md', 'utf8').replaceAll('\n', ' ')
  const reserved = /Reserved keys:[^.]*/.exec(manual)![0]
  for (const code of RESERVED_KEYS) expect(reserved).toContain(labelOf(code, new Map(), en))
})

test('gamepads that are plugged in again, in any order, keep their numbers', () => {
  const order = new PadOrder()
  const numbers = (...ids) => {
    const pads = ids.map((id, index) => ({ id, index })).filter(({ id }) => id)
    return pads.map((pad) => order.numberOf(pad, pads))
  }
  expect([
    numbers('red', 'blue'),
    numbers('blue'),
    numbers('blue', 'red'),
    numbers('blue', 'green'),
    numbers('blue', 'green', 'blue'),
  ]).toEqual([[0, 1], [1], [1, 0], [1, 0], [1, 0, 2]])
})
