import type { Board } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import type { BoardEvent } from '../state/board-events'
import type { BoardState } from './board-state'
import { areaAround, centreOf, disc, label, paintAt, TURN, unitOf, type Area, type Brush, type Point } from './brush'
import { crashPoint } from './crash'
import type { Sprite } from './sprite'

/** A short animation over the board. */
interface Effect {
  durationMs: number
  /** It paints nothing outside this. */
  area: Area
  /** `share` runs from 0 to 1. */
  paint(brush: Brush, share: number): void
}

const easeOut = (share: number): number => 1 - (1 - share) ** 3
/** Evenly spread numbers in [0, 1), so that confetti needs no dice. */
const scatter = (index: number, salt: number): number => (index * salt) % 1

function meal(board: Board, at: Point, points: number, withMotion: boolean): Effect {
  const unit = unitOf(board)
  const reach = 0.6 + unit
  // The points rise, unless that would take them off the board.
  const way = at.y < reach + unit ? 1 : -1
  const x = Math.min(Math.max(at.x, 1.4 * unit), board.width - 1.4 * unit)
  return {
    durationMs: 600,
    area: areaAround(at, reach + 1.8 * unit),
    paint(brush, share) {
      const { theme, ctx } = brush
      const flown = withMotion ? easeOut(share) : 1
      for (let crumb = 0; withMotion && crumb < 7; crumb++) {
        const angle = (crumb * TURN) / 7 + at.x
        disc(
          brush,
          crumb % 3 ? theme.food : theme.leaf,
          at.x + reach * flown * Math.cos(angle),
          at.y + reach * flown * Math.sin(angle),
          0.2 * unit * (1 - share),
        )
      }
      ctx.globalAlpha = Math.min(1, 4 * (1 - share))
      label(
        brush,
        `+${points}`,
        { x, y: at.y + way * reach * (0.5 + flown / 2) },
        0.85 * unit,
        theme.ui.text,
        theme.ui.surface,
      )
    },
  }
}

function banner(board: Board, text: string): Effect {
  const unit = unitOf(board)
  return {
    durationMs: 1800,
    area: { left: 0, top: 0, right: board.width, bottom: 4 * unit },
    paint(brush, share) {
      brush.ctx.globalAlpha = Math.min(1, 5 * (1 - share))
      label(brush, text, { x: board.width / 2, y: 2 * unit }, 1.3 * unit, brush.theme.ui.gold, brush.theme.ui.surface)
    },
  }
}

function shockwave(board: Board, at: Point): Effect {
  const reach = 1 + 3 * unitOf(board)
  return {
    durationMs: 550,
    area: areaAround(at, reach + 0.5),
    paint({ ctx, theme }, share) {
      ctx.strokeStyle = theme.danger
      ctx.lineWidth = 0.6 * (1 - share)
      ctx.beginPath()
      ctx.arc(at.x, at.y, reach * easeOut(share), 0, TURN)
      ctx.stroke()
    },
  }
}

function confetti(board: Board, pieces: number, durationMs: number): Effect {
  const { width, height } = board
  const unit = unitOf(board)
  return {
    durationMs,
    area: { left: 0, top: 0, right: width, bottom: height },
    paint(brush, share) {
      const { ctx, theme } = brush
      const colours = [theme.food, theme.danger, '#ffffff', ...theme.skins.slice(1).map((skin) => skin.body)]
      for (let piece = 0; piece < pieces; piece++) {
        const fall = share * (2 + scatter(piece, 0.4142)) - scatter(piece, 0.7549)
        const sway = Math.sin(piece + share * 9) * unit
        paintAt(brush, { x: scatter(piece, 0.618) * width + sway, y: fall * height - unit }, () => {
          ctx.rotate(piece + share * 12)
          ctx.fillStyle = colours[piece % colours.length]
          ctx.fillRect(-0.3 * unit, -0.16 * unit, 0.6 * unit, 0.32 * unit)
        })
      }
    },
  }
}

/** The effects that the latest events set off. Each is gone once it has stopped moving. */
export function effectSprites(state: BoardState, startedAt: number): Sprite[] {
  return state.events
    .flatMap((event) => effectsOf(event, state))
    .map((effect) => ({
      layer: 'air',
      area: effect.area,
      movesUntil: startedAt + effect.durationMs,
      paint(brush, now) {
        const share = (now - startedAt) / effect.durationMs
        if (share < 1) paintAt(brush, { x: 0, y: 0 }, () => effect.paint(brush, share))
      },
    }))
}

function effectsOf(event: BoardEvent, { view, reducedMotion, recordBanner }: BoardState): Effect[] {
  const board = boardOf(view.setup)
  const moving = (effect: Effect) => (reducedMotion ? [] : [effect])
  switch (event.type) {
    case 'ate':
      return [meal(board, centreOf(board, event.cell), event.points, !reducedMotion)]
    case 'record':
      return [...moving(confetti(board, 24, 1500)), banner(board, recordBanner)]
    case 'died': {
      // When hurried, it may have left the board already.
      const snake = view.snakes.find(({ seat, crash, cells }) => seat === event.player && crash && cells.length > 0)
      return snake ? moving(shockwave(board, crashPoint(board, snake))) : []
    }
    case 'won':
      return moving(confetti(board, 160, 3000))
    default:
      return []
  }
}
