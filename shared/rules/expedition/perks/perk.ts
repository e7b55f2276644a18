import { wayBetween, type Cell } from '../../board'
import { addFood, addItem } from '../../contents'
import type { Game } from '../../game'
import type { Bramble } from '../../items/expedition'
import { findCellAround, findFreeCell, isInClearing } from '../../sites'
import { trackOf } from '../../snake'
import type { Stage } from '../../stage-format/stage'
import type { Tick } from '../../tick'
import type { Twist } from '../../twists/twist'
import { hasPerk, update } from '../expedition'
import type { PerkName } from '.'

/** A perk hooks into the step as a twist does, and into the expedition by the members below. */
export interface Perk extends Twist {
  /** In cells of tail. */
  price: number
  /** Without this it rests in a boss's room, whose rules count on their own foods and walls. */
  worksOnBosses?: true
  /** True once it can do no more in this room. */
  isUsedUp?: (game: Game) => boolean
  /** Changes a room before it is laid out. */
  dress?: (stage: Stage) => Stage
  /** What it adds to the next food's worth: 1 doubles it. The perks' bonuses add up. */
  bonus?: (game: Game) => number
  /** The speed levels that it takes off the next step. */
  slowsBy?: (game: Game) => number
  /** The score with which a room starts again after a crash. */
  scoreAfterCrash?: (game: Game) => number
  onBramble?: (tick: Tick, cell: Cell) => void
  /** Runs as the snake leaves a room. */
  onLeave?: (game: Game) => void
}

export const countOf = ({ expedition }: Game, perk: PerkName): number => expedition!.counts[perk] ?? 0

export function setCount(game: Game, perk: PerkName, count: number): void {
  if (count !== countOf(game, perk)) update(game, { counts: { ...game.expedition!.counts, [perk]: count } })
}

/** True if the move that the snake has just made was a turn. */
export function hasTurned(game: Game): boolean {
  const [snake] = game.snakes
  const [, neck, behind] = trackOf(snake, 3)
  return (wayBetween(game, behind, neck) ?? snake.heading) !== snake.heading
}

/** The most foods that perks bring a room up to, so that it stays readable. */
export const MOST_FOODS = 6

/** Adds a food on that cell or beside it, if there is room. */
export function dropFood(game: Game, near: Cell): void {
  const cell = findCellAround(game, 'dropped', near, [0, 1], () => true)
  if (cell !== undefined && game.foods.length < MOST_FOODS) addFood(game, cell)
}

export function growTruffle(game: Game, until?: number): void {
  const cell = findFreeCell(game, 'truffle', game.steps, (cell) => isInClearing(game, cell))
  if (cell !== undefined) addItem(game, { kind: 'truffle', cell, until })
}

/** With Berries, it leaves a food. */
export function clearBramble(tick: Tick, bramble: Bramble): void {
  tick.remove(bramble)
  tick.show('perk', bramble.cell)
  if (hasPerk(tick.game, 'berries')) dropFood(tick.game, bramble.cell)
}
