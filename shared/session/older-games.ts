import { isRefusal } from '../formats/replay'
import { playThrough } from '../play/timeline'
import type { BadgeName } from '../players/badge-names'
import { newFeats } from '../players/badges'
import { ownSeatsOf } from '../players/seats'
import { withBadges } from '../players/trophies'
import { bestsOf } from '../stages/progress'
import type { Platform } from './platform'
import type { Session } from './session'

/** Plays the games that were stored before there were badges through, once, and gives the badges that they show. */
export async function awardOlderGames(session: Session, platform: Platform): Promise<void> {
  const { records, progress, trophies } = session.player
  if (!trophies.hasOlderGames) return
  const found = new Set<BadgeName>()
  async function search(reading: ReturnType<Platform['readReplay']>): Promise<void> {
    const recording = await reading
    const run = isRefusal(recording) ? recording : await platform.work(playThrough(recording), () => {})
    if (isRefusal(run)) return
    for (const seat of ownSeatsOf(run.recording.setup, platform.ownTag()))
      for (const badge of newFeats({ ...run, seat }, trophies)) found.add(badge)
  }
  for (const { id, assist } of records.entries) if (!assist) await search(platform.readReplay(id))
  for (const { id } of Object.values(progress).flatMap(bestsOf)) await search(platform.readTry(id))
  const awarded = withBadges(session.player.trophies, [...found], platform.time())
  session.update({ trophies: { ...awarded, hasOlderGames: undefined } })
  platform.onChange()
}
