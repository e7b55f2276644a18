// Puts a bot's faults, and the endings of its games, into words.
import type { Ending } from '../lab/play'
import { MOST_SOURCE_BYTES, type BotFault } from '../lab/sandbox'
import type { Language } from '../messages'
import { BOT_MESSAGES } from '../messages/bots'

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
    case 'syntax':
    case 'import':
    case 'thrown':
      return faults[type](quoted, line)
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
