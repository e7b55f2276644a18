import { neighbour } from '../../rules/board'
import { pearlOf, sideOf, type State } from '../../rules/bosses/barnacle'
import { headOf } from '../../rules/snake'
import type { Guide } from './guide'

export const barnacle: Guide<State> = (game, { state }) => {
  if (!state.isOpen) return { aims: game.foods, progress: 0 }
  if (state.whirlpool === undefined) return { aims: [pearlOf(state)], progress: 50 }
  // The planner's chart has no whirlpools, so the aim is the cell from which to dive.
  const brink = neighbour(game, state.whirlpool, sideOf(state))!
  return { aims: [brink], progress: headOf(game.snakes[0]) === brink ? 95 : 50 }
}
