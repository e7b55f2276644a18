import { bossNamed } from '../rules/bosses'
import type { Game } from '../rules/game'
import { twistsShownBy } from '../rules/stage-format/marks'
import { twistNamesOf, type TwistName } from '../rules/twists'

/** The most explanations that fit on Home's card. Other twists are explained before a later game. */
const MOST_EXPLAINED = 3

type Board = Pick<Game, 'setup' | 'stage'>

export function twistsInPlay({ setup, stage }: Board): TwistName[] {
  if (!stage) return twistNamesOf(setup)
  return stage.goal.type === 'boss' ? bossNamed(stage.goal.boss).shows : twistsShownBy(stage)
}

/** The twists to explain on Home's card, because the player has not met them yet. */
export const unmetTwists = (board: Board, met: readonly TwistName[]): TwistName[] =>
  twistsInPlay(board)
    .filter((name) => !met.includes(name))
    .slice(0, MOST_EXPLAINED)
