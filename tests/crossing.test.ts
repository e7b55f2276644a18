// Every mode against every thing that can happen to it, with the real model on a real data folder. A crash of
// the page needs the real app: see `e2e/modes.spec.ts`.
import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { serialise } from '../shared/formats/format'
import { SNAKE_FILE_FORMAT, readImported } from '../shared/formats/sharing'
import { vi } from '../shared/messages/vi'
import { viewBoard } from '../shared/play/board-view'
import { DEFAULT_SETUP } from '../shared/rules/setup'
import { BLANK_STAGE } from '../shared/stages/editing'
import { codeOfStage, PROOFS } from './stages/checks'
import { rowsOf } from './support/boards'
import { copyingPuzzle } from './support/driver'
import { failChangesTo } from './support/failing-disk'
import { openHousehold } from './support/household'
import { finish } from './support/recordings'
import { explore } from './support/rooms'
import { inScratchFolder } from './support/scratch'

const PAIR = { width: 20, height: 20, seed: 1, players: ['human', 'medium'] }
const DRAFT = { ...BLANK_STAGE, name: 'Mine', rows: ['>A*..*...*', '..........', '..........', '..........'] }

async function openRace({ game, run }) {
  game.send('newGame', { setup: { seed: 1 } })
  game.eat()
  game.crash()
  await run('watch')
  await run('race')
  game.eat(2)
}

function openPlaytest({ game }) {
  game.send('newStage')
  game.send('changeStage', { id: game.view.editing.id, stage: DRAFT })
  game.send('toggleEditing')
  game.eat(2)
}

/** The commands that open a game, and then what gets it under way. */
const opening =
  (type, fields = {}, play = (game) => game.eat(2)) =>
  async ({ game, run }) => (await run(type, fields), play(game))
const following = (id, steps) => (game) => game.follow(PROOFS[id][0].slice(0, steps))

async function openWaiting(house) {
  await house.run('changeSettings', { settings: { snakeWaits: true } })
  await opening('newGame', { setup: { seed: 1 } })(house)
}

const OPENINGS = {
  free: opening('newGame', { setup: { seed: 1 } }),
  sprint: opening('newGame', { setup: { seed: 1, sprint: 25 } }),
  daily: opening('playDaily'),
  race: openRace,
  waiting: openWaiting,
  match: opening('newGame', { setup: PAIR }),
  feast: opening('newGame', { setup: { ...PAIR, contest: 'feast' } }),
  team: opening('newGame', { setup: { ...PAIR, contest: 'team' } }),
  stage: opening('playStage', { id: '1-1' }),
  boss: opening('playStage', { id: '2-8' }, following('2-8', 200)),
  puzzle: opening('playStage', { id: 'p-8' }, following('p-8', 6)),
  gravity: opening('playStage', { id: 'p-96' }, following('p-96', 12)),
  endless: opening('playPuzzle', { grade: 'easy' }, following('p-8', 6)),
  dayPuzzle: opening('playDailyPuzzle', {}, following('p-8', 6)),
  expedition: opening('playExpedition', { seed: 1 }),
  offer: opening('playExpedition', { seed: 1 }, explore),
  playtest: openPlaytest,
  received: opening('openCode', { text: codeOfStage('1-1') }),
}

const open = (path) => openHousehold(path, copyingPuzzle('p-8'))

const boardOf = ({ id, steps, foods, items, snakes, daily, trial, match, ghost, fight, expedition }) => ({
  id,
  fight,
  expedition,
  steps,
  foods,
  items,
  daily,
  trial,
  match,
  cells: snakes.map(({ cells }) => cells),
  hasGhost: ghost !== undefined,
})

const isAsBefore = (game, before) => isDeepStrictEqual(boardOf(game.view), boardOf(before))
const keptOrLost = (game, before) => (isAsBefore(game, before) && game.model.deadline === undefined ? 'kept' : 'lost')

/** Each does its thing to a game that has eaten and is under way, and says in a word what came of it. */
const HAPPENINGS = {
  pause: ({ game }, before) => (game.send('pause'), game.tick(), keptOrLost(game, before)),
  async quit({ run, folder }, before) {
    await run('pause')
    return keptOrLost((await open(folder.path)).game, before)
  },
  async kill({ settle, folder }, before) {
    await settle()
    return keptOrLost((await open(folder.path)).game, before)
  },
  /** Every write fails while the game is left for another. There is room again before the kill. */
  async fullDisk({ run, settle, folder }, before) {
    const failing = failChangesTo(folder, [''])
    await run('newGame', { setup: DEFAULT_SETUP })
    failing.pop()
    folder.retryFailed()
    await settle()
    const after = await open(folder.path)
    await after.run('continueGame')
    return keptOrLost(after.game, before)
  },
  /** Another player comes, plays and quits, and the first is back after that. */
  async visitor({ run, play, folder }, before) {
    await run('addPlayer', { name: 'Visitor' })
    await play(1)
    const after = await open(folder.path)
    await after.run('switchPlayer', { id: 'first' })
    return keptOrLost(after.game, before)
  },
  backup: (house, before) =>
    inScratchFolder(async (path) => {
      const elsewhere = await open(path)
      await elsewhere.restore(await house.backUp())
      return keptOrLost(elsewhere.game, before)
    }),
  async leave({ game }, before) {
    game.send('newGame', { setup: DEFAULT_SETUP })
    if (game.view.shelf.length === 0) return 'dropped'
    await game.load('continueGame')
    return keptOrLost(game, before)
  },
  rewind({ game }, before) {
    game.send('pause')
    game.send('rewind')
    return game.view.steps === before.steps ? 'no' : (game.view.assist ?? 'free')
  },
  autopilot: ({ game }) => (game.send('toggleAutopilot'), game.view.autopilot ? 'steers' : 'no'),
  async watch({ game, run }, before) {
    await run('watch')
    game.tick(Infinity)
    const endsThere = isDeepStrictEqual(game.view.snakes[0].cells, before.snakes[0].cells)
    game.send('closeReplay')
    return endsThere ? keptOrLost(game, before) : 'differs'
  },
  save({ game }) {
    const { run } = finish(readImported(serialise(SNAKE_FILE_FORMAT, game.model.loader.onShow.recording)))
    const [opened, played] = [run, game.session.current.run].map(({ game }) =>
      JSON.parse(JSON.stringify(viewBoard(game))),
    )
    return isDeepStrictEqual(opened, played) ? 'opens' : 'differs'
  },
  speed: ({ game }, before) => (
    game.send('changeSpeed', { by: 1 }),
    game.view.level === before.level ? 'fixed' : 'changes'
  ),
  language({ game }, before) {
    game.messages = vi
    return !isAsBefore(game, before) ? 'lost' : game.view.stage?.name === before.stage?.name ? 'kept' : 'renamed'
  },
  midnight({ game }, before) {
    game.today = '2027-01-02'
    if (!isAsBefore(game, before)) return 'lost'
    game.send('playAgain')
    return game.view.daily === game.today ? 'newDay' : 'kept'
  },
}

const TABLE = `
  -           pause  quit  kill  fullDisk  visitor  backup  leave  rewind    autopilot  watch  save   speed    language  midnight
  free        kept   kept  kept  kept      kept     kept    kept   practice  steers     kept   opens  changes  kept      kept
  sprint      kept   kept  kept  kept      kept     kept    kept   practice  steers     kept   opens  fixed    kept      kept
  daily       kept   kept  kept  kept      kept     kept    kept   practice  steers     kept   opens  fixed    kept      newDay
  race        kept   kept  kept  kept      kept     kept    kept   practice  steers     kept   opens  changes  kept      kept
  waiting     kept   kept  kept  kept      kept     kept    kept   practice  steers     kept   opens  changes  kept      kept
  match       kept   kept  kept  kept      kept     kept    kept   no        no         kept   opens  changes  kept      kept
  feast       kept   kept  kept  kept      kept     kept    kept   no        no         kept   opens  changes  kept      kept
  team        kept   kept  kept  kept      kept     kept    kept   no        no         kept   opens  changes  kept      kept
  stage       kept   kept  kept  kept      kept     kept    kept   no        no         kept   opens  fixed    renamed   kept
  boss        kept   kept  kept  kept      kept     kept    kept   no        no         kept   opens  fixed    renamed   kept
  puzzle      kept   kept  kept  kept      kept     kept    kept   free      no         kept   opens  fixed    renamed   kept
  gravity     kept   kept  kept  kept      kept     kept    kept   free      no         kept   opens  fixed    renamed   kept
  endless     kept   kept  kept  kept      kept     kept    kept   free      no         kept   opens  fixed    kept      kept
  dayPuzzle   kept   kept  kept  kept      kept     kept    kept   free      no         kept   opens  fixed    kept      kept
  expedition  kept   kept  kept  kept      kept     kept    kept   no        steers     kept   opens  fixed    renamed   kept
  offer       kept   kept  kept  kept      kept     kept    kept   no        steers     kept   opens  fixed    renamed   kept
  playtest    kept   kept  kept  kept      kept     kept    kept   no        steers     kept   opens  fixed    kept      kept
  received    kept   kept  kept  kept      kept     kept    kept   no        steers     kept   opens  fixed    renamed   kept`

const [[, ...happenings], ...rows] = TABLE.trim().split('\n').map(rowsOf)
const cells = rows.flatMap(([occasion, ...results]) =>
  results.map((result, column) => [occasion, happenings[column], result]),
)

test.each(cells)('%s, then %s: %s', (occasion, happening, result) =>
  inScratchFolder(async (folder) => {
    const house = await open(folder)
    await OPENINGS[occasion](house)
    expect([house.game.view.steps > 0, house.game.view.outcome]).toEqual([true, undefined])
    expect(await HAPPENINGS[happening](house, house.game.view)).toBe(result)
    await house.profile.household.allWritten()
  }),
)
