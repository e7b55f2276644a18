import type { BadgeName } from '../../../shared/players/badge-names'
import type { Drawing } from '../../board/drawing'
import * as daily from './daily'
import * as expedition from './expedition'
import * as journey from './journey'
import * as making from './making'
import * as oddities from './oddities'
import * as play from './play'
import * as puzzles from './puzzles'
import * as together from './together'

/** Each badge's picture is centred on the origin, and stays within 13 units of it. */
export const BADGE_DRAWINGS: Record<BadgeName, Drawing> = {
  ...journey,
  ...puzzles,
  ...play,
  ...daily,
  ...expedition,
  ...together,
  ...making,
  ...oddities,
}
