import { setImmediate as nextTurn } from 'node:timers/promises'
import { fromCode, toCode } from '../../electron/storage/share-code'
import { Arcade } from '../../shared/arcade/arcade'
import type { Notice } from '../../shared/contract/notice'
import type { GameView } from '../../shared/contract/view'
import { en } from '../../shared/messages/en'
import { createBot } from '../../shared/pilots/bots'
import { chartOf, sightOf } from '../../shared/pilots/pilot'
import { DIRECTION_OF, type Recording } from '../../shared/play/recording'
import { NO_RECORDS, type Records } from '../../shared/records/records'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { findSolution } from '../../shared/stages/hint'
import { finish } from './recordings'

/** An arcade with a clock of its own, which moves only when told to, and a disk that is a map. */
export function drive(setup: object | null = {}, { belongings = {}, lists = {}, outside = {} } = {}) {
  let seed = 100
  const replays = new Map<string, Recording>()
  const told: Notice[] = []
  const state = { now: 0, today: '2027-01-01', overs: 0, clipboard: '', messages: en }
  const arcade = new Arcade(
    { setup: DEFAULT_SETUP, records: NO_RECORDS, progress: {}, ...belongings },
    {
      freshSeed: () => seed++,
      freshId: () => `id${seed++}`,
      time: () => Math.round(state.now),
      today: () => state.today,
      now: () => state.now,
      work: (job) => Promise.resolve(finish(job)),
      search: (recording) => ({ result: Promise.resolve(finish(findSolution(recording))), stop() {} }),
      keepReplay: ({ id }, recording) => replays.set(id, recording),
      readReplay: (id) => Promise.resolve(replays.get(id) ?? { flaw: 'unreadable' }),
      readCleared: () => undefined,
      keepTry: (_stage, id, recording) => replays.set(id, recording),
      readTry: (id) => Promise.resolve(replays.get(id) ?? { flaw: 'unreadable' }),
      messages: () => state.messages,
      toCode,
      fromCode,
      readClipboard: () => Promise.resolve(state.clipboard),
      writeClipboard: (text) => Promise.resolve(void (state.clipboard = text)),
      tell: (notice) => told.push(notice),
      onChange() {},
      onOver: () => state.overs++,
      ...outside,
    },
  )
  arcade.takeIn({ collection: [], shelf: [], ...lists })
  const driver = Object.assign(state, {
    arcade,
    keeper: arcade.keeper,
    replays,
    told,
    send(type, fields = {}) {
      arcade.handlers[type](fields, state.now)
    },
    /** For a command that loads something. */
    async load(type, fields = {}) {
      driver.send(type, fields)
      await nextTurn()
    },
    steer(...directions) {
      for (const direction of directions) driver.send('steer', { direction, player: 0 })
    },
    /** Runs the clock to its next deadline, `count` times. */
    tick(count = 1) {
      for (; count > 0 && arcade.deadline !== undefined; count--) arcade.tick((state.now = arcade.deadline))
    },
    /** Plays on, without a pause, until the snake has eaten so many more foods. */
    eat(foods = 1) {
      const { game } = arcade.keeper.live.run
      const bot = createBot('strong', chartOf(game), 0)
      for (const goal = game.meals + foods; game.meals < goal && !game.outcome;) {
        const { steps } = game
        driver.steer(bot.choose(sightOf(game)))
        if (game.steps === steps) driver.tick()
      }
    },
    /** Makes the first player's moves, given as `URDL`, at the game's own pace. */
    follow(moves) {
      const { game } = arcade.keeper.live.run
      for (const letter of moves) {
        const { steps } = game
        driver.steer(DIRECTION_OF[letter])
        while (game.steps === steps && arcade.deadline !== undefined) driver.tick()
      }
    },
    /** Goes straight on into whatever is there. */
    crash() {
      driver.steer(arcade.keeper.live.run.game.snakes[0].heading)
      while (arcade.keeper.live.loop.phase === 'playing') driver.tick()
    },
  })
  if (setup) driver.send('newGame', { setup })
  return Object.defineProperties(driver, {
    view: { get: () => arcade.takeView() },
    head: { get: () => arcade.takeView().snakes[0].cells[0] },
    records: { get: () => arcade.keeper.records },
  }) as typeof driver & { view: GameView; head: number; records: Records }
}
