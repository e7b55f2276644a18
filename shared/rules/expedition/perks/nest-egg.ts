import { fullLengthOf } from '../expedition'
import { gainTail } from '../tail'
import type { Perk } from './perk'

const CELLS_PER_GAIN = 5

/** On leaving a room, the snake grows by a fifth. */
export const nestEgg: Perk = {
  price: 18,
  worksOnBosses: true,
  onLeave: (game) => gainTail(game, Math.floor(fullLengthOf(game) / CELLS_PER_GAIN)),
}
