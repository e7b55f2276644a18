import { TRUFFLE } from '../board/items/expedition-drawings'
import { circle, filled, stroked, type Drawing } from '../board/drawing'
import { POWER_DRAWINGS } from '../board/items/power-up'
import { dots, edged, fine, GOLDEN_APPLE, HEART, painted, TAIL, WHITE } from './perks/parts'
import { placed } from './perks/placed'

const TAG: Drawing = [
  ...painted(
    'M0-11.4L5.8-5.6V6.4Q5.8 7.8 4.4 7.8H-4.4Q-5.8 7.8-5.8 6.4V-5.6z',
    '#ff7a45',
    filled('M4.6-6.8L5.8-5.6V7L4.6 7.8z', '#d9532a'),
  ),
  fine(circle(0, -7, 1.3), WHITE),
]
const ARROW = 'M-8.8-1.4A9 9 0 0 1 5-7.2L7-9 8.6-1.4 1-2.4 2.6-4.4A5.2 5.2 0 0 0-5-1z'

/** Each stays within one cell, from -10 to 10. */
export const REWARD_DRAWINGS = {
  truffles: TRUFFLE.slice(0, -1),
  heart: HEART,
  tail: TAIL,
  feast: [
    ...placed(GOLDEN_APPLE, -0.4, 0.8, 0.9),
    stroked('M-5 0l3.2 3.6m0-3.6L-5 3.6M.6-.6C1-3.4 5.4-2.8 4.4 0L.8 4.4h4', '#7a3c00', 1.4),
  ],
  sale: [
    ...placed(TAG, 0, 0, 1, 45),
    stroked('M1.2-2.8L-2.8 4.4', WHITE, 1.3),
    filled(dots(1.35, [-3.4, -1], [1.8, 2.6]), WHITE),
  ],
  shield: placed(POWER_DRAWINGS.shield, 0, 0, 0.97),
  reroll: [edged(ARROW, '#b58cf5'), ...placed([edged(ARROW, '#58b7ff')], 0, 0, 1, 180)],
} satisfies Record<string, Drawing>
