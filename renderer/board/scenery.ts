import { columnOf, DIRECTIONS, neighbour, rowOf, type Cell } from '../../shared/rules/board'
import { chance } from '../../shared/rules/chance'
import { blend, box, centreOf, disc, line, oval, SHADOW, TURN, unitOf, type Brush, type Point } from './brush'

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
  const colour = blend(theme.ground[1], theme.leaf, 0.22)
  for (let cell = 0; cell < board.width * board.height; cell++) {
    if (chance(board.width, 'tuft', cell) > 0.035) continue
    const { x, y } = centreOf(board, cell)
    for (const lean of [-1, 0, 1]) {
      line(brush, colour, 0.07, [
        { x: x + lean * 0.1, y: y + 0.2 },
        { x: x + lean * 0.22, y: y - 0.12 + 0.1 * Math.abs(lean) },
      ])
    }
  }
}

/** Walls that touch are one hedge, rounded where it ends, with a face on the side toward the player. */
function paintHedges(brush: Brush, walls: Set<Cell>): void {
  const { ctx, theme } = brush
  const board = { ...brush.board, wraps: false }
  function fillAll(colour: string, shift: Point, faceHeight: number): void {
    ctx.beginPath()
    for (const cell of walls) {
      const isOpen = DIRECTIONS.map((way) => !walls.has(neighbour(board, cell, way) ?? cell))
      const radii = isOpen.map((open, side) => (open && isOpen.at(side - 1) ? 0.32 : 0))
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
    const { x, y } = centreOf(board, cell)
    for (let leaf = 0; leaf < 3; leaf++) {
      const angle = TURN * (chance(cell, 'leaf', 0) + leaf / 3)
      oval(
        brush,
        leaf ? '#ffffff24' : '#00000020',
        x + 0.24 * Math.cos(angle),
        y - 0.1 + 0.19 * Math.sin(angle),
        0.15,
        0.085,
        angle + 1,
      )
    }
    if (chance(cell, 'blossom', 0) < 0.12) disc(brush, '#fff4f0', x, y - 0.1, 0.08)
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
