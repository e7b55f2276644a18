import type { GameView } from '../../../shared/contract/view'
import { describeTally } from '../../../shared/wording/names'

export const tallyOf = ({ setup, match, snakes }: GameView): string | undefined =>
  describeTally({ setup, wins: match?.wins, meals: setup.players.map((_, seat) => snakes[seat].meals) })

/** True if the board holds a game that was begun. Between the rounds of a match, that is the next round at its start. */
export const isUnderWay = ({ phase, hasEarlierProgress }: GameView): boolean =>
  phase === 'paused' || (phase === 'ready' && hasEarlierProgress === true)
