// Random play across all modes on a real data folder, with restarts, failing writes and a visiting player,
// held to a model of what may be let go.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { kindOf, resultOf, tablesOf } from '../shared/records/tables'
import { MEDALS } from '../shared/rules/mazes/maze'
import { DEFAULT_SETUP } from '../shared/rules/setup'
import { BLANK_STAGE } from '../shared/stages/editing'
import { bestsOf, editionOf, starCount } from '../shared/stages/progress'
import { codeOfStage, PROOFS } from './stages/checks'
import { dice } from './support/dice'
import { copyingPuzzle } from './support/driver'
import { failChangesTo } from './support/failing-disk'
import { openHousehold } from './support/household'
import { explore } from './support/rooms'
import { inScratchFolder } from './support/scratch'

const SEEDS = Number(process.env.SEEDS ?? 8)
const ACTIONS_PER_SEED = 150

const SMALL = { ...DEFAULT_SETUP, width: 20, height: 20, level: 1 }
const PAIR = { ...SMALL, players: ['human', 'medium'] }
const SETUPS = [
  SMALL,
  SMALL,
  { ...SMALL, maze: 'pillars', width: undefined, height: undefined },
  { ...SMALL, sprint: 25 },
  PAIR,
  { ...PAIR, contest: 'feast' },
  { ...PAIR, contest: 'team' },
].map((setup) => JSON.parse(JSON.stringify({ ...setup, seed: undefined })))
const STAGES = ['1-1', '1-8', '3-4', 'p-1', 'p-3', 'p-24', 'p-80']
const DRAFT = { ...BLANK_STAGE, pace: 'turns', rows: ['>A...*', '......', '......', '......'] }
const FAILURES = ['', 'shelf', 'game.json', 'records', 'replays', 'progress', 'tries', 'stages', 'bots', 'trophies']

const open = (path) => openHousehold(path, copyingPuzzle('p-3'))

/** What the model knows of an unfinished game. A match goes by its own id from round to round. */
function factsOf({ id, occasion, setup, steps, playMs, hasEarlierProgress, assist, edition }) {
  const isTry = occasion.type === 'stage' && assist !== 'autopilot'
  const challenge =
    occasion.type === 'stage' ? occasion.id : (occasion.date ?? (setup.sprint && `sprint ${setup.sprint}`))
  const key = occasion.type === 'match' ? occasion.id : id
  return { key, id, steps, assist, edition, isTry, challenge, isLong: playMs >= 60_000 || hasEarlierProgress }
}

/** All that the player owns, as plain values. Each feat is a number that may only grow. */
function holdingsOf(game) {
  const { view, records, session } = game
  const { current } = session
  const { steps, meals, stage, setup } = current.run.game
  const { id, occasion, hasEarlierProgress, playMs } = current
  const [assist, edition] = [current.run.recording.assist, stage && editionOf(stage)]
  const board = factsOf({ id, occasion, setup, steps, playMs, hasEarlierProgress, assist, edition })
  const { bots, collection, trophies } = session.player
  const feats = [
    ...Object.entries(session.player.progress).flatMap(([stage, progress]) =>
      bestsOf(progress as never).map((best) => [
        `stage ${stage} ${best.edition}`,
        1e6 * starCount(best) - (best.help ? 1e5 : best.steps),
      ]),
    ),
    ...Object.entries(records.mazeLengths).map(([maze, length]) => [`maze ${maze}`, length]),
    ...Object.entries<{ best; medal }>(records.days).flatMap(([date, { best, medal }]) => [
      [`day ${date}`, best],
      [`medal ${date}`, MEDALS.indexOf(medal)],
    ]),
    ...[...tablesOf(records.entries).values()].map(([best]) => [
      `best ${kindOf(best)}`,
      (best.setup.sprint === 25 ? -1 : 1) * resultOf(best),
    ]),
    ...collection.map(({ id }) => [`stage ${id} drawn`, 1]),
    ...bots.map(({ id, source }) => [`bot ${id} typed`, source.length]),
    ...Object.keys(trophies.badges).map((name) => [`badge ${name}`, 1]),
  ]
  const isBegun = board.isLong || (board.isTry ? steps > 0 : meals > 0)
  return {
    board: isBegun && !current.isDecided ? board : undefined,
    next: board,
    shelf: view.shelf.map(factsOf),
    feats: new Map<string, number>(feats),
    binned: [...collection, ...bots].filter(({ isDeleted }) => isDeleted).map(({ id }) => id),
    isCleared: view.outcome?.type === 'won',
    finished: current.isDecided ? board.key : undefined,
  }
}

const unfinishedIn = ({ board, shelf }) => (board ? [board, ...shelf] : shelf)

/** The rule of the manual by which that game may be gone after the action, if there is one. */
function ruleThatLetsGo(lost, before, after, { type, id }) {
  const wasOnBoard = lost === before.board
  const later = before.shelf.slice(0, before.shelf.indexOf(lost)).concat(before.board ?? [], after.shelf.slice(0, 1))
  const rules = {
    finished: after.finished === lost.key,
    'continued under a new id': type === 'continueGame' && id === lost.id && after.next.steps === lost.steps,
    'its stage was cleared': after.finished && after.isCleared && lost.isTry && lost.challenge === after.next.challenge,
    'thrown away': type === 'discardGame' && id === lost.id,
    'its stage has gone': type === 'emptyBin' && before.binned.includes(lost.challenge),
    'started again':
      wasOnBoard &&
      lost.challenge &&
      lost.challenge === after.next.challenge &&
      ['playAgain', 'nextGame', 'newGame', 'playDaily'].includes(type),
    'taken back to its start': wasOnBoard && type === 'rewind' && lost.isTry && after.next.steps === 0,
    'a branch that help made': lost.assist && lost.assist !== 'hint' && (wasOnBoard || !lost.isLong),
    'its draft was edited and tried anew':
      lost.isTry &&
      lost.challenge === after.next.challenge &&
      lost.edition !== after.next.edition &&
      after.next.steps > 0,
    'short, and pushed off by later ones':
      !wasOnBoard &&
      !lost.isTry &&
      !lost.isLong &&
      new Set(
        later
          .filter((other) => !other.isTry && !other.isLong && (other.challenge || 0) === (lost.challenge || 0))
          .map(({ key }) => key),
      ).size >= (lost.challenge ? 1 : 5),
  }
  return Object.keys(rules).find((rule) => rules[rule])
}

function chooseAction(game, { pick, below }) {
  const { shelf } = game.view
  const [stages, bots] = [game.session.player.collection, game.session.player.bots].map((list) =>
    list.map(({ id }) => id),
  )
  const choices = [
    ...Array(7).fill({ type: 'play', foods: pick([1, 1, 2, 9]) }),
    ...Array(2).fill({ type: 'finish' }),
    ...Array(3).fill({ type: 'newGame', setup: pick(SETUPS) }),
    ...Array(3).fill({ type: 'playStage', id: pick([...STAGES, ...stages]) }),
    ...[
      'playAgain',
      'nextGame',
      'playDaily',
      'playExpedition',
      'playDailyPuzzle',
      'nextStage',
      'goHome',
      'rewind',
      'race',
      'toggleAutopilot',
    ].map((type) => ({ type })),
    { type: 'changeSpeed', by: pick([-1, 1]) },
    { type: 'continueGame', id: pick(shelf)?.id },
    { type: 'openCode', text: codeOfStage('p-3') },
    { type: 'playPuzzle', grade: pick(['easy', 'hard']) },
    { type: 'type', id: pick([...bots, 'lesson-border', undefined]) },
    { type: 'visit' },
    { type: 'draw', id: pick([...stages, undefined]), seed: below(2) },
    pick([
      { type: 'discardGame', id: pick(shelf)?.id ?? 'none' },
      ...['deleteStage', 'restoreStage'].map((type) => ({ type, id: pick(stages) ?? 'none' })),
      ...['deleteBot', 'restoreBot'].map((type) => ({ type, id: pick(bots) ?? 'none' })),
      ...['emptyBin', 'emptyBotBin', 'clearAndRestore', 'midnight'].map((type) => ({ type })),
    ]),
    { type: 'disk', failing: below(2) ? [pick(FAILURES)] : [] },
    { type: 'restart', duringVisit: below(3) === 0 },
  ]
  return pick(choices)
}

/** Another player comes and plays a game. */
async function beginVisit({ profile, run, play }) {
  await (profile.state.players.length > 1 ? run('nextPlayer') : run('addPlayer', { name: 'Visitor' }))
  await play(1)
}

function playExpedition(game, toTheEnd) {
  if (game.view.expedition.offer) game.send('choose', { index: 0 })
  if (!toTheEnd && !game.view.autopilot) explore(game)
  else for (let room = 0; room < 5 && !game.view.outcome; room++) game.crash()
}

async function perform(house, { type, ...fields }) {
  const { game, settle } = house
  const { trial, stage, steps, phase, expedition } = game.view
  const proof = PROOFS[trial?.id]?.[0] ?? (stage?.rows.length === 4 ? 'RRRR' : PROOFS['p-3'][0])
  if (type === 'play' || type === 'finish') {
    game.send('showPanel')
    // A pause that gains no time never makes practice of a game.
    if (phase === 'over') game.send('pause')
    else if (expedition) playExpedition(game, type === 'finish')
    else if (stage) game.follow(proof.slice(steps, type === 'play' ? steps + fields.foods : undefined))
    else if (type === 'play') game.eat(fields.foods)
    else game.crash()
  } else if (type === 'draw') {
    if (!fields.id) game.send('newStage')
    const id = fields.id ?? game.view.editing.id
    game.send('editStage', { id })
    game.send('changeStage', { id, stage: { ...DRAFT, seed: fields.seed } })
  } else if (type === 'type') {
    const source = `${game.model.lab.find(fields.id)?.source ?? '//'} more`
    game.send(fields.id ? 'changeBot' : 'newBot', fields.id ? { id: fields.id, source } : { source })
  } else if (type === 'visit') {
    await beginVisit(house)
    await house.run('switchPlayer', { id: 'first' })
  } else if (type === 'clearAndRestore') {
    await house.run('clearRecords')
    game.send('restoreRecords')
  } else if (type === 'midnight') game.today = '2027-01-02'
  else {
    game.send(type, fields)
    await settle().then(() => settled(game))
  }
  if (game.view.phase === 'playing') game.send('pause')
}

/** Waits for a race's ghost or a puzzle to be read. */
async function settled({ model }) {
  while (model.loader.task) await nextTurn()
}

function expectFeats(feats, after, where) {
  const lost = [...feats].filter(([feat, value]) => !(after.feats.get(feat) >= value))
  expect(lost, where).toEqual([])
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed + 1))('seed %i loses nothing', (seed) =>
  inScratchFolder(async (path) => {
    const chance = dice(seed * 7919)
    let player = await open(path)
    let failing = failChangesTo(player.folder, [])
    /** What was on disk when all was last saved, less what has been let go by a rule since. */
    let saved = { games: [] as { key }[], feats: new Map<string, number>() }
    const history: string[] = []

    for (let count = 0; count < ACTIONS_PER_SEED; count++) {
      const action = chooseAction(player.game, chance)
      const before = holdingsOf(player.game)
      history.push(JSON.stringify(action).slice(0, 60))
      const where = `action ${count}, after ${history.slice(-6).join(' ')}`

      if (action.type === 'restart') {
        if (action.duringVisit) await beginVisit(player)
        // As after a kill: what could not be written never will be.
        failing.splice(0, Infinity, '')
        const { today } = player.game
        player = await open(path)
        await player.run('switchPlayer', { id: 'first' })
        player.game.today = today
        failing = failChangesTo(player.folder, [])
        const after = holdingsOf(player.game)
        const keys = unfinishedIn(after).map(({ key }) => key)
        expect(keys, where).toEqual(expect.arrayContaining(saved.games.map(({ key }) => key)))
        expect(new Set(keys).size, where).toBe(keys.length)
        expectFeats(saved.feats, after, where)
        expect(
          player.told().filter((type) => type !== 'recordsRestored'),
          where,
        ).toEqual([])
      } else if (action.type === 'disk') {
        failing.splice(0, Infinity, ...action.failing)
        player.folder.retryFailed()
      } else {
        await perform(player, action)
        const after = holdingsOf(player.game)
        for (const game of unfinishedIn(before)) {
          const same = unfinishedIn(after).find(({ key }) => key === game.key)
          if (same) continue
          expect(
            ruleThatLetsGo(game, before, after, action),
            `${JSON.stringify(game)} is gone at ${where}`,
          ).toBeDefined()
          saved.games = saved.games.filter(({ key }) => key !== game.key)
        }
        const bin = { emptyBin: 'stage', emptyBotBin: 'bot' }[action.type]
        const emptied = (feat) => before.binned.some((id) => feat.startsWith(`${bin} ${id} `))
        for (const feats of [before.feats, saved.feats])
          for (const feat of feats.keys()) if (emptied(feat)) feats.delete(feat)
        expectFeats(before.feats, after, where)
        // A kill between the two may leave the records cleared, to be brought back later.
        if (action.type === 'clearAndRestore')
          for (const feat of saved.feats.keys()) if (!/^(stage|bot|badge) /.test(feat)) saved.feats.delete(feat)
      }

      await player.settle()
      const holdings = holdingsOf(player.game)
      if (!player.profile.household.hasUnsavedWork) saved = { games: unfinishedIn(holdings), feats: holdings.feats }
    }

    for (const { id, steps, occasion } of player.game.view.shelf) {
      if (!player.game.view.shelf.some((game) => game.id === id)) continue
      player.game.send('continueGame', { id })
      if (occasion.type !== 'match') expect(player.game.view.steps).toBe(steps)
      expect(player.game.view.shelf.map((game) => game.id)).not.toContain(id)
    }
    failing.splice(0, Infinity, '')
    await player.profile.household.allWritten()
  }),
)
