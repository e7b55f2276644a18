import { distance } from '../../rules/board'
import { SPILLED, STALLS, type State } from '../../rules/bosses/toady'
import { allItems } from '../../rules/game'
import type { Guide } from './guide'

/** Eats what he spills, which sends him to a stall sooner, and then pushes. The planner knows from which side a crate is pushed. */
export const toady: Guide<State> = (game, { state, phase }) => {
  const { doing, centre, stall, doors } = state
  if (doing === 'leaping' && centre === STALLS[stall].centre) return { aims: [], progress: 70 }
  if (doing !== 'feeding') return { aims: game.foods, progress: 14 * (SPILLED - game.foods.length) }
  const crate = allItems(game).find((item) => item.kind === 'crate' && item.home !== undefined)
  const pushesLeft = Math.min(7, crate ? distance(game, crate.cell, doors[0]) : Infinity)
  return { aims: [], progress: 100 + 50 * Number(phase === 2 && doors.length === 1) - 5 * pushesLeft }
}
