import type { State } from '../../../shared/rules/bosses/barnacle'
import { boardOf } from '../../../shared/rules/setup'
import { areaAround, centreOf, disc } from '../brush'
import { defeatAt, entranceAt, movingUntil, stepAt, type BossArt } from './art'

export const barnacle: BossArt<State> = ({ state }, view, motion) => {
  const key = centreOf(boardOf(view.setup), state.key)
  return [
    {
      layer: 'things',
      area: areaAround({ x: 7.5, y: 5.5 }, 8),
      movesUntil: movingUntil(view, motion),
      paint(brush, now) {
        const size = entranceAt(view, motion, now) - defeatAt(view, motion, now)
        disc(brush, '#8fa6e8', 7.5, 5.5, size * (1.4 + 0.1 * Math.sin(stepAt(view, motion, now))))
        disc(brush, '#ffcf3f', key.x, key.y, 0.4)
      },
    },
  ]
}
