import type { Game } from '../rules/game'
import { twistsShownBy } from '../rules/stage-format/marks'
import { twistNamesOf, type TwistName } from '../rules/twists'

/** The most explanations that fit on the waiting board. Other twists are explained before a later game. */
const MOST_EXPLAINED = 3

/** The twists to explain on the waiting board, because the player has not met them yet. */
export const unmetTwists = ({ setup, stage }: Pick<Game, 'setup' | 'stage'>, met: readonly TwistName[]): TwistName[] =>
  (stage ? twistsShownBy(stage) : twistNamesOf(setup)).filter((name) => !met.includes(name)).slice(0, MOST_EXPLAINED)
