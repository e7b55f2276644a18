import { columnOf, rowOf, type Cell } from '../../shared/rules/board'
import { chance } from '../../shared/rules/chance'
import type { Theme } from '../../shared/themes/theme'
import { blend, box, centreOf, paintAt, SHADOW, unitOf, type Brush } from './brush'
import { paintDrawing, paintOnce, type Drawing } from './drawing'
import { landOf } from './lands'
import type { Land } from './lands/land'
import { paintSideView } from './side-view'
import { paintWater } from './side-view/depths'
import { wallDrawing } from './wall-shape'

/** Cells smaller than this, in device pixels, have no room for detail. */
const LEAST_FOR_DETAIL = 12

export const hasRoomForDetail = ({ pixel }: Brush): boolean => pixel <= 1 / LEAST_FOR_DETAIL

/** Finer detail costs time in every frame, so it is kept for boards of at most so many cells across, at any pixel ratio. */
const MOST_LARGE_CELLS = 20

export const hasLargeCells = (brush: Brush): boolean =>
  Math.max(brush.board.width, brush.board.height) <= MOST_LARGE_CELLS && hasRoomForDetail(brush)

/** All that stays the same on the cells through a game: the floor and a maze's walls. */
export function paintScenery(brush: Brush, walls: readonly Cell[]): void {
  const { theme, board } = brush
  const land = landOf(theme)
  if (land && brush.isSideView) return paintSideView(brush, walls)
  paintChequer(brush)
  if (!land) {
    for (const cell of walls) paintBricks(brush, cell)
    if (brush.isSideView) paintWater(brush, blend(theme.ground[0], theme.wall, 0.4), theme.ui.text)
    return
  }
  if (hasRoomForDetail(brush)) paintFloor(brush, land)

  if (!board.wraps) {
    // The frame's shadow, which says that it is a wall.
    const depth = Math.max(SHADOW.y, 0.25 * unitOf(board))
    box(brush, SHADOW.colour, 0, 0, board.width, depth)
    box(brush, SHADOW.colour, 0, depth, depth / 2, board.height)
  }
  paintWalls(brush, land, walls)
}

/** It runs on under the frame, where a wrapping edge lets it show. */
function paintChequer({ ctx, theme, board }: Brush): void {
  const beyond = Math.ceil(unitOf(board))
  const [right, bottom] = [board.width + beyond, board.height + beyond]
  ctx.fillStyle = theme.ground[0]
  ctx.fillRect(-beyond, -beyond, right + beyond, bottom + beyond)
  ctx.fillStyle = theme.ground[1]
  for (let y = -beyond; y < bottom; y++)
    for (let x = ((y + beyond + 1) % 2) - beyond; x < right; x += 2) ctx.fillRect(x, y, 1, 1)
}

export const floorOf = (land: Land, scheme: Theme['scheme']): ReturnType<Land['floor']> =>
  land.floor(
    scheme === 'light' ? { light: '#ffffff78', shade: `${land.earth}2c` } : { light: '#ffffff12', shade: '#00000030' },
  )

const pick = (drawings: Drawing[], cell: Cell, purpose: string): Drawing =>
  drawings[Math.floor(chance(cell, purpose, 0) * drawings.length)]

function paintFloor(brush: Brush, land: Land): void {
  const { board, theme } = brush
  const { tiles, litter, share } = floorOf(land, theme.scheme)
  for (let cell = 0; cell < board.width * board.height; cell++) {
    const { x, y } = centreOf(board, cell)
    if (tiles) paintAt(brush, { x, y }, () => paintDrawing(brush, pick(tiles[(x + y + 1) % 2], cell, 'tile')))
    if (chance(board.width, 'littered', cell) > share) continue
    const drift = (axis: string) => 0.4 * (chance(cell, axis, 0) - 0.5)
    paintAt(brush, { x: x + drift('x'), y: y + drift('y') }, () => paintDrawing(brush, pick(litter, cell, 'litter')))
  }
}

function paintWalls(brush: Brush, { wall }: Land, walls: readonly Cell[]): void {
  const { ctx, theme, board } = brush
  if (!hasRoomForDetail(brush))
    return paintOnce(brush, wallDrawing(board, walls, { ...wall, edge: 'straight' }, theme.wall))
  paintOnce(brush, wallDrawing(board, walls, wall, theme.wall))
  for (const cell of walls) {
    paintAt(brush, centreOf(board, cell), () => {
      if (chance(cell, 'flip', 0) < 0.5) ctx.scale(-1, 1)
      paintDrawing(brush, pick(wall.trims, cell, 'trim'))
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
