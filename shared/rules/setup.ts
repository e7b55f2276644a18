import type { Board } from './board'
import { MODES, type Rules } from './modes'
import { LEVELS } from './speed'

export interface Setup {
  rules: Rules
  width: number
  height: number
  /** The level that the game starts at. */
  level: number
  seed: number
}

export const DEFAULT_SETUP: Setup = { rules: 'classic', width: 30, height: 30, level: 4, seed: 0 }

export const OFFERED_BOARDS = [
  { width: 10, height: 10 },
  { width: 20, height: 20 },
  { width: 20, height: 30 },
  { width: 30, height: 30 },
  { width: 60, height: 60 },
]

export const boardOf = ({ rules, width, height }: Setup): Board => ({ width, height, wraps: MODES[rules].wraps })

const isSide = (cells: number): boolean => Number.isInteger(cells) && cells >= 6 && cells <= 120

/** The one judge of what can be played, for the page, the bridge and stored files alike. */
export function isValidSetup({ width, height, level, seed }: Setup): boolean {
  return isSide(width) && isSide(height) && LEVELS.includes(level) && Number.isSafeInteger(seed)
}
