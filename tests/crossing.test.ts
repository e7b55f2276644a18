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
import { finish } from './support/recordings'
import { inScratchFolder } from './support/scratch'
import { openPlayer } from './support/stored-player'

const PAIR = { width: 20, height: 20, seed: 1, players: ['human', 'medium'] }
const DRAFT = { ...BLANK_STAGE, name: 'Mine', rows: ['>A*..*...*', '..........', '..........', '..........'] }

async function openRace(game) {
  game.send('newGame', { setup: { seed: 1 } })
  game.eat()
  game.crash()
  await game.load('watch')
  await game.load('race')
}

function openPlaytest(game) {
  game.send('newStage')
  game.send('changeStage', { id: game.view.editing.id, stage: DRAFT })
  game.send('toggleEditing')
}

const OPENINGS = {
  free: (game) => game.send('newGame', { setup: { seed: 1 } }),
  sprint: (game) => game.send('newGame', { setup: { seed: 1, sprint: 25 } }),
  daily: (game) => game.load('playDaily'),
  race: openRace,
  match: (game) => game.send('newGame', { setup: PAIR }),
  feast: (game) => game.send('newGame', { setup: { ...PAIR, contest: 'feast' } }),
  team: (game) => game.send('newGame', { setup: { ...PAIR, contest: 'team' } }),
  stage: (game) => game.send('playStage', { id: '1-1' }),
  boss: (game) => game.send('playStage', { id: '2-8' }),
  puzzle: (game) => game.send('playStage', { id: 'p-8' }),
  expedition: (game) => game.send('playExpedition', { seed: 1 }),
  playtest: openPlaytest,
  received: (game) => game.load('openCode', { text: codeOfStage('1-1') }),
}

const boardOf = ({ id, steps, foods, items, snakes, daily, trial, match, ghost, fight }) => ({
  id,
  fight,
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
const keptOrLost = (game, before) => (isAsBefore(game, before) && game.view.phase === 'paused' ? 'kept' : 'lost')

/** Each does its thing to a game that has eaten and is under way, and says in a word what came of it. */
const HAPPENINGS = {
  pause: ({ game }, before) => (game.send('pause'), game.tick(), keptOrLost(game, before)),
  async quit({ game, save, folder }, before) {
    game.send('pause')
    await save()
    return keptOrLost((await openPlayer(folder.path)).game, before)
  },
  async kill({ save, folder }, before) {
    await save()
    return keptOrLost((await openPlayer(folder.path)).game, before)
  },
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
  async watch({ game }, before) {
    await game.load('watch')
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
  -         pause  quit  kill  leave    rewind    autopilot  watch  save   speed    language  midnight
  free      kept   kept  kept  kept     practice  steers     kept   opens  changes  kept      kept
  sprint    kept   kept  kept  kept     practice  steers     kept   opens  fixed    kept      kept
  daily     kept   kept  kept  kept     practice  steers     kept   opens  fixed    kept      newDay
  race      kept   kept  kept  kept     practice  steers     kept   opens  changes  kept      kept
  match     kept   kept  kept  kept     no        no         kept   opens  changes  kept      kept
  feast     kept   kept  kept  kept     no        no         kept   opens  changes  kept      kept
  team      kept   kept  kept  kept     no        no         kept   opens  changes  kept      kept
  stage     kept   kept  kept  kept     no        no         kept   opens  fixed    renamed   kept
  boss      kept   kept  kept  kept     no        no         kept   opens  fixed    renamed   kept
  puzzle    kept   kept  kept  kept     free      no         kept   opens  fixed    renamed   kept
  expedition kept  kept  kept  kept     no        steers     kept   opens  fixed    renamed   kept
  playtest  kept   kept  kept  kept     no        steers     kept   opens  fixed    kept      kept
  received  kept   kept  kept  kept     no        steers     kept   opens  fixed    renamed   kept`

const [[, ...happenings], ...rows] = TABLE.trim().split('\n').map(rowsOf)
const cells = rows.flatMap(([occasion, ...results]) =>
  results.map((result, column) => [occasion, happenings[column], result]),
)

test.each(cells)('%s, then %s: %s', (occasion, happening, result) =>
  inScratchFolder(async (folder) => {
    const player = await openPlayer(folder)
    await OPENINGS[occasion](player.game)
    if (occasion === 'boss') player.game.follow(PROOFS['2-8'][0].slice(0, 200))
    else player.game.eat(occasion === 'puzzle' ? 1 : 2)
    expect(player.game.view.outcome).toBeUndefined()
    expect(await HAPPENINGS[happening](player, player.game.view)).toBe(result)
    await player.folder.allWritten()
  }),
)
