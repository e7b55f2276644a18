import { isBlank } from '../records/records'
import { isPuzzle } from '../rules/game'
import { hasSeveralSnakes } from '../rules/setup'
import { stepMsAt } from '../rules/speed'
import { BUILT_IN, listOfStage } from '../stages/built-in'
import type { Achievements } from './badges'
import { NO_TROPHIES, withPlay, type Trophies } from './trophies'

/**
 * The trophy room of a player who has none stored. Its counts begin with what the records and the progress know, which of a
 * stage is only the best clear, and nothing of the time that a puzzle took.
 */
export function firstTrophies({ records, progress }: Pick<Achievements, 'records' | 'progress'>): Trophies {
  if (isBlank(records) && Object.keys(progress).length === 0) return NO_TROPHIES
  const { games, meals, playMs } = records.totals
  let trophies = withPlay({ ...NO_TROPHIES, hasOlderGames: true }, 'setup', { games, meals, playMs })
  for (const { setup, meals, playMs } of records.entries) {
    if (hasSeveralSnakes(setup) && setup.players.includes('human'))
      trophies = withPlay(trophies, 'together', { games: 1, meals, playMs })
  }
  for (const [id, best] of Object.entries(progress)) {
    const stage = BUILT_IN.get(id)
    const playMs = stage && !isPuzzle({ stage }) ? best!.steps * stepMsAt(stage.level) : 0
    trophies = withPlay(trophies, listOfStage(id), { games: 1, meals: best!.meals, playMs })
  }
  return trophies
}
