import { journeyStars } from '../stages/open-stages'
import type { Progress } from '../stages/progress'
import { SNAKE_LOOKS, STARS_FOR_LOOK, type HatLook, type Look, type SnakeLook } from '../themes/wardrobe'
import type { BadgeName } from './badge-names'
import type { Trophies } from './trophies'

/** The badge that opens a look. A look that needs neither a badge nor stars is open from the start. */
export const BADGE_FOR_LOOK: Partial<Record<Look, BadgeName>> = {
  party: 'firstStar',
  propeller: 'firstLesson',
  chef: 'longSnake',
  hardHat: 'architect',
  explorer: 'firstLair',
  wizard: 'chapter',
  viking: 'giantSlayer',
  topHat: 'ouroboros',
  mortarboard: 'graduate',
  ember: 'homecoming',
  royal: 'dayGold',
}

export const lookOpenedBy = (badge: BadgeName) =>
  (Object.keys(BADGE_FOR_LOOK) as (SnakeLook | HatLook)[]).find((look) => BADGE_FOR_LOOK[look] === badge)

interface Earnings {
  progress: Progress
  trophies: Trophies
}

export function isLookOpen(look: Look, { progress, trophies }: Earnings): boolean {
  const badge = BADGE_FOR_LOOK[look]
  return badge ? trophies.badges[badge] !== undefined : (STARS_FOR_LOOK[look] ?? 0) <= journeyStars(progress)
}

export const openSnakeLooks = (earnings: Earnings): SnakeLook[] =>
  SNAKE_LOOKS.filter((look) => isLookOpen(look, earnings))
