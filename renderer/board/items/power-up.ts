import type { Power, PowerUp } from '../../../shared/rules/items/power-up'
import { boardOf } from '../../../shared/rules/setup'
import { POWER_UP_LIFETIME } from '../../../shared/rules/twists/power-ups'
import { cased, circle, filled, outlined, paintDrawing, stroked, type Drawing } from '../drawing'
import { cellSprite, paintTimeLeft } from '../sprite'
import type { ItemArt } from './art'

export const POWER_DRAWINGS: Record<Power, Drawing> = {
  shield: [
    outlined('M0-10l9 3v6Q9 7 0 11-9 7-9-1v-6z', '#58b7ff'),
    filled('M0-7.5l6.5 2.2V-1Q6.5 5 0 8.2z', '#ffffff'),
  ],
  magnet: [
    ...cased('M-5.5-8v8a5.5 5.5 0 0 0 11 0v-8', '#f0453a', 4.4),
    stroked('M-5.5-8v1.5M5.5-8v1.5', '#ffffff', 4.4),
  ],
  scissors: [
    ...cased('M-3 3L6-10M3 3L-6-10', '#eef2f6', 2.4),
    ...cased(circle(-5, 6, 3) + circle(5, 6, 3), '#ff9448', 1.8),
  ],
}

export const powerUpArt: ItemArt<PowerUp> = ({ cell, power, until }, view) => {
  const left = until === undefined ? 1 : (until - view.steps) / (POWER_UP_LIFETIME * (view.width + view.height))
  return [
    cellSprite(boardOf(view.setup), cell, `${power} ${left}`, (brush) => {
      paintTimeLeft(brush, left)
      paintDrawing(brush, POWER_DRAWINGS[power])
    }),
  ]
}
