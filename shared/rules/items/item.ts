import type { Cell, Direction } from '../board'
import type { DeathCause, Game, Tick } from '../game'
import type { Snake } from '../snake'

/** What every kind of item has. An item never changes: one that should is replaced. */
export interface Placed {
  readonly cell: Cell
  /** The step at whose end it goes. */
  readonly until?: number
}

/** What becomes of a head that moves onto an item. `to` is where it lands instead, or undefined beyond an edge. */
export type Verdict = 'enter' | { to: Cell | undefined } | { dies: DeathCause }

/** All that one kind of item does, whoever placed it. */
export interface ItemRule<Kind extends Placed> {
  /** Only a floor item can be entered. It stays under the snake unless `onEnter` removes it. */
  layer: 'floor' | 'solid'
  /** Bots make for it as they do for food. */
  isPrize?: true
  /** Changes nothing, so that bots and the crash grace can ask too. */
  meet(item: Kind, way: Direction, game: Readonly<Game>): Verdict
  onEnter?(item: Kind, snake: Snake, tick: Tick): void
}
