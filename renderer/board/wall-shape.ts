// Walls that touch are one hedge, rock or cloud, with one outline round it.
import { columnOf, DIRECTIONS, neighbour, OFFSET, rowOf, type Board, type Cell } from '../../shared/rules/board'
import { chance } from '../../shared/rules/chance'
import { blend, mix, SHADOW, type Point } from './brush'
import { filled, INK, outlined, UNITS, type Drawing } from './drawing'
import type { Land } from './lands/land'
import { boulderDrawing, cloudDrawing } from './wall-heap'

/** One side of a wall cell that borders on no other. `side` counts clockwise from the top, as `DIRECTIONS` does. */
interface Edge {
  cell: Cell
  side: number
}

/** Each closed line round the walls, clockwise. Cells that meet only at a corner stay apart. */
function contoursOf(board: Board, walls: ReadonlySet<Cell>): Edge[][] {
  const flat = { ...board, wraps: false }
  function wallBeside(cell: Cell, side: number): Cell | undefined {
    const other = neighbour(flat, cell, DIRECTIONS[side % 4])
    return other !== undefined && walls.has(other) ? other : undefined
  }
  function edgeAfter({ cell, side }: Edge): Edge {
    const ahead = wallBeside(cell, side + 1)
    if (ahead === undefined) return { cell, side: (side + 1) % 4 }
    const across = wallBeside(ahead, side)
    return across === undefined ? { cell: ahead, side } : { cell: across, side: (side + 3) % 4 }
  }
  const traced = new Set<number>()
  const contours: Edge[][] = []
  for (const cell of walls) {
    for (let side = 0; side < 4; side++) {
      if (wallBeside(cell, side) !== undefined) continue
      const contour: Edge[] = []
      for (let edge = { cell, side }; !traced.has(4 * edge.cell + edge.side); edge = edgeAfter(edge)) {
        traced.add(4 * edge.cell + edge.side)
        contour.push(edge)
      }
      if (contour.length > 0) contours.push(contour)
    }
  }
  return contours
}

const outwardOf = ({ side }: Edge): Point => OFFSET[DIRECTIONS[side]]
const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
})
const moved = (from: Point, way: Point, by: number): Point => ({ x: from.x + by * way.x, y: from.y + by * way.y })
const written = ({ x, y }: Point): string => `${(UNITS * x).toFixed(1)} ${(UNITS * y).toFixed(1)}`

/** In cells: the radius of a corner that turns into the wall, and how far a jag stands out. */
const [INNER_CORNER, JAG] = [0.12, 0.045]
const TUFTS_PER_CELL = 2.4

function tuftBetween(from: Point, to: Point): string {
  const radius = 0.6 * Math.hypot(to.x - from.x, to.y - from.y)
  return `A${written({ x: radius, y: radius })} 0 0 1 ${written(to)}`
}

type Style = Pick<Land['wall'], 'corner' | 'edge'>

/** A contour as a path, drawn in from each side of the cells by that side's inset. */
function pathOf(board: Board, contour: Edge[], { corner, edge: style }: Style, insets: number[]): string {
  const edgeAt = (index: number) => contour.at(index % contour.length)!
  /** Where the edge of that index ends, and the radius of the corner there. */
  function endOf(index: number): { at: Point; radius: number } {
    const [edge, next] = [edgeAt(index), edgeAt(index + 1)]
    const centre = { x: columnOf(board, edge.cell) + 0.5, y: rowOf(board, edge.cell) + 0.5 }
    const at = moved(
      moved(centre, outwardOf(edge), 0.5 - insets[edge.side]),
      OFFSET[DIRECTIONS[(edge.side + 1) % 4]],
      0.5,
    )
    if (next.side === edge.side) return { at, radius: 0 }
    return {
      at: moved(at, outwardOf(next), -insets[next.side]),
      radius: next.cell === edge.cell ? corner : INNER_CORNER,
    }
  }
  const steps = contour.map((edge, index) => {
    const [start, end, next] = [endOf(index - 1), endOf(index), endOf(index + 1)]
    const [from, to] = [between(start.at, end.at, start.radius), between(end.at, start.at, end.radius)]
    const onward = between(end.at, next.at, end.radius)
    const opening = index === 0 ? `M${written(from)}` : ''
    if (style === 'jagged') {
      const roll = (salt: string) => chance(edge.cell, salt, edge.side)
      const jag = moved(between(from, to, 0.3 + 0.4 * roll('place')), outwardOf(edge), JAG * (2 * roll('depth') - 1))
      return `${opening}L${written(jag)}L${written(to)}L${written(onward)}`
    }
    if (style === 'straight') return `${opening}L${written(to)}Q${written(end.at)} ${written(onward)}`
    const tufts = Math.max(1, Math.round(TUFTS_PER_CELL * (1 - start.radius - end.radius)))
    const stops = Array.from({ length: tufts + 1 }, (_, tuft) => between(from, to, tuft / tufts))
    const turn = end.radius === corner ? tuftBetween(to, onward) : `L${written(onward)}`
    return (
      opening +
      stops
        .slice(1)
        .map((stop, tuft) => tuftBetween(stops[tuft], stop))
        .join('') +
      turn
    )
  })
  return `${steps.join('')}z`
}

/** The line round all the walls, as one path. */
export const wallOutline = (board: Board, walls: readonly Cell[], style: Style, insets: number[]): string =>
  contoursOf(board, new Set(walls))
    .map((contour) => pathOf(board, contour, style, insets))
    .join('')

/** The height of the side that faces the player, in cells. */
const FACE = 0.19

/** The walls with their shadow, their face and their top. The origin is the board's top left corner. */
export function wallDrawing(board: Board, walls: readonly Cell[], style: Land['wall'], colour: string): Drawing {
  if (style.edge === 'boulders') return boulderDrawing(board, walls, colour)
  if (style.edge === 'cloud') return cloudDrawing(board, walls, colour)
  const contours = contoursOf(board, new Set(walls))
  const inset = style.edge === 'tufted' ? 0.12 : 0.05
  const path = (...insets: number[]) =>
    contours
      .map((contour) =>
        pathOf(
          board,
          contour,
          style,
          insets.map((more) => inset + more),
        ),
      )
      .join('')
  return [
    filled(path(SHADOW.y, -SHADOW.x, -SHADOW.y, SHADOW.x), SHADOW.colour),
    outlined(path(0, 0, 0, 0), blend(colour, INK, 0.36)),
    filled(path(0.035, 0.035, FACE, 0.035), style.cap ?? blend(colour, '#ffffff', 0.22)),
    filled(path(style.cap ? 0.24 : 0.1, 0.035, FACE, style.cap ? 0.035 : 0.06), colour),
  ]
}
