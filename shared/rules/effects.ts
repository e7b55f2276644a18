import { DIRECTIONS, distance, OPPOSITE, type Cell, type Direction } from './board'
import { verdictAt } from './contents'
import { restStepsOf } from './game'
import { MAGNET_REACH } from './items/power-up'
import { headOf, snakesOf, type Snake } from './snake'
import type { Tick } from './tick'

/** What an effect does to the snake that carries it. Its hooks run in the order of `snake.effects`. */
interface EffectRule {
  /** Changes the direction that the player asked for. It must be pure, since bots call it too. */
  steer?(snake: Snake, asked: Direction): Direction
  /** As a twist's `onCrash`, and called only if no twist has spared the snake. */
  onCrash?(tick: Tick, snake: Snake): 'spared' | undefined
  /** Runs after the items on the head's new cell, and before the twists' `afterMove`. */
  afterMove?(tick: Tick, snake: Snake): void
}

/** Absorbs one crash. The player's snakes then rest, to give time to steer away. */
const shield: EffectRule = {
  onCrash(tick, snake) {
    for (const own of snakesOf(tick.game, snake.seat)) {
      own.effects = own.effects.filter(({ kind }) => kind !== 'shield')
      own.rest = 1 + restStepsOf(tick.game)
    }
    tick.show('power-ups', headOf(snake))
    return 'spared'
  },
}

/** Eats every food within reach that could be entered from all sides. */
const magnet: EffectRule = {
  afterMove(tick, snake) {
    const { game } = tick
    const isDrawn = (food: Cell) =>
      distance(game, headOf(snake), food) <= MAGNET_REACH &&
      DIRECTIONS.every((way) => verdictAt(game, food, way) === 'enter')
    for (const food of game.foods.filter(isDrawn)) tick.swallow(snake, food)
  },
}

/** Steers the opposite way, except into the neck, as a twin would that was held up while the other turned. */
const mirrored: EffectRule = { steer: ({ heading }, asked) => (asked === heading ? asked : OPPOSITE[asked]) }

/** The snake may cross its own body. The Ghost perk gives and ends this effect. */
const ghostly: EffectRule = {}

const EFFECT_RULES = { shield, magnet, mirrored, ghostly }
export type EffectKind = keyof typeof EFFECT_RULES

export interface Effect {
  readonly kind: EffectKind
  /** The last step in which it works, or Infinity. */
  readonly until: number
}

/** The effect's hooks in that step, counted from 1. An effect that has ended has none. */
export const hooksOf = ({ kind, until }: Effect, step: number): EffectRule | undefined =>
  step <= until ? EFFECT_RULES[kind] : undefined
