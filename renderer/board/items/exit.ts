import type { Exit } from '../../../shared/rules/items/exit'
import { boardOf } from '../../../shared/rules/setup'
import { label, type Brush } from '../brush'
import { circle, filled, INK, outlined, paintDrawing, spikes, stroked, type Drawing } from '../drawing'
import { FOOD_SHAPES } from '../food-shapes'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'

const RIM = outlined(circle(0, 0, 11), '#a8703a')
export const SHUT_EXIT: Drawing = [
  RIM,
  outlined(circle(0, 0, 8.3), '#d9a866'),
  stroked('M-3-7.5v15M3-7.5v15', '#a8703a', 1),
]
export const OPEN_EXIT: Drawing = [
  filled(spikes(12, 12, 18), '#ffcf3fb0'),
  RIM,
  filled(circle(0, 0, 8.3), '#1a0f08'),
  stroked('M0-4.5v8M-3.8 0L0 4l3.8-4', '#ffe98a', 2.2),
]

/** A burrow, whose lid says how many foods it still waits for. */
export const exitArt: ItemArt<Exit> = ({ cell, foodsLeft }, view) => {
  const paint = (brush: Brush) => {
    paintDrawing(brush, foodsLeft > 0 ? SHUT_EXIT : OPEN_EXIT)
    if (foodsLeft === 0) return
    label(brush, String(foodsLeft), { x: 0, y: 0.2 }, 0.4, '#ffffff', INK)
    brush.ctx.transform(0.34, 0, 0, 0.34, 0, -0.2)
    FOOD_SHAPES[brush.theme.foodShape](brush, false)
  }
  return [cellSprite(boardOf(view.setup), cell, `exit ${foodsLeft}`, paint)]
}
