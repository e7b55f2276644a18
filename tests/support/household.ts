import { randomUUID } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { Players } from '../../electron/host/players'
import { packBackup } from '../../electron/storage/backup'
import { PlayerProfile } from '../../electron/storage/profile'
import { PROOFS } from '../stages/checks'
import { driverOn, testMachine } from './driver'

let time = 1.8e12

/** A launch of the players, their models and their storage on a data folder, with no window. */
export async function openHousehold(path, platform = {}) {
  const profile = new PlayerProfile(path, () => [])
  await profile.load()
  const machine = testMachine()
  const held: (() => Promise<void>)[] = []
  const players = new Players(profile, {
    platform: {
      ...machine.platform,
      freshId: randomUUID,
      time: () => ++time,
      tell: (notice) => profile.tell(notice),
      ...platform,
    },
    holdCommands: (work) => void held.push(work),
  })
  await players.load()
  await players.current.loadLists()
  const game = driverOn(
    machine,
    () => players.current.model,
    () => ({ ...players.current.model.handlers, ...profile.handlers, ...players.handlers }),
  )

  /** Resolves when all that has been asked for is done, and on disk. */
  async function settle() {
    players.current.model.followScreen()
    await nextTurn()
    while (held.length > 0) await held.shift()!()
    while (game.session.player.trophies.hasOlderGames) await nextTurn()
    players.saveChanges()
    await profile.household.allWritten()
  }
  async function run(type, fields = {}) {
    game.send(type, fields)
    await settle()
  }
  await settle()
  return {
    game,
    profile,
    players,
    /** The first player's. */
    folder: profile.household.first.folder,
    settle,
    run,
    told: () => profile.state.notices.map(({ type }) => type),
    names: () => profile.state.players.map(({ name }) => name),
    badges: () => Object.keys(game.session.player.trophies.badges),
    async clear(id) {
      game.send('playStage', { id })
      game.follow(PROOFS[id][0])
      await settle()
    },
    /** Plays a game to its end, in which so many foods are eaten. */
    async play(meals, setup = {}) {
      game.send('newGame', { setup: { seed: 1, players: ['human'], ...setup } })
      game.eat(meals)
      game.crash()
      await settle()
    },
    async backUp(mostBytes?) {
      await run('pause')
      return (await packBackup(profile.household.current, mostBytes)).join('')
    },
    restore: (content) => run('openDropped', { name: 'backup.snake', content }),
  }
}
