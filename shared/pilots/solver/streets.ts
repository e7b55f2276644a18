import type { Cell } from '../../rules/board'
import { Tile, type Position } from '../../rules/game'
import { NOWHERE, type Work } from '../pilot'

/** `2 * cell + kind`: one of the two ways on from a cell. Both concern the same side of the cell's block. */
export type Link = number
/** Along that side, to the next cell round the same block, which is at another corner. */
export const ROUND = 0
/** Across that side into the next block, staying at the same corner. */
export const ACROSS = 1
/** Every closed walk is a multiple of this many steps, so detours and waits come in such lengths. */
export const LOOP = 4

/** A board and its walls. The streets have no use for open edges. */
export type Ground = Pick<Position, 'width' | 'height' | 'grid'>

/**
 * One-way streets on a board of whole 2×2 blocks. Each open cell belongs to one block and touches one of the corners where blocks
 * meet; all the corners along the rim, or round one wall, count as a single corner. Blocks and corners are the `nodes`.
 * Each link changes one of the two, and docs/developer/autopilot.md shows why a snake lies on a tour of the whole board
 * so long as it only ever enters a node that it has not touched, or goes back the way it came.
 */
export interface Streets {
  area: number
  openCells: number
  nodeCount: number
  blockOf: Int16Array
  cornerOf: Int16Array
  /** By link: the cell that it leads to, or `NOWHERE`. */
  target: Int16Array
  /** By link: the node that it enters, or `NOWHERE` along the rim or a wall, where it enters none. */
  entered: Int16Array
  /** By link: the link that goes back between the same two nodes, in the other lane. */
  reverse: Int16Array
  /** At `2 * cell + kind`: the link of that kind that leads into the cell, or `NOWHERE`. */
  arriving: Int16Array
}

/** Whether the walls are whole blocks, counted from the top left, and the open blocks hang together. */
export function isMadeOfBlocks({ width, height, grid }: Ground): boolean {
  if (width % 2 || height % 2) return false
  const isWall = (cell: Cell) => grid[cell] === Tile.wall
  const open = new Set<Cell>()
  for (let top = 0; top < grid.length; top += 2 * width) {
    for (let cell = top; cell < top + width; cell += 2) {
      const isClosed = isWall(cell)
      if (isWall(cell + 1) !== isClosed || isWall(cell + width) !== isClosed || isWall(cell + width + 1) !== isClosed)
        return false
      if (!isClosed) open.add(cell)
    }
  }
  if (4 * open.size === grid.length) return true
  const reached = new Set([...open].slice(0, 1))
  for (const cell of reached) {
    // Sideways off an edge leads to the lower half of a block, which is no block's name.
    for (const offset of [-2, 2, -2 * width, 2 * width]) if (open.has(cell + offset)) reached.add(cell + offset)
  }
  return reached.size === open.size
}

/** Traffic goes clockwise round each block, or anticlockwise if `mirrored`. */
export function* layStreets({ width, height, grid }: Ground, mirrored: boolean): Work<Streets> {
  const area = width * height
  const [blocks, cornersAcross] = [area / 4, width / 2 + 1]
  function* table(size: number, fill: (index: number) => number): Work<Int16Array> {
    const values = new Int16Array(size)
    for (let index = 0; index < size; index++) {
      values[index] = fill(index)
      if (index % width === 0) yield 4 * width
    }
    return values
  }

  const target = yield* table(2 * area, (link) => {
    const x = (link >> 1) % width
    const y = ((link >> 1) - x) / width
    const flow = mirrored ? -1 : 1
    // Rows run right and left by turns, columns up and down. One of a cell's two moves stays in its block.
    const roundIsSideways = ((x + y) % 2 === 0) !== mirrored
    const isSideways = roundIsSideways === ((link & 1) === ROUND)
    const toX = isSideways ? x + (y % 2 ? -flow : flow) : x
    const toY = isSideways ? y : y + (x % 2 ? flow : -flow)
    const isOnBoard = toX >= 0 && toY >= 0 && toX < width && toY < height
    return isOnBoard && grid[link >> 1] !== Tile.wall && grid[toY * width + toX] !== Tile.wall
      ? toY * width + toX
      : NOWHERE
  })
  const blockOf = yield* table(area, (cell) => (Math.floor(cell / width) >> 1) * (width / 2) + ((cell % width) >> 1))

  // The two corners of a side that cannot be crossed are one.
  const pointOf = (cell: Cell) => ((Math.floor(cell / width) + 1) >> 1) * cornersAcross + (((cell % width) + 1) >> 1)
  const joinedTo = yield* table(cornersAcross * (height / 2 + 1), (point) => point)
  function rootOf(point: number): number {
    while (joinedTo[point] !== point) point = joinedTo[point] = joinedTo[joinedTo[point]]
    return point
  }
  const isAlongEdge = (cell: Cell) => target[2 * cell + ROUND] !== NOWHERE && target[2 * cell + ACROSS] === NOWHERE
  for (let cell = 0; cell < area; cell++)
    if (isAlongEdge(cell)) joinedTo[rootOf(pointOf(cell))] = rootOf(pointOf(target[2 * cell + ROUND]))
  const cornerOf = yield* table(area, (cell) => blocks + rootOf(pointOf(cell)))

  const entered = yield* table(2 * area, (link) =>
    target[link] === NOWHERE || isAlongEdge(link >> 1)
      ? NOWHERE
      : ((link & 1) === ROUND ? cornerOf : blockOf)[target[link]],
  )
  const arriving = new Int16Array(2 * area).fill(NOWHERE)
  for (let link = 0; link < 2 * area; link++)
    if (target[link] !== NOWHERE) arriving[2 * target[link] + (link & 1)] = link
  // The way back ends where the other link from here would have led.
  const reverse = yield* table(2 * area, (link) =>
    entered[link] === NOWHERE ? NOWHERE : arriving[2 * target[link ^ 1] + (link & 1)],
  )
  const openCells = grid.reduce((count, tile) => count + Number(tile !== Tile.wall), 0)
  return { area, openCells, nodeCount: blocks + joinedTo.length, blockOf, cornerOf, target, entered, reverse, arriving }
}

export function linkBetween({ target }: Streets, from: Cell, to: Cell): Link {
  return target[2 * from] === to ? 2 * from : target[2 * from + 1] === to ? 2 * from + 1 : NOWHERE
}
