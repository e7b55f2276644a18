import { BUILT_IN, JOURNEY_IDS } from '../../shared/stages/built-in'
import { editionOf, type Progress } from '../../shared/stages/progress'
import { PROOFS } from '../stages/checks'
import { openPlayer } from './stored-player'

/** The Journey cleared up to `last`, each stage with two stars in 100 steps and 10 foods. The `rebuilt` were cleared as they once were. */
export const clearedThrough = (last, rebuilt: string[] = []): Progress =>
  Object.fromEntries(
    JOURNEY_IDS.slice(0, JOURNEY_IDS.indexOf(last) + 1).map((id) => {
      const edition = rebuilt.includes(id) ? '0'.repeat(16) : editionOf(BUILT_IN.get(id)!)
      return [id, { id: `try-${id}`, edition, met: [true, false], steps: 100, meals: 10 }]
    }),
  )

/** Leaves a data folder as a player with that state would. With `id`, a try at that stage is paused one move from its clear. */
export async function storePlayer(dataFolder, state, id?) {
  const { game, save } = await openPlayer(dataFolder)
  game.session.update(state)
  if (id) {
    game.send('playStage', { id })
    game.follow(PROOFS[id][0].slice(0, -1))
    game.send('pause')
  }
  await save()
}
