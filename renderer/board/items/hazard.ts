import type { BoardView } from '../../../shared/play/board-view'
import type { Hazard } from '../../../shared/rules/items/boss'
import { boardOf } from '../../../shared/rules/setup'
import { filled, paintDrawing, square, stroked, type Drawing } from '../drawing'
import { cellSprite } from '../sprite'
import type { ItemArt } from './art'
import { ROCK } from './expedition-drawings'

const DANGER = '#e8321e'
const WARNING: Drawing = [{ path: square(8.8, 3), fill: `${DANGER}24`, stroke: DANGER, width: 1 }]
const MARK: Drawing = [stroked('M0-4v4.2M0 4v.1', '#7a1208', 3.6), stroked('M0-4v4.2M0 4v.1', '#ffffff', 2)]
const STRIKE: Drawing = [{ path: square(9.4, 3), fill: `${DANGER}b0`, stroke: '#7a1208', width: 1 }]

/** True from the step before an attack lands, since that is the picture in which the player must not be heading into it. */
export const isStriking = ({ from }: Hazard, { steps }: BoardView): boolean => steps + 1 >= from

/** Every attack warns in the same way: a red tile that fills up until the attack lands. It shines through the dark. */
export const hazardArt: ItemArt<Hazard> = (item, view) => {
  const filling = (view.steps - item.since + 1) / (item.from - item.since)
  const drawing = isStriking(item, view)
    ? [...STRIKE, ...(item.look === 'rock' && !view.fight ? ROCK : [])]
    : [...WARNING, filled(square(Number((3 + 5.8 * filling).toFixed(1)), 3), `${DANGER}58`), ...MARK]
  const layer = view.light === undefined ? 'tubes' : 'warnings'
  const look = `hazard ${Math.min(1, filling)} ${layer}`
  return [cellSprite(boardOf(view.setup), item.cell, look, (brush) => paintDrawing(brush, drawing), layer)]
}
