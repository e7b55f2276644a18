import { centreOf, disc, type Brush, type Point } from './brush'
import { figureOf } from './girth'
import { headsOf, secondHeadsOf, traceHead } from './head'
import { glideEndOf, progressOf, type Motion } from './motion'
import type { Pose } from './pose'
import { traceRibbon } from './ribbon'
import { bodyAreaOf, partsOf } from './snake-body'
import type { Sprite } from './sprite'

/** In cells. */
const BLOCK = 0.7

function paintEyes(brush: Brush, { x, y }: Point, angle: number): void {
  for (const aside of [-0.18, 0.18])
    disc(brush, `${brush.theme.ui.surface}e0`, x - aside * Math.sin(angle), y + aside * Math.cos(angle), 0.13)
}

/** One faint shape and a pair of eyes, in every theme: nothing that could be taken for an obstacle. */
export function ghostSprite(pose: Pose, motion: Motion): Sprite {
  return {
    layer: 'bodies',
    area: bodyAreaOf(pose),
    movesUntil: glideEndOf(motion),
    paint(brush, now) {
      const { ctx, theme, board } = brush
      const figure = figureOf(pose, progressOf(motion, now))
      const heads = headsOf(figure)
      ctx.beginPath()
      if (theme.pieces === 'smooth') {
        for (const { sections, ends } of partsOf(figure)) traceRibbon(ctx, sections, 0, ends)
        for (const head of [...heads, ...secondHeadsOf(figure)]) traceHead(ctx, figure, head, 0)
      } else {
        for (const { x, y } of pose.snake.cells.map((cell) => centreOf(board, cell)))
          ctx.rect(x - BLOCK / 2, y - BLOCK / 2, BLOCK, BLOCK)
      }
      ctx.fillStyle = `${theme.ui.text}48`
      ctx.fill()
      for (const head of heads) paintEyes(brush, head, head.angle)
    },
  }
}
