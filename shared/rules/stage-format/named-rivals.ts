import { stepsFromNow } from '../game'
import { setEffect, tailOf } from '../snake'
import { echo } from '../twists/echo'
import { moult } from '../twists/moult'
import { reverse } from '../twists/reverse'
import type { Twist } from '../twists/twist'

interface Rival {
  /** Its head, in a stage's rows. */
  mark: string
  /** In steps. The pause lets a person keep up with the bot. */
  restAfterMeal: number
  trick?: Twist
}

const dropsPoison: Twist = {
  afterMeal(tick, eater) {
    const cell = tailOf(eater)
    if (!tick.game.items.has(cell)) tick.add({ kind: 'poison', cell, until: stepsFromNow(tick.game, 3) })
  },
}

const isMagnetic: Twist = {
  afterMove: ({ game }, snake) => setEffect(snake, 'magnet', game.steps + game.width),
}

export const RIVALS = {
  dozy: { mark: 'B', restAfterMeal: 14 },
  barnacle: { mark: 'C', restAfterMeal: 8, trick: moult },
  toady: { mark: 'D', restAfterMeal: 7, trick: dropsPoison },
  flip: { mark: 'O', restAfterMeal: 5, trick: reverse },
  murmur: { mark: 'P', restAfterMeal: 5, trick: echo },
  lodestar: { mark: 'Q', restAfterMeal: 6, trick: isMagnetic },
} satisfies Record<string, Rival>

export type RivalName = keyof typeof RIVALS
export const RIVAL_NAMES = Object.keys(RIVALS) as RivalName[]

/** A twist that works on that rival's snake alone. */
export function rivalRulesOf(name: RivalName, seat: number): Twist {
  const { restAfterMeal, trick }: Rival = RIVALS[name]
  return {
    afterMove: (tick, snake, left) => snake.seat === seat && trick?.afterMove?.(tick, snake, left),
    onMeal: (tick, eater) => eater.seat === seat && trick?.onMeal?.(tick, eater),
    afterMeal(tick, eater) {
      if (eater.seat !== seat) return
      trick?.afterMeal?.(tick, eater)
      eater.rest = restAfterMeal
    },
  }
}
