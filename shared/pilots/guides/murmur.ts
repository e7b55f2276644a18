import { ringAround, type Cell } from '../../rules/board'
import type { State } from '../../rules/bosses/murmur'
import type { Guide } from './guide'

export const murmur: Guide<State> = (game, { state: { lantern, perch, isWary } }) =>
  lantern === undefined ? { aims: ringAround(game, perch) as Cell[], progress: isWary ? 50 : 100 } : { aims: [lantern] }
