import { cellAt, type Board, type Cell } from '../../shared/rules/board'
import { paintBlock } from './blocks'
import { areaAround, centreOf } from './brush'
import type { Scene } from './sprite'

/** The first original's tutorial began with an exercise: make one block walk round the board. It runs behind Help. */
export const TUTORIAL_BOARD: Board = { width: 30, height: 30, wraps: false }
export const TUTORIAL_STEP_MS = 120

/** The cell that is `steps` clockwise along the edge from the top left corner. */
function edgeCell(steps: number): Cell {
  const last = TUTORIAL_BOARD.width - 1
  const along = steps % last
  const [x, y] = [
    [along, 0],
    [last, along],
    [last - along, last],
    [0, last - along],
  ][Math.floor(steps / last) % 4]
  return cellAt(TUTORIAL_BOARD, x, y)
}

export function tutorialScene(steps: number): Scene {
  const cell = edgeCell(steps)
  const area = areaAround(centreOf(TUTORIAL_BOARD, cell), 0.5)
  return {
    board: TUTORIAL_BOARD,
    sprites: [{ layer: 'snakes', area, paint: (brush) => paintBlock(brush, cell, brush.theme.skins[0].body) }],
  }
}
