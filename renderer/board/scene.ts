import type { BoardView } from '../../shared/play/board-view'
import { boardOf } from '../../shared/rules/setup'
import { paintBlockSnake } from './blocks'
import { areaAlong, type Brush } from './brush'
import { crashSprite } from './crash'
import { paintFood } from './food'
import { paintGhost } from './ghost'
import { paintHeadwear } from './headwear'
import { itemSprites } from './items'
import { isNear, poseOf, type Pose } from './pose'
import { paintSmoothSnake } from './smooth-snake'
import { cellSprite, LAYERS, type Scene, type Sprite } from './sprite'
import { wallsSprite } from './walls'

/** A step that is shown as a glide. */
export interface Glide {
  from: BoardView
  startedAt: number
  durationMs: number
}

type SnakePainter = (brush: Brush, pose: Pose, progress: number) => void

function snakeSprite(pose: Pose, paint: SnakePainter, glide?: Glide): Sprite {
  return {
    layer: 'snakes',
    // A cell's reach takes in the head, which is a little wider than one, and its tongue.
    area: areaAlong(pose.spine.flat(), 1),
    movesUntil: glide && glide.startedAt + glide.durationMs,
    paint: (brush, now) => paint(brush, pose, glide ? Math.min(1, (now - glide.startedAt) / glide.durationMs) : 1),
  }
}

export function gameScene(view: BoardView, glide?: Glide): Scene {
  const board = boardOf(view.setup)
  const dress = (brush: Brush) => paintHeadwear(brush, view)
  const paintSnake: SnakePainter = (brush, pose, progress) =>
    brush.theme.pieces === 'smooth'
      ? paintSmoothSnake(brush, pose, progress, dress)
      : paintBlockSnake(brush, pose, dress)

  const ghost = view.ghost?.snake
  const present = [...view.snakes.entries()].filter(([, snake]) => snake.cells.length > 0)
  const sprites = [
    wallsSprite(board, view.walls),
    ...view.items.flatMap((item) => itemSprites(item, view)),
    ...view.foods.map((cell) => {
      const worried = present.some(([, { cells }]) => isNear(board, cells[0], cell))
      return cellSprite(board, cell, `food ${worried}`, (brush) => paintFood(brush, worried))
    }),
    ...(ghost ? [snakeSprite(poseOf(view, ghost, glide?.from.ghost?.snake), paintGhost, glide)] : []),
    ...present.map(([index, snake]) => snakeSprite(poseOf(view, snake, glide?.from.snakes[index]), paintSnake, glide)),
    ...present.filter(([, snake]) => !snake.alive).map(([, snake]) => crashSprite(board, snake)),
  ]
  return { board, sprites: sprites.sort((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer)) }
}
