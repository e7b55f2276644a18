import { OPPOSITE, type Cell } from '../../rules/board'
import { dazedHeadsOf, luresFor, wayToIce, type State } from '../../rules/bosses/flip'
import { laneFrom } from '../../rules/bosses/moves'
import { Tile } from '../../rules/game'
import type { Guide } from './guide'

/** Draws her into line with the pond and then across it, and makes for her heads without laying its body over them. */
export const flip: Guide<State> = (game, { state, phase }) => {
  const { doing, centre, way, ending } = state
  const toward = (aims: readonly Cell[], progress: number) => ({
    aims,
    progress: progress - 15 * aims.filter((cell) => game.grid[cell] === Tile.snake).length,
  })
  if (doing === 'stuck') return toward(state.heads, 150)
  if (doing !== 'charging' || ending === 'stop')
    return { aims: luresFor(centre, phase), progress: wayToIce(centre, phase) ? 50 : 0 }
  if (ending === 'crash') return toward(dazedHeadsOf(state), 150)
  return toward(dazedHeadsOf({ centre: laneFrom(game, centre, OPPOSITE[way]).at(-2)!, way: OPPOSITE[way] }), 125)
}
