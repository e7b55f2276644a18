import type { Wall } from '../../../shared/rules/items/wall'
import { boardOf } from '../../../shared/rules/setup'
import { centreOf, oval, paintStar, SHADOW, type Brush, type Point } from '../brush'
import { paintBricks } from '../scenery'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

/** For this many steps a new wall stands in broken earth, so that it is noticed. */
const FRESH_STEPS = 5

function paintBoulder(brush: Brush): void {
  const { ctx, theme } = brush
  const stone = (colour: string, shift: Point, height: number) => {
    ctx.fillStyle = colour
    ctx.beginPath()
    ctx.roundRect(shift.x - 0.48, shift.y - 0.48, 0.96, height, [0.42, 0.3, 0.2, 0.24])
    ctx.fill()
  }
  stone(SHADOW.colour, SHADOW, 0.96)
  stone('#565b63', { x: 0, y: 0 }, 0.96)
  stone('#8e949c', { x: 0, y: 0 }, 0.74)
  oval(brush, '#b4bac1', -0.14, -0.22, 0.2, 0.11, -0.4)
  for (const lean of [-1, 0, 1]) oval(brush, theme.leaf, 0.25 + lean * 0.11, 0.38, 0.05, 0.15, lean * 0.5)
}

export const wallArt: ItemArt<Wall> = ({ cell, since }, view) => {
  const board = boardOf(view.setup)
  const isFresh = view.steps - since < FRESH_STEPS
  const centre = centreOf(board, cell)
  return [
    cellSprite(board, cell, `wall ${isFresh}`, (brush) => {
      if (isFresh) paintStar(brush, '#7a5230', '#3d2814', 11, 0.92)
      if (brush.theme.isGarden) return paintBoulder(brush)
      brush.ctx.translate(-centre.x, -centre.y)
      paintBricks(brush, cell)
    }),
  ]
}
