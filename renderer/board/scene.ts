import type { BoardView } from '../../shared/play/view'
import type { Board } from '../../shared/rules/board'
import { boardOf } from '../../shared/rules/setup'
import { paintBlockSnake } from './blocks'
import { areaAround, centreOf, type Area, type Brush } from './brush'
import { crashPoint, paintCrash } from './crash'
import { paintGhost } from './ghost'
import { figureOf, isNear, type Figure } from './figure'
import { paintFood } from './food'
import { paintSmoothSnake } from './smooth-snake'

/** One thing on the board. Times are those of `performance.now()`. */
export interface Sprite {
  /** It paints nothing outside this. */
  area: Area
  /** Sprites with the same key look the same, so one that is in two scenes running need not be painted again. */
  key?: string
  /** Until then it changes from frame to frame. */
  movesUntil?: number
  paint(brush: Brush, now: number): void
}

export interface Scene {
  board: Board
  /** From back to front. */
  sprites: Sprite[]
}

/** A step that is shown as a glide. */
export interface Glide {
  from: BoardView
  startedAt: number
  durationMs: number
}

type FigurePainter = (brush: Brush, figure: Figure, progress: number) => void

const paintSnake: FigurePainter = (brush, figure, progress) =>
  brush.theme.pieces === 'smooth' ? paintSmoothSnake(brush, figure, progress) : paintBlockSnake(brush, figure)

function figureSprite(figure: Figure, paint: FigurePainter, glide?: Glide): Sprite {
  const joints = figure.spine.flat()
  const [xs, ys] = [joints.map(({ x }) => x), joints.map(({ y }) => y)]
  return {
    // A cell's reach takes in the head, which is a little wider than one, and its tongue.
    area: {
      left: Math.min(...xs) - 1,
      top: Math.min(...ys) - 1,
      right: Math.max(...xs) + 1,
      bottom: Math.max(...ys) + 1,
    },
    movesUntil: glide && glide.startedAt + glide.durationMs,
    paint: (brush, now) => paint(brush, figure, glide ? Math.min(1, (now - glide.startedAt) / glide.durationMs) : 1),
  }
}

export function gameScene(view: BoardView, glide?: Glide): Scene {
  const board = boardOf(view.setup)
  const foods = view.foods.map((cell): Sprite => {
    const worried = view.snakes.some(({ cells }) => isNear(board, cells[0], cell))
    return {
      key: `food ${cell} ${worried}`,
      area: areaAround(centreOf(board, cell), 1),
      paint: (brush) => paintFood(brush, cell, worried),
    }
  })
  const crashes = (layer: 'under' | 'over') =>
    view.snakes
      .filter((snake) => !snake.alive)
      .map((snake): Sprite => ({
        area: areaAround(crashPoint(board, snake), 1.5),
        paint: (brush) => paintCrash(brush, snake, layer),
      }))
  const snakes = view.snakes.map((snake, player) =>
    figureSprite(figureOf(view, player, snake, glide?.from.snakes[player]), paintSnake, glide),
  )
  const ghost = view.ghost?.snake
    ? [figureSprite(figureOf(view, 0, view.ghost.snake, glide?.from.ghost?.snake), paintGhost, glide)]
    : []
  return { board, sprites: [...ghost, ...foods, ...crashes('under'), ...snakes, ...crashes('over')] }
}
