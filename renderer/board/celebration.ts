// A winner's sunburst and confetti. Both stay on the final board, so that a still picture shows a win too.
import type { Board } from '../../shared/rules/board'
import { areaAround, areaOfBoard, clamp, easeOut, mix, paintAt, scatter, TURN, unitOf, type Point } from './brush'
import { circle, filled, outlined, paintDrawing, rectangle, spikes, stroked, type Drawing } from './drawing'
import type { Sprite } from './sprite'

const COLOURS = ['#ff5a6e', '#3fb8ff', '#ffb81f', '#b46cf5', '#ff8fd0']
const PIECES: Drawing[] = [
  [outlined(spikes(5, 5.5, 11.5), '#ffd84a')],
  ...COLOURS.map((colour) => [filled(rectangle(-6, -3, 12, 6, 1), colour)]),
  ...COLOURS.slice(0, 3).map((colour) => [stroked('M-9 0q3-7 6 0t6 0 6 0', colour, 2.8)]),
  ...COLOURS.slice(3).map((colour) => [filled(circle(0, 0, 3.8), colour)]),
]
/** The pieces leave in volleys. `height` is that of the highest arc, in thirtieths of the board. */
const FOUNTAIN = { pieces: 108, volleys: 3, volleyMs: 330, flightMs: 1300, height: 6 }
const SUNBURST = { rays: 12, reach: 10 }
const DURATION_MS = FOUNTAIN.volleys * FOUNTAIN.volleyMs + FOUNTAIN.flightMs

/** Bursts from `at` at the time `startsAt`. */
export function celebrationSprites(board: Board, at: Point, startsAt: number): Sprite[] {
  const unit = unitOf(board)
  const movesUntil = startsAt + DURATION_MS
  const reach = SUNBURST.reach * unit
  const sunburst: Sprite = {
    layer: 'floor',
    area: areaAround(at, reach),
    movesUntil,
    paint(brush, now) {
      const { ctx } = brush
      const share = clamp((now - startsAt) / DURATION_MS, 0, 1)
      const radius = 0.99 * reach * easeOut(Math.min(1, 4 * share))
      paintAt(brush, at, () => {
        const glow = ctx.createRadialGradient(0, 0, 0, 0, 0, radius)
        glow.addColorStop(0.1, '#ffc21fe0')
        glow.addColorStop(1, '#ffd84a00')
        ctx.beginPath()
        for (let ray = 0; ray < SUNBURST.rays; ray++) {
          const angle = easeOut(share) + (ray * TURN) / SUNBURST.rays
          ctx.moveTo(0, 0)
          ctx.arc(0, 0, radius, angle, angle + TURN / SUNBURST.rays / 2)
        }
        ctx.fillStyle = glow
        ctx.fill()
      })
    },
  }
  const fountain: Sprite = {
    layer: 'numbers',
    area: areaOfBoard(board, (FOUNTAIN.height + 2) * unit),
    movesUntil,
    paint(brush, now) {
      for (let piece = 0; piece < FOUNTAIN.pieces; piece++) {
        const leavesAt = startsAt + ((piece % FOUNTAIN.volleys) + 0.4 * scatter(piece, 0.2718)) * FOUNTAIN.volleyMs
        const share = Math.min(1, (now - leavesAt) / FOUNTAIN.flightMs)
        if (share <= 0) continue
        // Each piece flies part of the way to a point on the board, so all of them land on it.
        const range = mix(0.3, 0.95, scatter(piece, 0.4142))
        const lift = 4 * share ** 0.7 * (1 - share ** 0.7) * range
        const x = mix(at.x, scatter(piece, 0.7549) * board.width, range * easeOut(share))
        const y = mix(at.y, scatter(piece, 0.5698) * board.height, range * easeOut(share))
        const size = unit * (0.95 + 0.8 * lift) * Math.min(1, 12 * share)
        paintAt(brush, { x, y: y - FOUNTAIN.height * unit * lift }, () => {
          brush.ctx.rotate(piece + 9 * easeOut(share))
          brush.ctx.scale(size, size)
          paintDrawing(brush, PIECES[piece % PIECES.length])
        })
      }
    },
  }
  return [sunburst, fountain]
}
