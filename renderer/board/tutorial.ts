import { cellAt, DIRECTIONS, type Board } from '../../shared/rules/board'
import { paintBlockHead } from './blocks'
import { areaAround, centreOf, type Brush } from './brush'
import type { Scene } from './sprite'

/** The first original's tutorial began with an exercise: make one block walk round the board. It runs behind Help. */
export const TUTORIAL_BOARD: Board = { width: 30, height: 30, wraps: false }
export const TUTORIAL_STEP_MS = 120

/** The block, `steps` clockwise along the edge from the top left corner. */
export function tutorialScene(steps: number): Scene {
  const board = TUTORIAL_BOARD
  const last = board.width - 1
  const [side, along] = [Math.floor(steps / last) % 4, steps % last]
  const [x, y] = [
    [along, 0],
    [last, along],
    [last - along, last],
    [0, last - along],
  ][side]
  const cell = cellAt(board, x, y)
  const paint = (brush: Brush) => paintBlockHead(brush, brush.theme.skins[0], cell, DIRECTIONS[(side + 1) % 4])
  return { board, sprites: [{ layer: 'snakes', area: areaAround(centreOf(board, cell), 0.5), paint }] }
}
