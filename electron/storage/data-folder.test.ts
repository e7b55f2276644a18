import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { BLANK_STAGE } from '../../shared/stages/editing'
import { currentBest } from '../../shared/stages/progress'
import { PROOFS } from '../../tests/stages/checks'
import { failChangesTo } from '../../tests/support/failing-disk'
import { openPlayer } from '../../tests/support/stored-player'

let root
beforeEach(() => void (root = mkdtempSync(join(tmpdir(), 'greedsnake-'))))
afterEach(() => rmSync(root, { recursive: true }))

const at = (...names) => join(root, 'data', ...names)
const open = () => openPlayer(at())
const openElsewhere = () => openPlayer(join(root, 'elsewhere'))
const copyIn = (name) => cpSync(join(root, 'elsewhere', name), at(name), { recursive: true })
const edit = (file, change) => {
  const json = JSON.parse(readFileSync(at(file), 'utf8'))
  change(json)
  writeFileSync(at(file), JSON.stringify(json))
}

async function leaveGames({ game, save }, count) {
  for (; count > 0; count--) {
    game.eat()
    game.send('newGame')
    await save()
  }
}

const DRAWN = { ...BLANK_STAGE, name: 'Mine', rows: ['>A.*..', '......', '......', '......'] }

async function draft({ game, save }) {
  game.send('newStage')
  const { id } = game.view.editing
  game.send('changeStage', { id, stage: DRAWN })
  await save()
  return id
}

describe('files that are copied in', () => {
  test('extra shelved games are all on the shelf, and stay there', async () => {
    await leaveGames(await openElsewhere(), 5)
    await leaveGames(await open(), 5)
    copyIn('shelf')
    await leaveGames(await open(), 6)
    expect([(await open()).game.view.shelf.length, readdirSync(at('shelf')).length]).toEqual([10, 10])
  })

  test('a stage and a game named “<id> (2).json” are each one more, and keep their files', async () => {
    const first = await open()
    await leaveGames(first, 1)
    const ids = { stages: await draft(first), shelf: first.game.view.shelf[0].id }
    for (const [folder, id] of Object.entries(ids)) cpSync(at(folder, `${id}.json`), at(folder, `${id} (2).json`))
    const { game, save } = await open()
    const copy = game.model.session.player.collection.find(({ id }) => id !== ids.stages)!
    game.send('renameStage', { id: copy.id, name: 'The copy' })
    await save()
    const again = await open()
    const names = again.game.model.session.player.collection.map(({ id, stage }) => [id, stage.name])
    expect(Object.fromEntries(names)).toEqual({ [ids.stages]: 'Mine', [copy.id]: 'The copy' })
    expect([new Set(again.game.view.shelf.map(({ id }) => id)).size, readdirSync(at('stages')).length]).toEqual([2, 2])
  })

  test.each(['<id> (2)', '1-1', 'constructor'])(
    'a stage named “%s” keeps a win of its own, whatever becomes of the others',
    async (name) => {
      const original = await draft(await open())
      cpSync(at('stages', `${original}.json`), at('stages', `${name.replace('<id>', original)}.json`))
      const { game, save } = await open()
      const { id } = game.model.session.player.collection.find(({ id }) => id !== original)!
      game.send('playStage', { id })
      game.follow('RR')
      game.send('deleteStage', { id: original })
      game.send('emptyBin')
      await save()
      const { session, model } = (await open()).game
      expect([id === name, Object.keys(session.player.progress), model.session.player.collection]).toMatchObject([
        false,
        [id],
        [{ id }],
      ])
    },
  )

  test('an older win of a draft counts again when the draft is as it was then', async () => {
    const player = await open()
    const id = await draft(player)
    const win = async (stage) => {
      player.game.send('changeStage', { id, stage })
      player.game.send('playStage', { id })
      player.game.follow('RR')
      await player.save()
    }
    await win(DRAWN)
    cpSync(at('tries'), join(root, 'elsewhere', 'tries'), { recursive: true })
    for (const name of ['tries', 'progress.json', 'progress.copy.json']) rmSync(at(name), { recursive: true })
    Object.assign(player, await open())
    await win({ ...DRAWN, seed: 2 })
    copyIn('tries')
    const { progress } = (await open()).game.session.player
    expect([DRAWN, { ...DRAWN, seed: 2 }].map((stage) => currentBest(progress, id, stage)?.steps)).toEqual([2, 2])
    expect(readdirSync(at('tries'))).toHaveLength(2)
  })

  test('records from before a clearing join what was cleared', async () => {
    await (await openElsewhere()).play(4)
    const player = await open()
    await player.play(1)
    player.game.send('clearRecords')
    await player.save()
    await player.play(2)
    copyIn('records.json')
    const second = await open()
    expect([second.told(), second.meals()]).toEqual([['recordsFromBeforeClearing', 'recordsRestored'], [2]])
    const third = await open()
    third.game.send('restoreRecords')
    expect([third.told(), third.meals().sort()]).toEqual([[], [1, 2, 4]])
  })

  test('one that comes while the game runs gets another name before it would be overwritten', async () => {
    await (await openElsewhere()).play(4)
    const { play, told } = await open()
    await play(1)
    copyIn('records.json')
    await play(2)
    expect(told()).toEqual(['keptUnread'])
    expect(readFileSync(at('records (2).json'))).toEqual(readFileSync(join(root, 'elsewhere', 'records.json')))
  })

  test.each(['shelf', 'stages', 'replays', 'tries'])(
    'a folder %s that cannot be listed is reported',
    async (folder) => {
      mkdirSync(at())
      writeFileSync(at(folder), '')
      expect((await open()).profile.state.notices).toEqual([{ type: 'cannotList', folder, code: 'ENOTDIR' }])
    },
  )
})

describe('failing writes', () => {
  test('are told each time, and the notice goes when all is saved', async () => {
    const player = await open()
    const failing = failChangesTo(player.folder, [])
    for (let times = 0; times < 2; times++) {
      failing.push('')
      for (let drafts = 0; drafts < 2; drafts++) {
        player.profile.handlers.dismissNotices({ type: 'dismissNotices' }, 0)
        await draft(player)
        expect([player.told(), player.profile.household.hasUnsavedWork]).toEqual([['cannotSave'], true])
      }
      failing.pop()
      player.folder.retryFailed()
      await player.save()
      expect([player.told(), player.profile.household.hasUnsavedWork]).toEqual([[], false])
    }
    expect((await open()).game.model.session.player.collection).toHaveLength(4)
  })

  test('a game stays in game.json while it cannot reach the shelf', async () => {
    const { game, folder, save } = await open()
    failChangesTo(folder, ['shelf'])
    game.eat(3)
    game.send('pause')
    await save()
    const { id, steps } = game.view
    game.send('newGame')
    await save()
    await leaveGames({ game, save }, 2)
    expect((await open()).game.view).toMatchObject({ id, steps })
  })

  test('a write that waits for a failing one is told too', async () => {
    const player = await open()
    failChangesTo(player.folder, ['shelf'])
    player.game.eat()
    await player.save()
    await leaveGames(player, 1)
    player.profile.withdraw(() => true)
    player.game.steer('up')
    await player.save()
    expect(player.told()).toEqual(['cannotSave'])
  })

  test('a replay outlasts a clearing that is undone while nothing can be written', async () => {
    const { game, folder, play, save } = await open()
    const failing = failChangesTo(folder, [''])
    await play(1)
    for (const command of ['clearRecords', 'restoreRecords']) await (game.send(command), save())
    failing.pop()
    folder.retryFailed()
    await save()
    expect(readdirSync(at('replays'))).toEqual([`${game.records.entries[0].id}.snake`])
  })

  test('a game stays on the shelf while it cannot reach game.json', async () => {
    const player = await open()
    await leaveGames(player, 1)
    const { shelf } = player.game.view
    failChangesTo(player.folder, ['game.json'])
    player.game.send('continueGame')
    await player.save()
    expect((await open()).game.view.shelf).toEqual(shelf)
  })

  test('one that keeps failing holds up no deletion that does not depend on it', async () => {
    const player = await open()
    await leaveGames(player, 1)
    failChangesTo(player.folder, ['progress'])
    const id = await draft(player)
    player.game.send('playStage', { id: 'p-3' })
    player.game.follow(PROOFS['p-3'][0])
    await player.save()
    player.game.send('discardGame', { id: player.game.view.shelf[0].id })
    player.game.send('deleteStage', { id })
    player.game.send('emptyBin')
    await player.save()
    expect([readdirSync(at('shelf')), readdirSync(at('stages'))]).toEqual([[], []])
  })

  test('the shelf stands in for a game.json of a newer version', async () => {
    await leaveGames(await open(), 1)
    writeFileSync(at('game.json'), '{"format":99}')
    const { game, save } = await open()
    game.send('continueGame')
    await save()
    game.eat()
    game.send('pause')
    await save()
    expect((await open()).game.view.shelf).toMatchObject([{ id: game.view.id, steps: game.view.steps }])
    game.crash()
    await save()
    expect([readdirSync(at('shelf')), readFileSync(at('game.json'), 'utf8')]).toEqual([[], '{"format":99}'])
  })
})

describe('what is stored is checked for its shape', () => {
  const EXCLUDED = ['mirror', 'ice']

  test('games and drafts with twists that no longer go together open whole', async () => {
    const player = await open()
    await player.play(1)
    player.game.send('newGame')
    player.game.steer('up')
    player.game.send('pause')
    const id = await draft(player)
    for (const file of ['records.json', 'records.copy.json'])
      edit(file, ({ entries }) => (entries[0].setup.twists = EXCLUDED))
    edit('game.json', ({ game }) => (game.recording.setup.twists = ['reverse', 'echo']))
    edit(`stages/${id}.json`, ({ stage }) => (stage.twists = EXCLUDED))
    const { game, told, meals } = await open()
    expect([told(), meals(), game.view.steps, game.model.session.player.collection.length]).toEqual([[], [1], 1, 1])
  })

  test.each([
    ['its copy', ['records.json'], true, [1, 2, 3]],
    ['its replay', ['records.json', 'records.copy.json'], true, [1, 2, 3]],
    ['nothing', ['records.json', 'records.copy.json'], false, [1, 3]],
  ])(
    'a bad entry that is healed from %s costs no other, and is counted once',
    async (_, files, hasReplays, expected) => {
      await (await open()).play(1, 2, 3)
      for (const file of files) edit(file, ({ entries }) => (entries[1].score = 'many'))
      if (!hasReplays) rmSync(at('replays'), { recursive: true })
      const { told, meals, game } = await open()
      expect([told()[0], meals(), game.records.totals.games]).toEqual(['partsLeftOut', expected, 3])
      expect(readdirSync(at()).filter((name) => name.includes('damaged'))).toHaveLength(files.length)
      expect((await open()).told()).toEqual([])
    },
  )

  test('a bad best costs no other stage its stars', async () => {
    const { game, save } = await open()
    for (const id of ['p-1', 'p-3']) {
      game.send('playStage', { id })
      game.follow(PROOFS[id][0])
    }
    await save()
    rmSync(at('tries'), { recursive: true })
    for (const file of ['progress.json', 'progress.copy.json']) edit(file, ({ stages }) => (stages['p-1'].met = 7))
    expect(Object.keys((await open()).game.session.player.progress)).toEqual(['p-3'])
  })
})
