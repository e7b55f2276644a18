import { DIRECTIONS, type Cell } from '../../rules/board'
import { HOARD, isUnderDozy, KEYS, type State } from '../../rules/bosses/dozy'
import { itemAt, type Game } from '../../rules/game'
import { entryFrom } from '../../rules/movement'
import { headOf } from '../../rules/snake'
import type { Guide } from './guide'

/** Whether a head on that cell at that step can be off the marked cells before the attack lands. */
function canEscape(game: Game, cell: Cell, step: number): boolean {
  const hazard = itemAt(game, cell, 'hazard')
  if (!hazard) return true
  const exits = step < hazard.from ? DIRECTIONS.flatMap((way) => entryFrom(game, cell, way) ?? []) : []
  return exits.some((exit) => canEscape(game, exit, step + 1))
}

export const dozy: Guide<State> = (game, { state, hits }) => {
  const [snake] = game.snakes
  const aims = state.keys.length > 0 ? state.keys.filter((key) => !isUnderDozy(state, key)) : [HOARD[hits]]
  if (!canEscape(game, headOf(snake), game.steps)) return { aims: [] }
  // A key that he lies on is as good as in reach, since he is about to roll. Length counts, so that toadstools are left alone.
  const keysTaken = KEYS[hits].length - state.keys.length + Number(aims.length === 0)
  return { aims, progress: 28 * keysTaken + Math.min(66, 2 * (snake.length + snake.growth)) }
}
