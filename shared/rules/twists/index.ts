import type { Setup } from '../setup'
import { bonus } from './bonus'
import { growingWalls } from './growing-walls'
import { peaceful } from './peaceful'
import { portals } from './portals'
import { rush } from './rush'
import type { Twist } from './twist'

/** Hooks run in this order, whatever the order in a setup. Replays depend on it, so a new twist comes last. */
const TWISTS = { bonus, portals, 'growing-walls': growingWalls, rush, peaceful }

export type TwistName = keyof typeof TWISTS
export const TWIST_NAMES = Object.keys(TWISTS) as TwistName[]

export const twistNamesOf = (setup: Setup): TwistName[] => TWIST_NAMES.filter((name) => setup.twists.includes(name))

// Asked for in the course of a step.
const inForce = new WeakMap<Setup, Twist[]>()

export function twistsOf(setup: Setup): Twist[] {
  let twists = inForce.get(setup)
  if (!twists) inForce.set(setup, (twists = twistNamesOf(setup).map((name) => TWISTS[name])))
  return twists
}

export const isImmortal = (setup: Setup): boolean => twistsOf(setup).some((twist) => twist.immortal)
