import { TWIST_NAMES, type Setup, type TwistName } from '../setup'
import { bonus } from './bonus'
import { growingWalls } from './growing-walls'
import { peaceful } from './peaceful'
import { portals } from './portals'
import { rush } from './rush'
import type { Twist } from './twist'

export const TWISTS: Record<TwistName, Twist> = { bonus, portals, 'growing-walls': growingWalls, rush, peaceful }

// Asked for several times in every step.
const inForce = new WeakMap<Setup, Twist[]>()

export function twistsOf(setup: Setup): Twist[] {
  let twists = inForce.get(setup)
  if (!twists)
    inForce.set(setup, (twists = TWIST_NAMES.filter((name) => setup.twists.includes(name)).map((name) => TWISTS[name])))
  return twists
}
