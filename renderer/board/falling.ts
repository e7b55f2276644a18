// Under gravity, a thing's sprites are made where it lands, and are lifted to where it has got to.
import type { BoardView } from '../../shared/play/board-view'
import type { Cell } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { areaAlong, centreOf, clamp, disc, easeOut, paintAt } from './brush'
import { liftOf, timesOfFall, type Motion } from './motion'
import type { Sprite } from './sprite'

/** `depth` is how far the top of a thing is pressed down as it lands, in cells, for a fall of one cell and at most. */
const SQUASH = { ms: 190, depth: 0.16, mostDepth: 0.28 }
const DUST_MS = 340
const SINK_MS = 220

/** Shows a sprite only between two times. */
export function during(sprite: Sprite, from: number, until = Infinity): Sprite {
  const lastChange = until < Infinity ? until : from
  return {
    ...sprite,
    key: undefined,
    movesUntil: Math.max(lastChange, Math.min(until, sprite.movesUntil ?? -Infinity)),
    paint: (brush, now) => void (now >= from && now < until && sprite.paint(brush, now)),
  }
}

/** Those of a thing's cells that lie on something else. */
function feetOf({ walls, foods, items, snakes, width }: BoardView, cells: readonly Cell[]): Cell[] {
  const solids = items.filter(({ kind }) => ['crate', 'cage', 'wall', 'bramble'].includes(kind))
  const ground = [...walls, ...foods, ...solids.map(({ cell }) => cell), ...snakes.flatMap((snake) => snake.cells)]
  return cells.filter((cell) => !cells.includes(cell + width) && ground.includes(cell + width))
}

function dustSprite(view: BoardView, feet: Cell[], landsAt: number): Sprite {
  const points = feet.map((cell) => centreOf(boardOf(view.setup), cell))
  return {
    layer: 'air',
    area: areaAlong(points, 1.2),
    movesUntil: landsAt + DUST_MS,
    paint(brush, now) {
      const share = (now - landsAt) / DUST_MS
      if (share < 0 || share >= 1) return
      const flown = easeOut(share)
      for (const [colour, rim] of [
        ['#1d253060', 0.03],
        ['#fffaf0', 0],
      ] as const)
        feet.forEach((cell, index) => {
          const { x, y } = points[index]
          for (const side of [-1, 1].filter((side) => !feet.includes(cell + side)))
            for (const puff of [0, 1, 2]) {
              const radius = (0.17 - 0.04 * puff + rim) * (1 - share ** 2)
              const [out, up] = [0.3 + (0.22 + 0.2 * puff) * flown, (0.2 - 0.13 * (puff % 2)) * flown]
              disc(brush, colour, x + side * out, y + 0.42 - up, radius)
            }
        })
    },
  }
}

/** The sprites of a thing that ends on `cells`, as it falls, lands and raises dust. */
export function falling(sprites: Sprite[], view: BoardView, cells: readonly Cell[], motion: Motion): Sprite[] {
  const { glide } = motion
  const most = glide ? liftOf(motion, cells[0], glide.startedAt) : 0
  if (most === 0) return sprites
  const { fell, landsAt } = timesOfFall(motion, cells[0])
  const feet = fell > 0 ? feetOf(view, cells) : []
  const centres = (of: readonly Cell[]) => of.map((cell) => centreOf(boardOf(view.setup), cell))
  const whole = areaAlong(centres(cells), 0.5)
  const pivot = { x: (whole.left + whole.right) / 2, y: Math.max(whole.top, ...centres(feet).map(({ y }) => y)) + 0.5 }
  const depth = feet.length > 0 ? Math.min(SQUASH.mostDepth, SQUASH.depth * Math.sqrt(fell)) : 0
  const lifted = sprites.map((sprite): Sprite => {
    const { layer, area, movesUntil = -Infinity } = sprite
    const room = 2 * SQUASH.mostDepth
    return {
      layer,
      area: { left: area.left - room, top: area.top - most, right: area.right + room, bottom: area.bottom + room },
      movesUntil: Math.max(movesUntil, landsAt + SQUASH.ms),
      paint(brush, now) {
        const share = (now - landsAt) / SQUASH.ms
        const squash = share > 0 && share < 1 ? depth * Math.sin(Math.PI * share ** 0.6) : 0
        paintAt(brush, { x: pivot.x, y: pivot.y - liftOf(motion, cells[0], now) }, () => {
          brush.ctx.scale(1 + squash / (whole.right - whole.left), 1 - squash / (whole.bottom - whole.top))
          brush.ctx.translate(-pivot.x, -pivot.y)
          sprite.paint(brush, now)
        })
      },
    }
  })
  return feet.length > 0 ? [...lifted, dustSprite(view, feet, landsAt)] : lifted
}

/** A crate that has reached its hole dwindles into it. */
export function sinking(sprites: Sprite[], view: BoardView, cell: Cell, landsAt: number): Sprite[] {
  const centre = centreOf(boardOf(view.setup), cell)
  return sprites.map((sprite) => ({
    ...during(sprite, -Infinity, landsAt + SINK_MS),
    paint(brush, now) {
      const size = 1 - clamp((now - landsAt) / SINK_MS, 0, 1) ** 2
      paintAt(brush, centre, () => {
        brush.ctx.scale(size, size)
        brush.ctx.translate(-centre.x, -centre.y)
        if (size > 0) sprite.paint(brush, now)
      })
    },
  }))
}
