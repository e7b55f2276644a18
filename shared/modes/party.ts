// A feast or a team's game: several snakes in one round, in which a crashed snake comes back.
import * as v from 'valibot'
import { AS_FREE, FREE_CONTROLS } from './free'
import type { Mode } from './mode'

const schema = v.object({ type: v.literal('party') })

export const party: Mode<v.InferOutput<typeof schema>> = {
  ...AS_FREE,
  schema,
  canBeRaced: false,
  playKind: () => 'together',
  controls: () => ({ ...FREE_CONTROLS, rewind: 'no', allowsAutopilot: false }),
}
