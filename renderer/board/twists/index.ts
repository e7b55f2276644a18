import type { TwistName } from '../../../shared/rules/twists'
import { bonus } from './bonus'
import { growingWalls } from './growing-walls'
import type { Look } from './look'
import { peaceful } from './peaceful'
import { portals } from './portals'
import { rush } from './rush'

export const LOOKS: Partial<Record<TwistName, Look>> = { bonus, portals, 'growing-walls': growingWalls, rush, peaceful }
