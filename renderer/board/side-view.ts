// A board under gravity is seen from the side: a sky, ground that stands in it, and no floor at the bottom.
import { cellAt, columnOf, rowOf, type Cell } from '../../shared/rules/board'
import { chance } from '../../shared/rules/chance'
import type { Scenery } from '../../shared/rules/stage-format/stage'
import { lightingOf } from '../../shared/themes/sceneries'
import { SIDE_VIEWS } from '../../shared/themes/side-views'
import { blend, box, centreOf, clamp, disc, paintAt, type Brush } from './brush'
import {
  circle,
  ellipse,
  filled,
  INK,
  outline,
  OUTLINE,
  outlined,
  paintDrawing,
  paintOnce,
  rectangle,
  stroked,
  UNITS,
  type Drawing,
} from './drawing'
import { LIGHT, SHADE } from './lands/land'
import { wallOutline } from './wall-shape'

/** In cells: how far the picture runs on under the frame, and how far the water rises into the bottom row. */
const [BEYOND, TIDE] = [2, 0.24]
const CLOUD = rectangle(-24, 0, 48, 10, 5) + circle(-8, 0, 8) + circle(6, -2, 11)

/** Fills what lies between a line across the board and the height `to`. */
function paintRidge({ ctx, board }: Brush, step: number, to: number, heightAt: (x: number) => number): void {
  ctx.beginPath()
  ctx.moveTo(-BEYOND, to)
  for (let x = -BEYOND; x < board.width + BEYOND + step; x += step) ctx.lineTo(x, heightAt(x))
  ctx.lineTo(board.width + BEYOND, to)
  ctx.fill()
}

function paintHeavens(brush: Brush, isDark: boolean): void {
  const { width, height } = brush.board
  const size = Math.min(width, height) / 8
  const draw = (x: number, y: number, scale: number, drawing: Drawing) =>
    paintAt(brush, { x: x * width, y: y * height }, () => {
      brush.ctx.scale(scale * size, scale * size)
      paintDrawing(brush, drawing)
    })
  // The sun and the moon are the landscape's. What is here has no outline, so that none of it is taken for an item.
  for (let star = 0; isDark && star < 30; star++)
    disc(brush, '#ffffff60', chance(star, 'x', 0) * width, chance(star, 'y', 0) * 0.6 * height, 0.02 * size)
  const cloud = [filled(CLOUD, isDark ? '#ffffff0c' : '#ffffff68')]
  draw(0.16, 0.17, 0.9, cloud)
  draw(0.55, 0.31, 0.55, cloud)
  draw(0.97, 0.42, 0.7, cloud)
}

function paintBackdrop(brush: Brush, scenery: Scenery, [zenith, horizon, hills]: string[]): void {
  const { ctx, theme, board } = brush
  const { width, height } = board
  const isDark = lightingOf(theme) === 'dark'
  const sky = ctx.createLinearGradient(0, 0, 0, height)
  sky.addColorStop(0, zenith)
  sky.addColorStop(0.85, horizon)
  ctx.fillStyle = sky
  ctx.fillRect(-BEYOND, -BEYOND, width + 2 * BEYOND, height + 2 * BEYOND)
  if (scenery !== 'cavern') paintHeavens(brush, isDark)
  const isJagged = scenery === 'cavern' || scenery === 'glacier'
  for (const far of [1, 0]) {
    const step = isJagged ? width / (far ? 9 : 13) : 0.05
    const riseAt = (x: number) => {
      const along = x / width + far
      if (isJagged)
        return (Math.round((x + BEYOND) / step) % 2 ? 0.2 : 0.06) * (0.4 + chance(Math.round(9 * x), 'peak', far))
      if (scenery === 'sky') return 0.07 * Math.abs(Math.sin(17 * along)) + 0.05 * Math.sin(5 * along) + 0.04
      return 0.1 + 0.06 * Math.sin(7.3 * along) + 0.025 * Math.sin(15 * along)
    }
    ctx.fillStyle = hills + (scenery === 'sky' ? '58' : '40')
    paintRidge(brush, step, height + BEYOND, (x) => height * (0.88 - 0.15 * far - riseAt(x)))
    if (scenery === 'cavern') paintRidge(brush, step, -BEYOND, (x) => height * (0.08 * far + riseAt(x) - 0.03))
  }
  // Enough of the chequer to count cells by.
  for (let y = 0; y < height; y++)
    for (let x = y % 2; x < width; x += 2) box(brush, isDark ? '#ffffff09' : '#28407810', x, y, 1)
}

/** The walls as one body of earth. What touches an edge of the board runs on past it. */
function paintGround(brush: Brush, walls: readonly Cell[], earth: string, cap: string): void {
  const { board } = brush
  const own = new Set(walls)
  const isWall = (x: number, y: number) =>
    own.has(cellAt(board, clamp(x, 0, board.width - 1), clamp(y, 0, board.height - 1)))
  const wider = { width: board.width + 2, height: board.height + 2, wraps: false }
  const cells = Array.from({ length: wider.width * wider.height }, (_, cell) => cell).filter((cell) =>
    isWall(columnOf(wider, cell) - 1, rowOf(wider, cell) - 1),
  )
  const shape = (...insets: number[]) => wallOutline(wider, cells, { corner: 0.24, edge: 'straight' }, insets)
  const whole = shape(0, 0.02, 0.02, 0.02)
  const dark = blend(earth, INK, 0.3)
  const eachWall = (drawingAt: (x: number, y: number, roll: number) => Drawing) => {
    for (const cell of walls)
      paintAt(brush, centreOf(board, cell), () =>
        paintOnce(brush, drawingAt(columnOf(board, cell), rowOf(board, cell), chance(cell, 'earth', 0))),
      )
  }
  // Clods hang under a ledge, so that it is seen to be meant to float. They are round, since points would look like thorns.
  eachWall((x, y, roll) =>
    isWall(x, y + 1)
      ? []
      : [
          outlined(ellipse(3.4 - 6 * Math.round(roll), 9.2, 2.8, 2.2), dark),
          outlined(ellipse(4 * Math.round(roll) - 2, 9.2, 4, 3), dark),
        ],
  )
  paintAt(brush, { x: -1, y: -1 }, () =>
    paintOnce(brush, [filled(whole, dark), filled(shape(0, 0.12, 0.2, 0.02), earth), outline(whole)]),
  )
  eachWall((x, y, roll) => [
    ...((x + y) % 2 ? [] : [filled(rectangle(-7.5, -7.5, 15, 14, 4), '#ffffff12')]),
    filled(ellipse(9 * roll - 5, 3, 2.2, 1.5) + ellipse(4 - 9 * roll, 9 * ((7 * roll) % 1) - 5, 1.3, 1), SHADE),
    filled(ellipse(9 * roll - 5.3, 2.4, 1.7, 1), blend(earth, '#ffffff', 0.3)),
  ])
  // The caps go in runs, so that each has one outline.
  const isTop = (x: number, y: number) => x >= -1 && x <= board.width && isWall(x, y) && !isWall(x, y - 1)
  for (let y = 0; y < board.height; y++) {
    for (let x = -1; x < board.width; x++) {
      if (!isTop(x, y) || isTop(x - 1, y)) continue
      let run = 1
      while (isTop(x + run, y)) run++
      const [length, fringe] = [UNITS * run, 'q-2 4.4-6.67 0q-3.3 3-6.66 0q-4.6 4.4-6.67 0'.repeat(run)]
      const turf = `M0 4Q-1.4-1 4-1H${length - 4}Q${length + 1.4}-1 ${length} 4${fringe}z`
      paintAt(brush, { x, y: y + 0.1 }, () => paintOnce(brush, [filled(turf, SHADE)]))
      paintAt(brush, { x, y }, () =>
        paintOnce(brush, [outlined(turf, cap), stroked(`M4 1.2H${length - 6}`, LIGHT, 1.4)]),
      )
    }
  }
}

/** Waves along the bottom, in front of the ground. `crest` is the colour of their line. */
export function paintWater(brush: Brush, colour: string, crest: string): void {
  const { width, height } = brush.board
  const line = `M0 0${'q5 5 10 0'.repeat(2 * (width + 2 * BEYOND))}`
  paintAt(brush, { x: -BEYOND, y: height - TIDE }, () => {
    paintOnce(brush, [filled(`${line}v${UNITS * BEYOND}H0z`, colour), stroked(line, crest, OUTLINE)])
    brush.ctx.translate(0.25, 0.3)
    paintOnce(brush, [stroked('M0 0' + 'q5 4 10 0m20 0'.repeat(width + BEYOND), '#ffffff70', 1.2)])
  })
}

/** Above the clouds there is no water, only a drop that darkens. */
function paintDrop({ ctx, board: { width, height } }: Brush, colour: string): void {
  const top = height - 1.3
  const depths = ctx.createLinearGradient(0, top, 0, height + 0.3)
  depths.addColorStop(0, `${colour}00`)
  depths.addColorStop(0.55, `${colour}50`)
  depths.addColorStop(1, colour)
  ctx.fillStyle = depths
  ctx.fillRect(-BEYOND, top, width + 2 * BEYOND, 2 * BEYOND)
}

/** For the garden themes. */
export function paintSideView(brush: Brush, walls: readonly Cell[]): void {
  const { scenery = 'orchard', scheme } = brush.theme
  const colours = SIDE_VIEWS[scenery][scheme]
  const [earth, cap, deep] = colours.slice(3)
  paintBackdrop(brush, scenery, colours)
  paintGround(brush, walls, earth, cap)
  if (scenery === 'sky') paintDrop(brush, deep)
  else paintWater(brush, deep, INK)
}
