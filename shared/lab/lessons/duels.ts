// Beat the medium bot, and then the strong one.
import { startRun } from '../../play/run'
import { duelWith } from '../boards'
import type { Lesson } from './lesson'

const duel = (rival: 'medium' | 'strong'): Lesson => ({
  seeds: [1, 2, 3, 4, 5],
  needed: 3,
  start: (seed) => startRun({ ...duelWith(rival), seed }),
  referee: () => () => undefined,
})

export const medium = duel('medium')
export const strong = duel('strong')
