import type { Run } from '../../play/run'
import type { Ending, PlayedGame, Referee } from '../play'

export interface Lesson {
  /** One game of the check for each. */
  seeds: number[]
  /** How many of those games must pass. */
  needed: number
  start(seed: number): Run
  /** A new one for each game, since it may remember earlier steps. */
  referee(): Referee
}

export interface Check {
  /** By seed. A check stops once it cannot pass, so there may be fewer. */
  endings: Ending[]
  hasPassed: boolean
  /** The first game that failed, or the first of all if the check has passed. */
  shown: PlayedGame
}

export const isPass = ({ type }: Ending): boolean => type === 'passed' || type === 'won'
