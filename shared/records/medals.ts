import type { Assist } from '../play/recording'
import { MAZES, type MazeName } from '../rules/mazes'
import { MEDALS, type Medal } from '../rules/mazes/maze'
import type { Setup } from '../rules/setup'

export const medalFor = (maze: MazeName, length: number): Medal | undefined =>
  MEDALS.findLast((medal) => length >= MAZES[maze].medals[medal])

/** The maze whose medals a game plays for. A snake that cannot die earns none. */
export function medalMaze({ setup, assist }: { setup: Setup; assist?: Assist }): MazeName | undefined {
  return setup.maze && !assist && !setup.twists.includes('peaceful') ? setup.maze : undefined
}
