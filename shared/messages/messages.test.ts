import { expect, test } from 'vitest'
import { CATALOGUES, languageFor, LANGUAGES } from '.'
import { en } from './en'

// The tag qaa is kept for private use, so the game will never speak it.
test.each([
  [['qaa-ZZ', 'vi-VN', 'en'], 'vi'],
  [['zh-Hans-CN'], 'zh-CN'],
  [['qaa'], 'en'],
])('the system languages %j give %s', (system, language) => {
  expect(languageFor('system', system)).toBe(language)
})

/** For each message, the key names and arguments that it shows. */
function slotsOf(message) {
  if (typeof message === 'object')
    return Object.fromEntries(Object.entries(message).map(([key, value]) => [key, slotsOf(value)]))
  const text = typeof message === 'function' ? message('{a}', '{b}', '{c}', '{d}') : message
  return (text.match(/\{\w+\}/g) ?? []).sort()
}

test.each(LANGUAGES)('%s shows the same keys and values as English, message by message', async (language) => {
  expect(slotsOf(await CATALOGUES[language].load())).toEqual(slotsOf(en))
})

test('no English message says “1 foods” or the like', () => {
  const sentences = (part): string[] =>
    typeof part === 'function'
      ? [part(1, 1, 1)]
      : typeof part === 'object'
        ? Object.values(part).flatMap(sentences)
        : []
  // A speed is never one step a second.
  expect(
    sentences(en).filter((sentence) => /\b1 [a-z]{3,}s\b/.test(sentence) && !/^1 (takes|wins|steps a)/.test(sentence)),
  ).toEqual([])
})
