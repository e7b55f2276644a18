import { namesByRank } from '../ranked'
import type { Setup } from '../setup'
import * as TWISTS from './all'
import type { Twist } from './twist'

export type TwistName = keyof typeof TWISTS
export const TWIST_NAMES = namesByRank(TWISTS)

export const twistNamesOf = (setup: Setup): TwistName[] => TWIST_NAMES.filter((name) => setup.twists.includes(name))
export const twistNamed = (name: string): Twist => TWISTS[name as TwistName]

// Asked for several times in every step.
const inForce = new WeakMap<Setup, Twist[]>()

export function twistsOf(setup: Setup): Twist[] {
  let twists = inForce.get(setup)
  if (!twists) inForce.set(setup, (twists = twistNamesOf(setup).map(twistNamed)))
  return twists
}
