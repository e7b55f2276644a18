import type { Burr } from '../../../shared/rules/items/burr'
import { boardOf } from '../../../shared/rules/setup'
import { areaAround, centreOf, type Brush } from '../brush'
import { outlined, paintDrawing, spikes, square, stroked, type Drawing } from '../drawing'
import { cellSprite } from '../sprite'
import { stillSprite, type ItemArt } from './art'

export const BURR: Drawing = [outlined(spikes(12, 8.6, 12), '#e7c36a')]

/** The path of the smallest ring. */
function paintLoop(brush: Brush): void {
  brush.ctx.setLineDash([2, 6])
  paintDrawing(brush, [stroked(square(20, 10), '#b98a3c', 1.8)])
}

export const burrArt: ItemArt<Burr> = ({ cell }, view) => {
  const board = boardOf(view.setup)
  return [
    { ...cellSprite(board, cell, 'loop', paintLoop, 'floor'), area: areaAround(centreOf(board, cell), 1.2) },
    stillSprite(view, cell, 'burr', 'ground', BURR),
  ]
}
