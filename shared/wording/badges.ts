import type { Language } from '../messages'
import { BADGE_MESSAGES } from '../messages/badges'
import type { Messages } from '../messages/en'
import type { BadgeName } from '../players/badge-names'
import { lookOpenedBy } from '../players/looks'
import type { Trophies } from '../players/trophies'
import { nameOfLook } from './names'

/** An oddity that has not been earned gives away only its riddle. */
export function describeBadge(badge: BadgeName, { badges }: Trophies, language: Language, t: Messages) {
  const words: { name: string; line: string; riddle?: string } = BADGE_MESSAGES[language][badge]
  const riddle = badges[badge] === undefined ? words.riddle : undefined
  const look = lookOpenedBy(badge)
  const prize = look && t.trophies.opens(nameOfLook(look, t))
  return { name: riddle ? t.trophies.secret : words.name, line: riddle ?? words.line, isSecret: Boolean(riddle), prize }
}
