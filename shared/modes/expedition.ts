// One snake through twelve rooms. The rooms and the choices between them are all one game: see `rules/expedition/`.
import * as v from 'valibot'
import { startExpedition } from '../play/run'
import { expeditionSetup, hasOffer, type Rank } from '../rules/expedition/expedition'
import { AS_FREE, FREE_CONTROLS } from './free'
import type { Mode, NewGameContext, PreparedGame } from './mode'

const schema = v.object({ type: v.literal('expedition') })

/** Whether or not a win has opened that rank. */
export const prepareExpedition = (
  context: NewGameContext,
  { seed = context.freshSeed(), rank = 1 }: { seed?: number; rank?: Rank },
): PreparedGame => ({ run: startExpedition(expeditionSetup(seed, rank)), occasion: { type: 'expedition' } })

export const expedition: Mode<v.InferOutput<typeof schema>> = {
  ...AS_FREE,
  schema,
  isOwnSetup: false,
  canBeRaced: false,
  playKind: () => 'expedition',
  controls: () => ({ ...FREE_CONTROLS, canChangeSpeed: false, rewind: 'no' }),
  hasEarlierProgress: ({ run: { game } }) => game.expedition!.room > 1 || hasOffer(game),
  nextLevel: ({ run }) => run.game.level,
  again: ({ run }, _level, context) => prepareExpedition(context, { rank: run.game.setup.expedition }),
}
