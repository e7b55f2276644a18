import { setImmediate as nextTurn } from 'node:timers/promises'
import * as v from 'valibot'
import { fromCode, toCode } from '../../electron/storage/share-code'
import { CommandSchema, dispatch } from '../../shared/contract/commands'
import type { Notice } from '../../shared/contract/notice'
import type { GameView } from '../../shared/contract/view'
import { en } from '../../shared/messages/en'
import { createBot } from '../../shared/pilots/bots'
import { chartOf, sightOf } from '../../shared/pilots/pilot'
import { DIRECTION_OF, type Recording } from '../../shared/play/recording'
import { NO_TROPHIES } from '../../shared/players/trophies'
import { NO_RECORDS, type Records } from '../../shared/records/records'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { Model } from '../../shared/session/model'
import type { Platform } from '../../shared/session/platform'
import type { Session } from '../../shared/session/session'
import { BUILT_IN } from '../../shared/stages/built-in'
import { THREAD_JOBS } from '../../shared/stages/thread-jobs'
import { finish } from './recordings'
import { testSandbox } from './sandbox'

/** A platform with a clock of its own, which moves only when told to, and a disk that is a map. */
export function testMachine() {
  let seed = 100
  const replays = new Map<string, Recording>()
  const told: Notice[] = []
  const state = { now: 0, today: '2027-01-01', overs: 0, clipboard: '', messages: en, wantsWaiting: false }
  const platform: Platform = {
    freshSeed: () => seed++,
    freshId: () => `id${seed++}`,
    time: () => Math.round(state.now),
    today: () => state.today,
    now: () => state.now,
    work: (job) => Promise.resolve(finish(job)),
    // A puzzle takes long to make, and is never ready unless the test brings a maker of its own.
    onThread: (job, input) => ({
      result: job === 'makePuzzle' ? new Promise(() => {}) : Promise.resolve(THREAD_JOBS[job](input as never) as never),
      stop() {},
    }),
    createSandbox: testSandbox,
    followFile: () => () => {},
    keepReplay: ({ id }, recording) => replays.set(id, recording),
    readReplay: (id) => Promise.resolve(replays.get(id) ?? { flaw: 'unreadable' }),
    readCleared: () => undefined,
    keepTry: (_stage, id, recording) => replays.set(id, recording),
    readTry: (id) => Promise.resolve(replays.get(id) ?? { flaw: 'unreadable' }),
    wantsWaiting: () => state.wantsWaiting,
    ownTag: () => undefined,
    changeTrophiesOf() {},
    readGameOf: () => Promise.resolve({ flaw: 'unreadable' }),
    nameOfOther: () => undefined,
    openBackup() {},
    messages: () => state.messages,
    toCode,
    fromCode,
    readClipboard: () => Promise.resolve(state.clipboard),
    writeClipboard: (text) => Promise.resolve(void (state.clipboard = text)),
    tell: (notice) => told.push(notice),
    onChange() {},
    onOver: () => state.overs++,
  }
  return { state, replays, told, platform }
}

/** For a platform on which every endless puzzle is ready at once, as a copy of that built-in one. */
export const copyingPuzzle = (id): Pick<Platform, 'onThread'> => ({
  onThread: (job, input) => ({
    result: Promise.resolve((job === 'makePuzzle' ? BUILT_IN.get(id) : THREAD_JOBS[job](input as never)) as never),
    stop() {},
  }),
})

/** The model on a test machine. */
export function drive(setup: object | null = {}, { player = {}, lists = {}, platform = {} } = {}) {
  const machine = testMachine()
  const model = new Model(
    {
      setup: DEFAULT_SETUP,
      metTwists: [],
      story: {},
      records: NO_RECORDS,
      progress: {},
      trophies: NO_TROPHIES,
      ...player,
    },
    { ...machine.platform, ...platform },
  )
  model.session.update({ collection: [], shelf: [], ...lists })
  const driver = driverOn(machine, () => model)
  if (setup) driver.send('newGame', { setup })
  return driver
}

/** Plays on whichever model is in use. */
export function driverOn(
  { state, replays, told }: ReturnType<typeof testMachine>,
  modelInUse: () => Model,
  handlers = () => modelInUse().handlers,
) {
  const driver = Object.assign(state, {
    replays,
    told,
    send(type, fields = {}) {
      // Through the gate's own schema, so that no test sends what the app would drop.
      dispatch(handlers(), v.parse(CommandSchema, { type, ...fields }) as never, state.now)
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
      for (; count > 0 && modelInUse().deadline !== undefined; count--)
        modelInUse().tick((state.now = modelInUse().deadline))
    },
    /** Plays on, without a pause, until the snake has eaten so many more foods. */
    eat(foods = 1) {
      const { game } = modelInUse().session.current.run
      const bot = createBot('strong', chartOf(game), 0)
      for (const goal = game.meals + foods; game.meals < goal && !game.outcome;) {
        const { steps } = game
        driver.steer(bot.choose(sightOf(game)))
        if (game.steps === steps) driver.tick()
      }
    },
    /** Makes the first player's moves, given as `URDL`, at the game's own pace. */
    follow(moves) {
      const { game } = modelInUse().session.current.run
      for (const letter of moves) {
        const { steps } = game
        driver.steer(DIRECTION_OF[letter])
        while (game.steps === steps && modelInUse().deadline !== undefined) driver.tick()
      }
    },
    /** Goes straight on into whatever is there. */
    crash() {
      driver.steer(modelInUse().session.current.run.game.snakes[0].heading)
      for (let ticks = 0; modelInUse().session.current.loop.phase === 'playing'; ticks++) {
        if (ticks > 100_000) throw new Error('There is nothing to crash into.')
        driver.tick()
      }
    },
  })
  return Object.defineProperties(driver, {
    model: { get: modelInUse },
    session: { get: () => modelInUse().session },
    view: { get: () => (modelInUse().followScreen(), modelInUse().takeView()) },
    head: { get: () => modelInUse().takeView().snakes[0].cells[0] },
    records: { get: () => modelInUse().session.player.records },
  }) as typeof driver & { model: Model; session: Session; view: GameView; head: number; records: Records }
}
