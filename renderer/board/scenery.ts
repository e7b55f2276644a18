import { columnOf, DIRECTIONS, neighbour, rowOf, type Cell } from '../../shared/rules/board'
import { chance } from '../../shared/rules/chance'
import { blend, box, centreOf, paintAt, SHADOW, unitOf, type Brush, type Point } from './brush'
import { paintDrawing, stroked } from './drawing'
import { LANDS } from './lands'

/** Cells smaller than this, in device pixels, have no room for detail. */
const LEAST_FOR_DETAIL = 12

export const hasRoomForDetail = ({ pixel }: Brush): boolean => pixel <= 1 / LEAST_FOR_DETAIL

/** All that stays the same through a game: the ground and a maze's walls. */
export function paintScenery(brush: Brush, walls: readonly Cell[]): void {
  const { ctx, theme, board } = brush
  ctx.fillStyle = theme.ground[0]
  ctx.fillRect(0, 0, board.width, board.height)
  ctx.fillStyle = theme.ground[1]
  for (let y = 0; y < board.height; y++) for (let x = (y + 1) % 2; x < board.width; x += 2) ctx.fillRect(x, y, 1, 1)

  if (!theme.isGarden) return walls.forEach((cell) => paintBricks(brush, cell))
  if (hasRoomForDetail(brush)) paintTufts(brush)
  if (!board.wraps) {
    // The frame's shadow, which says that it is a wall.
    const depth = 0.3 * unitOf(board)
    box(brush, SHADOW.colour, 0, 0, board.width, depth)
    box(brush, SHADOW.colour, 0, depth, depth / 2, board.height)
  }
  paintHedges(brush, new Set(walls))
}

/** Faint, so that nothing here is taken for a thing to eat or to avoid. */
function paintTufts(brush: Brush): void {
  const { board, theme } = brush
  const colour = blend(theme.ground[1], theme.scenery ? theme.wall : theme.leaf, 0.22)
  const { litter } = LANDS[theme.scenery ?? 'orchard']
  for (let cell = 0; cell < board.width * board.height; cell++) {
    if (chance(board.width, 'tuft', cell) > (theme.scenery ? 0.09 : 0.035)) continue
    paintAt(brush, centreOf(board, cell), () => paintDrawing(brush, [stroked(litter, colour, 1.3)]))
  }
}

/** Walls that touch are one hedge or rock, rounded where it ends, with a face on the side toward the player. */
function paintHedges(brush: Brush, walls: Set<Cell>): void {
  const { ctx, theme } = brush
  const board = { ...brush.board, wraps: false }
  const land = LANDS[theme.scenery ?? 'orchard']
  function fillAll(colour: string, shift: Point, faceHeight: number): void {
    ctx.beginPath()
    for (const cell of walls) {
      const isOpen = DIRECTIONS.map((way) => !walls.has(neighbour(board, cell, way) ?? cell))
      const radii = isOpen.map((open, side) => (open && isOpen.at(side - 1) ? land.corner : 0))
      ctx.roundRect(
        columnOf(board, cell) + shift.x,
        rowOf(board, cell) + shift.y,
        1,
        isOpen[2] ? 1 - faceHeight : 1,
        radii,
      )
    }
    ctx.fillStyle = colour
    ctx.fill()
  }
  const still = { x: 0, y: 0 }
  fillAll(SHADOW.colour, { x: 2 * SHADOW.x, y: 1.3 * SHADOW.y }, 0)
  fillAll(blend(theme.wall, '#06170f', 0.45), still, 0)
  fillAll(theme.wall, still, 0.22)
  if (!hasRoomForDetail(brush)) return
  for (const cell of walls) {
    const trim = land.trims[Math.floor(chance(cell, 'trim', 0) * land.trims.length)]
    paintAt(brush, centreOf(board, cell), () => {
      if (chance(cell, 'flip', 0) < 0.5) ctx.scale(-1, 1)
      paintDrawing(brush, trim)
    })
  }
}

/** Two courses of brick, which no snake or food resembles in any theme. */
export function paintBricks(brush: Brush, cell: Cell): void {
  const { board, theme, pixel } = brush
  const [x, y] = [columnOf(board, cell), rowOf(board, cell)]
  box(brush, theme.wall, x, y, 1)
  if (!hasRoomForDetail(brush)) return
  const mortar = `${theme.ground[0]}70`
  for (const course of [0, 0.5]) {
    box(brush, mortar, x, y + course + 0.5 - pixel, 1, pixel)
    box(brush, mortar, x + 0.25 + course, y + course, pixel, 0.5 - pixel)
  }
}
