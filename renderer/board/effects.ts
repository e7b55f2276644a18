import { noticeableEvents } from '../../shared/contract/view'
import { countsPoints, type PlayEvent } from '../../shared/play/board-view'
import { OFFSET, type Board, type Direction } from '../../shared/rules/board'
import type { SignName } from '../../shared/rules/game'
import type { Medal } from '../../shared/rules/mazes/maze'
import { boardOf } from '../../shared/rules/setup'
import { delayOf, type Falls } from '../../shared/play/falls'
import { MEDAL_COLOURS } from '../../shared/themes/theme'
import { bannerHeightOn, paintBanner } from './banner'
import type { BoardState } from './board-state'
import {
  areaAlong,
  areaAround,
  areaOfBoard,
  centreOf,
  disc,
  easeOut,
  label,
  line,
  mix,
  paintAt,
  paintStar,
  scatter,
  TURN,
  unitOf,
  type Area,
  type Brush,
  type Point,
} from './brush'
import { crashPoint, within } from './crash'
import { INK } from './drawing'
import { fallGhost, fallTrail, fallWarning } from './fall-signs'
import { OVERHANG } from './layout'
import { pointsFlight } from './points-place'
import type { Layer, Sprite } from './sprite'

/** A short animation over the board. */
export interface Effect {
  durationMs: number
  /** Defaults to the top layer. */
  layer?: Layer
  /** The effect paints nothing outside this area. */
  area: Area
  /** `share` runs from 0 to 1. */
  paint(brush: Brush, share: number): void
}

function crumbs(board: Board, at: Point): Effect {
  const reach = 0.8 + 0.6 * unitOf(board)
  return {
    durationMs: 380,
    layer: 'numbers',
    area: areaAround(at, reach + 0.3),
    paint(brush, share) {
      const { theme } = brush
      const flown = reach * easeOut(share)
      for (let crumb = 0; crumb < 7; crumb++) {
        const angle = (crumb * TURN) / 7 + at.x
        disc(
          brush,
          crumb % 3 ? theme.food : theme.leaf,
          at.x + flown * Math.cos(angle),
          at.y + flown * Math.sin(angle),
          0.17 * (1 - share),
        )
      }
    },
  }
}

/** The points that a head has won or lost spring up above it. */
function points(board: Board, head: Point, heading: Direction, worth: number, withMotion: boolean): Effect {
  const text = worth < 0 ? `−${-worth}` : `+${worth}`
  const { size, reach, from, to } = pointsFlight(board, head, heading, text)
  return {
    durationMs: 750,
    layer: 'numbers',
    area: areaAlong([from, to], 1.3 * reach.x),
    paint(brush, share) {
      const { ctx, theme } = brush
      const [colour, halo] = theme.isGarden
        ? [worth < 0 ? '#ff9d8f' : '#ffffff', INK]
        : [theme.ui.text, theme.ui.surface]
      ctx.globalAlpha = Math.min(1, 5 * (1 - share))
      label(brush, text, { x: from.x, y: mix(from.y, to.y, withMotion ? easeOut(share) : 0) }, size, colour, halo)
    },
  }
}

/** Along the top of the board, or its bottom if the head is up there. Each further `row` is nearer to the middle. */
function banner(board: Board, head: Point, row: number, text: string, medal: Medal, withMotion: boolean): Effect {
  const height = bannerHeightOn(board)
  const inset = (1 + 1.4 * row) * height
  const at = { x: board.width / 2, y: head.y < board.height / 3 ? board.height - inset : inset }
  return {
    durationMs: 2000,
    // Under all that the player must see.
    layer: 'ground',
    area: { ...areaOfBoard(board, OVERHANG), top: at.y - 0.7 * height, bottom: at.y + 0.9 * height },
    paint(brush, share) {
      // It grows and shrinks, because its overlapping parts would show through each other if it faded.
      const size = withMotion ? easeOut(Math.min(1, 9 * share, 12 * (1 - share))) : 1
      paintAt(brush, at, () => {
        brush.ctx.scale(size, size)
        paintBanner(brush, text, MEDAL_COLOURS[medal])
      })
    },
  }
}

/** The effects that sparkle. The others fire at almost every step, and would flicker. */
const SPARKLING: SignName[] = ['poison', 'keys', 'lasso', 'mirror', 'power-ups', 'exit', 'gem', 'hit', 'perk']

function sparkle(at: Point): Effect {
  return {
    durationMs: 420,
    layer: 'numbers',
    area: areaAround(at, 1.9),
    paint(brush, share) {
      const [inner, outer] = [0.5 + 1.2 * share, 0.5 + 1.2 * easeOut(share)]
      for (let ray = 0; ray < 8; ray++) {
        const [x, y] = [Math.cos((ray * TURN) / 8), Math.sin((ray * TURN) / 8)]
        line(
          brush,
          brush.theme.ui.gold,
          0.14,
          [inner, outer].map((reach) => ({ x: at.x + reach * x, y: at.y + reach * y })),
        )
      }
    },
  }
}

/** It has reached the food, and is drawn back. Over an edge that wraps, it stops at the edge. */
function tongue(board: Board, head: Point, food: Point, way: Direction): Effect {
  const { x, y } = OFFSET[way]
  const cells = x * (food.x - head.x) + y * (food.y - head.y)
  const tip = cells > 0 ? food : within(board, { x: head.x + x * board.width, y: head.y + y * board.height }, 0)
  return {
    durationMs: 260,
    layer: 'tubes',
    area: areaAlong([head, tip], 0.5),
    paint(brush, share) {
      const end = { x: mix(tip.x, head.x, share ** 2), y: mix(tip.y, head.y, share ** 2) }
      line(brush, INK, 0.22, [head, end])
      line(brush, '#f0587a', 0.13, [head, end])
      disc(brush, brush.theme.food, end.x, end.y, 0.26)
    },
  }
}

function bump(board: Board, head: Point, way: Direction): Effect {
  const at = within(board, { x: head.x + 0.62 * OFFSET[way].x, y: head.y + 0.62 * OFFSET[way].y }, 0.15)
  return {
    durationMs: 320,
    area: areaAround(at, 0.5),
    paint: (brush, share) =>
      paintAt(brush, at, () => paintStar(brush, brush.theme.danger, '#5a1a0a', 7, 0.36 * (1 - share ** 3))),
  }
}

function shockwave(board: Board, at: Point): Effect {
  const reach = 1 + 2.5 * unitOf(board)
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
    area: areaOfBoard(board, 1 + unit),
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

/** The effects that the latest events set off, which wait for any `falls` on show. Each is gone once it has stopped moving. */
export function effectSprites(state: BoardState, shownAt: number, falls?: Falls): Sprite[] {
  return noticeableEvents(state.view).flatMap((event) => {
    const startedAt = shownAt + (falls ? delayOf(event, falls) : 0)
    return effectsOf(event, state).map((effect) => ({
      layer: effect.layer ?? 'news',
      area: effect.area,
      movesUntil: startedAt + effect.durationMs,
      paint(brush, now) {
        const share = (now - startedAt) / effect.durationMs
        if (share >= 0 && share < 1) paintAt(brush, { x: 0, y: 0 }, () => effect.paint(brush, share))
      },
    }))
  })
}

function effectsOf(event: PlayEvent, { view, theme, reducedMotion, banners }: BoardState): Effect[] {
  const board = boardOf(view.setup)
  const moving = (effect: Effect) => (reducedMotion ? [] : [effect])
  const cheer = (row: number, text: string, medal: Medal = 'gold') => [
    ...moving(confetti(board, 30, 1500)),
    banner(board, centreOf(board, view.snakes[0].cells[0]), row, text, medal, !reducedMotion),
  ]
  switch (event.type) {
    case 'ate': {
      const at = centreOf(board, event.cell)
      const { heading } = view.snakes.find(({ seat }) => seat === event.player)!
      const worth = !countsPoints(view) ? [] : [points(board, at, heading, event.points, !reducedMotion)]
      return [...moving(crumbs(board, at)), ...worth]
    }
    case 'record':
      return cheer(0, banners.record)
    case 'medal':
      return cheer(Number(view.events.some(({ type }) => type === 'record')), banners[event.medal], event.medal)
    case 'died': {
      // At fast-forward speed the snake may have left the board already.
      const snake = view.snakes.find(({ seat, crash, cells }) => seat === event.player && crash && cells.length > 0)
      return snake ? moving(shockwave(board, crashPoint(board, snake))) : []
    }
    case 'won':
      // A smooth snake that wins a game has a celebration of its own. A match's champion has none.
      return theme.pieces === 'smooth' && view.outcome?.type === 'won' ? [] : moving(confetti(board, 160, 3000))
    case 'sign': {
      const at = centreOf(board, event.cell)
      if (event.of === 'gravity') return reducedMotion || theme.pieces !== 'smooth' ? fallTrail(view) : []
      if (event.of === 'tongue')
        return [tongue(board, centreOf(board, view.snakes[0].cells[0]), at, view.snakes[0].heading)]
      const loss =
        event.points && countsPoints(view)
          ? [points(board, at, view.snakes[0].heading, event.points, !reducedMotion)]
          : []
      return [...(SPARKLING.includes(event.of) ? moving(sparkle(at)) : []), ...loss]
    }
    case 'cleared':
      return moving(confetti(board, 30, 1500))
    case 'bumped':
      if (['fall', 'thorns', 'lostCrate'].includes(event.cause))
        return [
          ...(event.fall ? [fallGhost(view, event.fall, !reducedMotion)] : []),
          fallWarning(view, event, !reducedMotion),
        ]
      return [bump(board, centreOf(board, view.snakes[0].cells[0]), event.direction)]
    case 'leftRoom':
    case 'bought':
    case 'beaten':
    case 'turned':
    case 'gaveUp':
      return []
  }
}
