import type { Cell } from '../../rules/board'
import type { Fight } from '../../rules/bosses/boss'
import type { Game } from '../../rules/game'

/**
 * What a player who has understood a boss would do next, for a pilot. It heads for the nearest of `aims`. `progress` is what
 * has been done toward the next hit, in steps of walking saved, from 0 to at most 150.
 */
export type Guide<State> = (game: Game, fight: Fight<State>) => { aims: readonly Cell[]; progress?: number }
