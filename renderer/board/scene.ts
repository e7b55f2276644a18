import type { BoardView } from '../../shared/play/board-view'
import { isStunned } from '../../shared/rules/bosses/boss'
import { boardOf } from '../../shared/rules/setup'
import type { Theme } from '../../shared/themes/theme'
import { blockSnakeSprites } from './blocks'
import { crashSprite } from './crash'
import { darknessSprites } from './darkness'
import { foodSprites } from './food'
import { ghostSprite } from './ghost'
import { itemSprites } from './items'
import { pastOf, STILL } from './motion'
import { poseOf, type Pose } from './pose'
import { pivotSprites, snakeOverlaySprites } from './snake-overlays'
import { smoothSnakeSprites } from './snake-sprites'
import { LAYERS, type Scene, type Sprite } from './sprite'

/** All that is on the board, at rest unless it is given a `motion`. */
export function gameScene(view: BoardView, theme: Theme, motion = STILL, now = 0, extras: Sprite[] = []): Scene {
  const board = boardOf(view.setup)
  const ghost = view.ghost?.snake
  const poses = view.snakes.flatMap((snake, index) =>
    snake.cells.length > 0 ? [poseOf(view, snake, pastOf(motion, index))] : [],
  )
  const snakeSprites = (pose: Pose) => [
    ...(theme.pieces === 'smooth' ? smoothSnakeSprites(view, pose, motion) : blockSnakeSprites(view, pose.snake)),
    ...snakeOverlaySprites(view, theme, pose, motion),
    ...(pose.snake.crash ? [crashSprite(board, pose.snake)] : []),
    ...(pose.snake.alive && isStunned(view.fight)
      ? [crashSprite(board, { ...pose.snake, crash: view.fight!.hurt!.crash })]
      : []),
  ]
  const sprites = [
    ...extras,
    ...view.items.flatMap((item) => itemSprites(item, view, motion)),
    ...pivotSprites(view),
    ...foodSprites(view, theme, motion, now),
    ...(ghost ? [ghostSprite(poseOf(view, ghost, pastOf(motion, view.snakes.length)), motion)] : []),
    ...poses.flatMap(snakeSprites),
    ...darknessSprites(view, poses, motion),
  ]
  return {
    board,
    walls: view.walls,
    sprites: sprites.sort((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer)),
  }
}
