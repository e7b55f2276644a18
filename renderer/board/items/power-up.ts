import type { Power, PowerUp } from '../../../shared/rules/items/power-up'
import { boardOf } from '../../../shared/rules/setup'
import { POWER_UP_LIFETIME } from '../../../shared/rules/twists/power-ups'
import { cased, circle, filled, outline, outlined, paintStanding, shine, type Drawing } from '../drawing'
import { cellSprite, paintTimeLeft } from '../sprite'
import type { ItemArt } from './art'

const MAGNET = 'M-8.5-8.8h5.6V.5a2.9 2.9 0 0 0 5.8 0v-9.3h5.6V.5a8.5 8.5 0 0 1-17 0z'

export const POWER_DRAWINGS: Record<Power, Drawing> = {
  shield: [
    outlined('M0-9.4l8 2.6v5.6Q8 6 0 9.6-8 6-8-1.2v-5.6z', '#58b7ff'),
    filled('M0-6.8l-5.6 1.8v3.8Q-5.6 4 0 6.9z', '#e6f6ff'),
  ],
  magnet: [
    filled(MAGNET, '#f0453a'),
    filled('M-8.5-8.8h5.6v4.2h-5.6zM2.9-8.8h5.6v4.2H2.9z', '#eef2f6'),
    outline(MAGNET),
    shine('M-6-2v2.5q0 2 1 3.2'),
  ],
  scissors: [
    outlined('M-3.5 3L5.5-9.4Q7-4-1 4z', '#c9d3de'),
    outlined('M3.5 3L-5.5-9.4Q-7-4 1 4z', '#f4f7fa'),
    ...cased(circle(-4.6, 5.4, 2.7) + circle(4.6, 5.4, 2.7), '#ff9448', 1.6),
  ],
}

export const powerUpArt: ItemArt<PowerUp> = ({ cell, power, until }, view) => {
  const left = until === undefined ? 1 : (until - view.steps) / (POWER_UP_LIFETIME * (view.width + view.height))
  return [
    cellSprite(boardOf(view.setup), cell, `${power} ${left}`, (brush) => {
      if (until !== undefined) paintTimeLeft(brush, left)
      paintStanding(brush, POWER_DRAWINGS[power])
    }),
  ]
}
