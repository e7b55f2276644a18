import { columnOf, rowOf, wayBetween, type Board, type Cell } from '../../shared/rules/board'

/**
 * SVG paths, in cells, through the places of a head after each step. Under gravity a step that ends lower down is a move and
 * then a fall, which ends in an arrowhead. Any other leap, as through a portal, leaves a gap.
 */
export function trackPaths(
  board: Board,
  heads: readonly Cell[],
  hasGravity: boolean,
): { moves: string; falls: string } {
  let [moves, falls] = ['', '']
  heads.forEach((cell, index) => {
    const [x, y] = [columnOf(board, cell) + 0.5, rowOf(board, cell) + 0.5]
    const before = heads[index - 1] ?? cell
    const [fromX, fromY] = [columnOf(board, before) + 0.5, rowOf(board, before) + 0.5]
    const isStep = index > 0 && wayBetween(board, cell, before) !== undefined
    if (hasGravity && !isStep && y > fromY && Math.abs(x - fromX) <= 1) {
      moves += `L${x} ${fromY}`
      falls += `M${x} ${fromY}V${y}m-.2-.35l.2 .25 .2-.25`
    }
    moves += `${isStep ? 'L' : 'M'}${x} ${y}`
  })
  return { moves, falls }
}
