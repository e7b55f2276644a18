import { randomUUID } from 'node:crypto'
import { PlayerData } from '../../electron/storage/player-data'
import { PlayerProfile } from '../../electron/storage/profile'
import { drive } from './driver'

let time = 1e12

/** A launch of the model and its storage on a data folder, with no window. */
export async function openPlayer(path) {
  const profile = new PlayerProfile(path, () => [])
  await profile.load()
  const { folder } = profile.household.current
  const data = new PlayerData(profile.household.current)
  const stored = await data.load()
  const platform = { freshId: randomUUID, time: () => ++time, ...data.replays }
  const game = drive(null, { player: stored, platform })
  if (stored.resumed) game.session.resume(stored.resumed.prepared, stored.resumed.history)
  game.model.session.update(await data.loadLists(stored))
  const save = async () => {
    data.saveChanges(game.model.session)
    await profile.household.allWritten()
  }
  await save()
  return {
    game,
    data,
    profile,
    folder,
    save,
    settings: () => profile.settings,
    told: () => profile.state.notices.map(({ type }) => type),
    meals: () => game.records.entries.map((entry) => entry.meals),
    /** Plays a game to its end for each count, in which it eats so many foods. */
    play: async (...mealCounts) => {
      for (const count of mealCounts) {
        game.send('newGame', { setup: { seed: 1 } })
        game.eat(count)
        game.crash()
        await save()
      }
    },
  }
}
