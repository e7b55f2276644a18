import type { Game } from '../game'
import type { Setup } from '../setup'
import { arrows } from './arrows'
import { bonus } from './bonus'
import { crates } from './crates'
import { dark } from './dark'
import { echo } from './echo'
import { gravity } from './gravity'
import { growingWalls } from './growing-walls'
import { ice } from './ice'
import { keys } from './keys'
import { lace } from './lace'
import { lasso } from './lasso'
import { mice } from './mice'
import { mirror } from './mirror'
import { moult } from './moult'
import { order } from './order'
import { peaceful } from './peaceful'
import { poison } from './poison'
import { portals } from './portals'
import { powerUps } from './power-ups'
import { prowlers } from './prowlers'
import { reverse } from './reverse'
import { rush } from './rush'
import { shells } from './shells'
import { trail } from './trail'
import type { Twist } from './twist'

/** Hooks run in this order, whatever the order in a setup. Replays depend on it, so a new twist comes last. It joins no daily game. */
const TWISTS = {
  bonus,
  portals,
  'growing-walls': growingWalls,
  rush,
  peaceful,
  poison,
  keys,
  crates,
  shells,
  order,
  mice,
  lasso,
  prowlers,
  arrows,
  ice,
  dark,
  moult,
  reverse,
  mirror,
  lace,
  echo,
  trail,
  'power-ups': powerUps,
  gravity,
}

export type TwistName = keyof typeof TWISTS
export const TWIST_NAMES = Object.keys(TWISTS) as TwistName[]
/** The twists that a game on the clock can have. */
export const CLOCK_TWISTS = TWIST_NAMES.filter((name) => !TWISTS[name].isForPuzzles)

export const twistNamesOf = (setup: Setup): TwistName[] => TWIST_NAMES.filter((name) => setup.twists.includes(name))

export const twistNamed = (name: TwistName): Twist => TWISTS[name]

export const twistsOf = (setup: Setup): Twist[] => twistNamesOf(setup).map(twistNamed)

export const needsPuzzle = ({ twists }: Pick<Setup, 'twists'>): boolean =>
  twists.some((name) => TWISTS[name].isForPuzzles)

export const isImmortal = (setup: Setup): boolean => twistsOf(setup).some((twist) => twist.immortal)

/** How far from a head the board can be seen, or undefined if all of it always can. */
export const lightOf = (game: Game): number | undefined => game.twists.find((twist) => twist.light)?.light?.(game)
