import { cellAt, columnOf, rowOf, type Cell } from '../../rules/board'
import { NOWHERE } from '../pilot'

/** `2 * cell + kind`: one of the two ways on from a cell. */
export type Link = number

/** To the next cell round the same block, which is at another corner. */
export const ROUND = 0
/** Into the next block, staying at the same corner. */
export const ACROSS = 1
/** Every closed walk is a multiple of this many steps, so detours and waits come in such lengths. */
export const LOOP = 4

/**
 * One-way streets on an even-by-even board. It is cut into 2×2 blocks, and each cell belongs to one block and touches
 * one of the corners where blocks meet; the whole rim counts as a single corner. Blocks and corners are the `nodes`.
 * Each link changes one of the two, and docs/autopilot.md shows why a snake lies on a tour of the whole board
 * so long as it only ever enters a node that it has not touched, or goes back the way it came.
 */
export interface Streets {
  area: number
  nodeCount: number
  blockOf: Int16Array
  cornerOf: Int16Array
  /** By link: the cell that it leads to, or `NOWHERE`. */
  target: Int16Array
  /** By link: the node that it enters, or `NOWHERE` along the rim, where it enters none. */
  entered: Int16Array
  /** By link: the link that goes back between the same two nodes, in the other lane. */
  reverse: Int16Array
  /** At `2 * cell + kind`: the link of that kind that leads into the cell, or `NOWHERE`. */
  arriving: Int16Array
}

/** Traffic goes clockwise round each block, or anticlockwise if `mirrored`. */
export function layStreets(width: number, height: number, mirrored: boolean): Streets {
  const board = { width }
  const area = width * height
  const blocks = area / 4
  const table = (size: number, fill: (index: number) => number) =>
    Int16Array.from({ length: size }, (_, index) => fill(index))

  const blockOf = table(area, (cell) => (rowOf(board, cell) >> 1) * (width / 2) + (columnOf(board, cell) >> 1))
  const cornerOf = table(area, (cell) => {
    const [x, y] = [columnOf(board, cell), rowOf(board, cell)]
    const isOnRim = x === 0 || y === 0 || x === width - 1 || y === height - 1
    return blocks + (isOnRim ? 0 : ((y + 1) >> 1) * (width / 2) + ((x + 1) >> 1))
  })

  const target = table(2 * area, (link) => {
    const [x, y] = [columnOf(board, link >> 1), rowOf(board, link >> 1)]
    const flow = mirrored ? -1 : 1
    // Rows run right and left by turns, columns up and down. One of a cell's two moves stays in its block.
    const roundIsSideways = ((x + y) % 2 === 0) !== mirrored
    const isSideways = roundIsSideways === ((link & 1) === ROUND)
    const [toX, toY] = isSideways ? [x + (y % 2 ? -flow : flow), y] : [x, y + (x % 2 ? flow : -flow)]
    return toX < 0 || toY < 0 || toX >= width || toY >= height ? NOWHERE : cellAt(board, toX, toY)
  })

  const entered = table(2 * area, (link) => {
    const nodeOf = (link & 1) === ROUND ? cornerOf : blockOf
    return target[link] === NOWHERE || nodeOf[target[link]] === nodeOf[link >> 1] ? NOWHERE : nodeOf[target[link]]
  })

  const arriving = table(2 * area, () => NOWHERE)
  target.forEach((cell, link) => cell !== NOWHERE && (arriving[2 * cell + (link & 1)] = link))
  // The way back ends where the other link from here would have led.
  const reverse = table(2 * area, (link) =>
    entered[link] === NOWHERE ? NOWHERE : arriving[2 * target[link ^ 1] + (link & 1)],
  )

  return { area, nodeCount: 2 * blocks, blockOf, cornerOf, target, entered, reverse, arriving }
}

export function linkBetween({ target }: Streets, from: Cell, to: Cell): Link {
  return target[2 * from] === to ? 2 * from : target[2 * from + 1] === to ? 2 * from + 1 : NOWHERE
}
