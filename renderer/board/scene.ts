import type { BoardView } from '../../shared/play/board-view'
import { isStunned } from '../../shared/rules/bosses/boss'
import { boardOf } from '../../shared/rules/setup'
import { isSideView } from '../../shared/play/falls'
import type { Theme } from '../../shared/themes/theme'
import { blockSnakeSprites } from './blocks'
import { crashSprite } from './crash'
import { darknessSprites } from './darkness'
import { during, falling, sinking } from './falling'
import { foodSprites } from './food'
import { ghostSprite } from './ghost'
import { itemSprites } from './items'
import { pastOf, STILL, timesOfFall, type Motion } from './motion'
import { poseOf, type Pose } from './pose'
import { pivotSprites, snakeOverlaySprites } from './snake-overlays'
import { smoothSnakeSprites } from './snake-sprites'
import { LAYERS, type Scene, type Sprite } from './sprite'

/** What the last step took off the board stays until whatever took it has fallen that far. */
function lingeringSprites(view: BoardView, motion: Motion): Sprite[] {
  const { glide } = motion
  if (!glide?.falls) return []
  const { from, startedAt, falls } = glide
  const until = (ms: number) => (sprite: Sprite) => during(sprite, -Infinity, startedAt + ms)
  return [
    ...falls.lingering.flatMap(({ item, untilMs }) => itemSprites(item, from, STILL).map(until(untilMs))),
    ...falls.sunk.flatMap(({ crate, fall }) => {
      const own = { ...glide, falls: { ...falls, byCell: new Map([[crate.cell, fall]]) }, unfallen: undefined }
      return sinking(itemSprites(crate, view, { ...motion, glide: own }), view, crate.cell, startedAt + fall.endMs)
    }),
  ]
}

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
  function fallingSnakeSprites(pose: Pose): Sprite[] {
    const { snake } = pose
    const { fell, landsAt } = timesOfFall(motion, snake.cells[0])
    if (!pose.isDiving || fell === 0) return falling(snakeSprites(pose), view, snake.cells, motion)
    // Until it has dropped into the exit, it is drawn as one that has not won.
    const unwon = { ...view, outcome: undefined }
    const inAir = smoothSnakeSprites(unwon, poseOf(unwon, snake, pastOf(motion, 0)), motion)
    return [
      ...falling(inAir, view, snake.cells, motion).map((sprite) => during(sprite, -Infinity, landsAt)),
      ...snakeSprites(pose).map((sprite) => during(sprite, landsAt)),
    ]
  }
  const sprites = [
    ...extras,
    ...lingeringSprites(view, motion),
    ...view.items.flatMap((item) => itemSprites(item, view, motion)),
    ...pivotSprites(view),
    ...foodSprites(view, theme, motion, now),
    ...(ghost ? [ghostSprite(poseOf(view, ghost, pastOf(motion, view.snakes.length)), motion)] : []),
    ...poses.flatMap(fallingSnakeSprites),
    ...darknessSprites(view, poses, motion),
  ]
  return {
    board,
    walls: view.walls,
    isSideView: isSideView(view),
    sprites: sprites.sort((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer)),
  }
}
