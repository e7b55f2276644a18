import { namesByRank } from '../ranked'
import * as MAZES from './all'

export { MAZES }
export type MazeName = keyof typeof MAZES
export const MAZE_NAMES = namesByRank(MAZES)
