// Puts a bot's faults, and the endings of its games, into words.
import type { Ending } from '../lab/play'
import { MOST_SOURCE_BYTES, type BotFault } from '../lab/sandbox'
import type { Language } from '../messages'
import { BOT_MESSAGES } from '../messages/bots'
import type { BotMessages } from '../messages/bots/en'
import { DIRECTIONS } from '../rules/board'

/** The errors that beginners meet most, whose own words would not help them. */
function plainSentence({ faults }: BotMessages, detail: string, line?: number): string | undefined {
  const name = /^ReferenceError: '?([\w$]+)'? is not defined$/.exec(detail)?.[1]
  const way = DIRECTIONS.find((way) => way === name?.toLowerCase())
  if (name) return way ? faults.unquoted(way, line) : faults.unknownName(name, line)
  const missing = /^TypeError: cannot (?:read|set) property (?:'([\w$]+)' )?of undefined$/.exec(detail)
  if (missing) return missing[1] ? faults.noOwner(missing[1], line) : faults.noMember(line)
  return detail === 'return not in a function' ? faults.strayReturn(line) : undefined
}

export function faultSentence(language: Language, { type, line, detail = '' }: BotFault): string {
  const { faults } = BOT_MESSAGES[language]
  const quoted = detail.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim() || '""'
  switch (type) {
    case 'tooLarge':
      return faults.tooLarge(MOST_SOURCE_BYTES / 1024)
    case 'noMove':
      return faults.noMove
    case 'answer':
      return detail === 'undefined' ? faults.noAnswer(line) : faults.answer(quoted, line)
    case 'import':
      return faults.import(quoted, line)
    case 'syntax':
    case 'thrown':
      return plainSentence(BOT_MESSAGES[language], detail, line) ?? faults[type](quoted, line)
    default:
      return faults[type](line)
  }
}

export function endingSentence(language: Language, ending: Exclude<Ending, { type: 'failed' }>): string {
  const { endings, crashes } = BOT_MESSAGES[language]
  if (ending.type === 'fault') return faultSentence(language, ending.fault)
  if (ending.type !== 'crashed') return endings[ending.type]
  const { cause } = ending
  return crashes[cause === 'wall' || cause === 'self' || cause === 'rival' ? cause : 'other']
}
