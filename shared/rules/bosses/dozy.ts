import { cellAt, type Cell } from '../board'
import { itemAt } from '../game'
import { headOf } from '../snake'
import type { Boss } from './boss'
import { blockAt, landHit, laneFrom, occupy, threaten } from './moves'

export interface State {
  key: Cell
}

export const dozy: Boss<State> = {
  arena: `
    ...............
    .>>A...........
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
  `,
  level: 3,
  foodCount: 1,
  hitsByPhase: [3, 3, 3],
  shows: [],
  begin(game) {
    occupy(game, blockAt(game, cellAt(game, 6, 4), 3))
    return { key: cellAt(game, 12, 9) }
  },
  act(tick, { state, hits }) {
    const { game } = tick
    const head = headOf(game.snakes[0])
    if (game.steps % 12 === 0 && !itemAt(game, head, 'hazard'))
      threaten(tick, laneFrom(game, head, 'down'), 'lane', 5, 2)
    if (head !== state.key) return state
    landHit(tick, head)
    return { key: hits % 2 ? cellAt(game, 12, 9) : cellAt(game, 1, 2) }
  },
}
