import { expect, test } from 'vitest'
import { LANGUAGES } from '../messages'
import { endingSentence, faultSentence } from './bots'

const QUOTING = ['syntax', 'import', 'thrown', 'answer'] as const

test.each(LANGUAGES)(
  'in %s, a fault’s sentence has the line where that is known, and quotes the detail',
  (language) => {
    for (const type of [...QUOTING, 'endless', 'memory', 'recursion', 'flood'] as const) {
      expect(faultSentence(language, { type, line: 47, detail: 'x' })).toContain('47')
      expect(faultSentence(language, { type, detail: 'x' })).not.toMatch(/undefined|\d/)
    }
    for (const type of QUOTING) expect(faultSentence(language, { type, detail: 'one\n\u202etwo' })).toContain('one two')
  },
)

test('an ending names the crash, if it is one that a bot commonly has', () => {
  expect(endingSentence('en', { type: 'crashed', cause: 'self' })).toBe('The bot crashed into its own body.')
  expect(endingSentence('en', { type: 'crashed', cause: 'ice' })).toBe('The bot crashed.')
  expect(endingSentence('en', { type: 'starved' })).toBe('The bot went too long without a meal.')
})
