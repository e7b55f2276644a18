import type { Cell, Direction } from '../board'
import type { DeathCause, Position } from '../game'
import type { ForcedMove, Snake } from '../snake'
import type { Tick } from '../tick'
import type { Item } from '.'

/** What every kind of item has. An item never changes: one that should is replaced. */
export interface Placed {
  readonly cell: Cell
  /** The step at whose end it goes. */
  readonly until?: number
}

/** One that moves about. */
export interface Moving extends Placed {
  /** Its latest move: the way that it went, and at which step. */
  readonly moved?: { way: Direction; at: number }
}

/** What becomes of a head that moves onto an item. `to` is where it lands instead, or undefined beyond an edge. */
export type Verdict = 'enter' | { to: Cell | undefined } | { dies: DeathCause }

/** A move that is worth making: onto that cell, going that way or any. */
export interface Aim {
  cell: Cell
  way?: Direction
}

/** All that one kind of item does, whoever placed it. A cell may hold several. */
export interface ItemRule<Kind extends Placed> {
  /** A snake lies on a floor item, and a solid one is as a wall. A guard lies on a food, and goes wherever that goes. */
  layer: 'floor' | 'solid' | 'guard'
  /** It never stands in a head's way. */
  isHarmless?: true
  /** It stays when the board is cleared for a crowded snake. */
  isFixture?: true
  /** It is taken away when food is served anew. */
  goesWithFood?: true
  /** Worth fetching. Bots make for it as they do for food, and a lasso takes it. */
  isPrize?: true
  /** What it costs to enter, counted in steps of detour. Bots go round it, except along one of its `aims`. */
  harm?: number
  /** Changes nothing, so that bots and the crash grace can ask too. */
  meet(item: Kind, way: Direction, position: Position): Verdict
  /** How a head that comes onto it going `way` must go on. */
  carries?(item: Kind, way: Direction): ForcedMove
  /** The moves that bring that snake nearer to the food that these keep from it. It is given all of the kind that are seen, so that they share the work. */
  aims?(items: Kind[], snake: Snake, position: Position): Aim[]
  /** Those that `meet` refuses from every side, while it lets a head into the rest. For a kind that is slow to ask one by one. */
  refusing?(items: Kind[], position: Position): Kind[]
  /** What it leaves in its place when its time is up. */
  becomes?(item: Kind): Item
  onEnter?(item: Kind, snake: Snake, tick: Tick): void
  /** Once all snakes have moved, in time to feed them. */
  afterMoves?(item: Kind, tick: Tick): void
  /** Once the step's meals have had their effects. */
  afterStep?(item: Kind, tick: Tick): void
}

export const letsIn = (): Verdict => 'enter'

export function kills(cause: DeathCause): () => Verdict {
  const verdict = { dies: cause }
  return () => verdict
}
