import type { Game, Tick } from '../game'
import type { Snake } from '../snake'

/** Puts items into a game, or changes a rule. It keeps no state of its own: what it must remember is on the board. */
export interface Twist {
  /** No snake ever dies, so there are no matches and no medals. */
  immortal?: true
  /** Before the first food is served. Its draws must depend on `game.deal`. */
  onStart?(game: Game): void
  /** A snake cannot go the way that it faces. One that is spared stays where it is. */
  onCrash?(tick: Tick, snake: Snake): 'spared' | undefined
  /** Once for each food eaten, after all snakes have moved. `game.meals` counts that food, and none after it. */
  afterMeal?(tick: Tick, eater: Snake): void
}
