import type { Game } from '../game'

const FADE_STEPS = 10

/**
 * For a boss's `light` hook. The whole arena is lit at the start, at a meal, after a lost life and for `heldFor` steps after a hit,
 * so that its ways can be learnt. Then the light closes in to `least` cells.
 */
export function closingLight({ fight, steps, freshAt, width, height }: Game, least: number, heldFor: number): number {
  const litAt = Math.max(freshAt, fight!.since, fight!.hit ? fight!.hit.at + heldFor : 0)
  const left = Math.min(1, Math.max(0, 1 - (steps - litAt) / FADE_STEPS))
  return least + left ** 2 * Math.hypot(width, height)
}
