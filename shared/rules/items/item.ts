import type { Cell, Direction } from '../board'
import type { DeathCause, Position } from '../game'
import type { ForcedMove, Snake } from '../snake'
import type { Tick } from '../tick'
import type { Item } from '.'

/** What every kind of item has. Items are immutable: replace one to change it. */
export interface Placed {
  readonly cell: Cell
  /** The item is removed at the end of this step. */
  readonly until?: number
}

/** An item that moves between cells. */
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
  /** Under gravity, a snake that falls onto it dies. */
  isThorny?: true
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
  /** For bots: the moves toward a food that these items block. Takes all visible items of the kind, to share one search. */
  aims?(items: Kind[], snake: Snake, position: Position): Aim[]
  /** For bots, where `meet` is slow: the items that block every side. All others must let a head in. */
  refusing?(items: Kind[], position: Position): Kind[]
  /** The item that replaces it at `until`. */
  becomes?(item: Kind): Item
  onEnter?(item: Kind, snake: Snake, tick: Tick): void
  /** Runs after all snakes have moved, and before the meal hooks. */
  afterMoves?(item: Kind, tick: Tick): void
  /** Runs after the meal hooks. */
  afterStep?(item: Kind, tick: Tick): void
}

export const letsIn = (): Verdict => 'enter'

export function kills(cause: DeathCause): () => Verdict {
  const verdict = { dies: cause }
  return () => verdict
}
