import type { BoardView, SnakeView } from '../../shared/play/board-view'
import { boardOf } from '../../shared/rules/setup'
import type { Theme } from '../../shared/themes/theme'
import { blockSnakeSprites } from './blocks'
import { crashSprite } from './crash'
import { foodSprites } from './food'
import { itemSprites } from './items'
import { STILL } from './motion'
import { poseOf } from './pose'
import { ghostSprite, smoothSnakeSprites } from './snake-sprites'
import { LAYERS, type Scene, type Sprite } from './sprite'

/** All that is on the board, at rest unless it is given a `motion`. */
export function gameScene(view: BoardView, theme: Theme, motion = STILL, now = 0, extras: Sprite[] = []): Scene {
  const board = boardOf(view.setup)
  const from = motion.glide?.from
  const ghost = view.ghost?.snake
  const snakeSprites = (snake: SnakeView, index: number) => {
    if (snake.cells.length === 0) return []
    const sprites =
      theme.pieces === 'smooth'
        ? smoothSnakeSprites(view, poseOf(view, snake, from?.snakes[index], motion.swallowed[index]), motion)
        : blockSnakeSprites(view, snake)
    return snake.alive ? sprites : [...sprites, crashSprite(board, snake)]
  }
  const sprites = [
    ...extras,
    ...view.items.flatMap((item) => itemSprites(item, view)),
    ...foodSprites(view, theme, motion, now),
    ...(ghost ? [ghostSprite(poseOf(view, ghost, from?.ghost?.snake), motion)] : []),
    ...view.snakes.flatMap(snakeSprites),
  ]
  return {
    board,
    walls: view.walls,
    sprites: sprites.sort((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer)),
  }
}
