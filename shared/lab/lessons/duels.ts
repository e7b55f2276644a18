// Beat the medium bot, and then the strong one.
import { startRun } from '../../play/run'
import { duelWith } from '../boards'
import type { Lesson } from './lesson'

/** Battlesnake's usual board. A duel on 20 × 20 lasts three times as long, and each search costs three times as much. */
const SIDE = 11

const duel = (rival: 'medium' | 'strong', seeds: number[], needed: number): Lesson => ({
  seeds,
  needed,
  start: (seed) => startRun({ ...duelWith(rival), width: SIDE, height: SIDE, seed }),
  referee: () => () => undefined,
})

// On each of these seeds the starter loses, and the solution wins, also with small changes to it. The three above 100 are lost head on by a
// bot that ignores the rival's reach.
export const medium = duel('medium', [10, 121, 2, 124, 9, 128, 14], 5)
export const strong = duel('strong', [36, 24, 11, 39, 20], 3)
