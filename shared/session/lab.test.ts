import { describe, expect, test, vi } from 'vitest'
import { drive } from '../../tests/support/driver'
import { testSandbox } from '../../tests/support/sandbox'
import { inScratchFolder } from '../../tests/support/scratch'
import { openPlayer } from '../../tests/support/stored-player'
import { serialise } from '../formats/format'
import { SNAKE_FILE_FORMAT } from '../formats/sharing'
import { duelWith } from '../lab/boards'
import { LESSON_IDS } from '../lab/bot'
import { LESSONS } from '../lab/lessons'
import { playGame } from '../lab/play'
import { LESSON_TEXTS } from '../messages/lessons'
import { NO_RECORDS } from '../records/records'

const going = (way) => `export const move = () => ({ move: '${way}' })`
const BROKEN = 'export function move( {'
const QUICKLY = { interval: 1, timeout: 20_000 }

/** The model with a real sandbox, a count of the loads and stops, and files that the test can save. */
function openLab() {
  const [counts, readers] = [{ loads: 0, live: new Set() }, new Map()]
  function createSandbox() {
    const sandbox = testSandbox()
    return {
      ...sandbox,
      load: (source, seed) => (counts.loads++, counts.live.add(sandbox), sandbox.load(source, seed)),
      stop: () => void counts.live.delete(sandbox),
    }
  }
  const followFile = (path, onRead) => (readers.set(path, onRead), () => readers.delete(path))
  const game = drive({}, { platform: { createSandbox, followFile } })
  const lab = () => (game.model.followScreen(), game.model.lab.view())
  const done = () => vi.waitFor(() => (expect(lab().work).toBeUndefined(), lab()), QUICKLY)
  const add = (source, name?) => (game.send('newBot', { source, name }), lab().openId!)
  return { game, lab, done, add, counts, readers }
}

test('a new bot opens in the Lab, plays a game that replays without it, and sets no record', async () => {
  const { game, done, add, counts } = openLab()
  const id = add(going('up'))
  game.send('runBot', { id, seed: 5 })
  const { bots, result } = await done()
  expect([game.view.panel, bots, counts.live.size]).toMatchObject(['lab', [{ name: 'My bot 1' }], 0])
  expect(result!.game).toMatchObject({ ending: { type: 'crashed', cause: 'wall' }, recording: { setup: { seed: 5 } } })

  game.send('deleteBot', { id: add(going('left')) })
  game.send('runBot', { id, seed: 5 })
  await done()
  await game.load('watchBotGame')
  game.tick(100)
  expect(game.view).toMatchObject({ assist: 'bot', steps: result!.game.recording.moves[0].length })
  expect([counts.loads, game.records]).toEqual([2, NO_RECORDS])
  game.send('closeReplay')
  expect(game.view.panel).toBe('lab')
})

test.each([
  ['stopBot', {}],
  ['showPanel', { panel: 'records' }],
  ['goHome', {}],
  ['openBot', {}],
])('%s ends a ladder, frees its threads and keeps no half result', async (command, fields) => {
  const { game, lab, add, counts } = openLab()
  game.send('runLadder', { id: add(going('up')) })
  expect(lab().work).toEqual({ type: 'ladder', done: 0, of: 30 })
  game.send(command, fields)
  expect([lab().work, counts.live.size]).toEqual([undefined, 0])
  await vi.waitFor(() => expect(counts.loads).toBe(30), QUICKLY)
  expect(lab().bots[0].ladder).toBeUndefined()
})

test('a lesson’s bot is made by its first change, and stays passed when it is spoilt later', async () => {
  const { game, done } = openLab()
  const [id, { starter, solution }] = ['lesson-border', LESSON_TEXTS.en.border]
  for (const [source, isPass, hasPassed] of [
    [starter, false, undefined],
    [solution, true, true],
    [BROKEN, false, true],
  ] as const) {
    game.send('changeBot', { id, source })
    game.send('runBot', { id })
    const { bots, result } = await done()
    expect([result!.check!.hasPassed, bots.map((bot) => bot.hasPassed)]).toEqual([isPass, [hasPassed]])
  }
})

test('a lesson’s code goes to the bin once, however often the lesson is started again', () => {
  const game = drive()
  game.send('changeBot', { id: 'lesson-food', source: '// an hour of work' })
  for (let times = 0; times < 2; times++) game.send('binLessonCode', { id: 'lesson-food', name: 'Food' })
  expect(game.session.player.bots.filter(({ isDeleted }) => isDeleted)).toMatchObject([
    { name: 'Food', source: '// an hour of work' },
  ])
})

test.each(LESSON_IDS)('a saved replay of the lesson “%s” opens again', async (name) => {
  const run = LESSONS[name].start(LESSONS[name].seeds[0])
  const { recording } = await playGame(run, [{ sandbox: testSandbox(), source: going('up') }])
  const { game } = openLab()
  await game.load('openDropped', { name: 'run.snake', content: serialise(SNAKE_FILE_FORMAT, recording) })
  expect([game.told, game.model.watched?.recording.moves]).toEqual([[], recording.moves])
})

describe('a ladder', () => {
  test('plays ours and the player’s tried bots, and is marked once the source has changed', async () => {
    const { game, lab, done, add } = openLab()
    const rival = add(BROKEN, 'Rival')
    game.send('deleteBot', { id: add(going('left')) })
    game.send('openDropped', { name: 'stranger.js', content: going('down') })
    game.send('changeBot', { id: 'lesson-food', source: going('right') })
    const id = add(going('up'))
    game.send('runLadder', { id })
    const { rows, isOld } = (await done()).bots[0].ladder!
    expect(rows.map((row) => [row.rival, row.wins + row.draws + row.losses])).toEqual(
      ['weak', 'medium', 'strong', rival].map((name) => [name, 10]),
    )
    expect([rows[2].losses, rows[3].name, isOld]).toEqual([10, 'Rival', undefined])
    game.send('changeBot', { id, source: going('down') })
    expect(lab().bots[0].ladder).toEqual({ rows, isOld: true })
  })

  test('notes a game that was lost, which a run on that seed plays again', async () => {
    const { game, add } = openLab()
    const id = add(going('up'))
    game.send('runLadder', { id })
    await vi.waitFor(() => expect(game.model.lab.find(id)!.ladder).toBeDefined(), QUICKLY)
    const [{ rival, lostSeed }] = game.model.lab.find(id)!.ladder!.rows
    game.send('runBot', { id, board: rival, seed: lostSeed })
    await vi.waitFor(() => expect(game.model.lab.view().result?.game.ending.type).toBe('crashed'), QUICKLY)
    expect(game.model.lab.view().result!.game.recording.setup).toEqual({ ...duelWith('weak'), seed: lostSeed })
  })

  test('of a bot that cannot start shows the fault instead', async () => {
    const { game, done, add } = openLab()
    game.send('runLadder', { id: add(BROKEN) })
    const { bots, result } = await done()
    expect([bots[0].ladder, result!.game.ending]).toMatchObject([undefined, { fault: { type: 'syntax', line: 1 } }])
  })
})

test('a bot travels as a code, arrives once however often it is pasted, and runs only when asked', async () => {
  const [sender, receiver] = [openLab(), openLab()]
  const [name, source] = ['<b>Rắn</b>', `// 蛇\n${going('up')}`]
  sender.add(source, name)
  await sender.game.load('copyCode')
  for (let time = 0; time < 2; time++) await receiver.game.load('openCode', { text: sender.game.clipboard })
  const { bots, openId } = receiver.lab()
  expect([bots, receiver.counts.loads]).toMatchObject([[{ id: openId, name, source, isUntried: true }], 0])
  receiver.game.send('runBot', { id: openId })
  expect((await receiver.done()).bots[0].isUntried).toBeUndefined()
})

test.each([
  ['x'.repeat(256 * 1024 + 1), 'largeBot'],
  ['ă'.repeat(128 * 1024 + 1), 'largeBot'],
  [{ flaw: 'tooLarge' }, 'largeBot'],
  ['e\0x\0p\0', 'notText'],
])('a dropped file that can be no bot is refused with its cause (%#)', (content, flaw) => {
  const { game, lab } = openLab()
  game.send('openDropped', { name: 'bot.JS', content })
  expect([lab().bots, game.told]).toMatchObject([[], [{ file: 'bot.JS', refusal: { flaw } }]])
})

test('a bot follows its file while the Lab is open, and runs again on a save only once it has been asked to run', async () => {
  const { game, lab, done, counts, readers } = openLab()
  const path = '/bots/mine.js'
  game.model.lab.openFile('mine.js', going('up'), path)
  const id = lab().openId
  readers.get(path)(`${going('left')}\r\n`)
  game.send('changeBot', { id, source: 'ignored' })
  expect([lab().bots, counts.loads]).toMatchObject([[{ name: 'mine', source: `${going('left')}\n` }], 0])

  game.send('runBot', { id, board: 'small', seed: 9 })
  await done()
  readers.get(path)(going('down'))
  expect((await done()).result).toMatchObject({
    source: going('down'),
    game: { recording: { setup: { width: 10, seed: 9 } } },
  })

  readers.get(path)({ flaw: 'unreadable' })
  expect([lab().bots[0].source, game.told]).toMatchObject([going('down'), [{ refusal: { flaw: 'unreadable' } }]])
  game.send('goHome')
  lab()
  expect(readers.size).toBe(0)
})

test('bots, the bin and a lesson’s draft are there after a restart, and an emptied bin is gone', () =>
  inScratchFolder(async (folder) => {
    const before = await openPlayer(folder)
    const { lab } = before.game.model
    before.game.send('changeBot', { id: 'lesson-maze', source: BROKEN })
    for (const name of ['Gone', 'Binned', 'Kept']) {
      before.game.send('newBot', { source: going('up'), name })
      await before.save()
      if (name !== 'Kept') before.game.send('deleteBot', { id: lab.openId })
      if (name === 'Gone') before.game.send('emptyBotBin')
    }
    await before.save()
    const { game } = await openPlayer(folder)
    const { bots } = game.model.lab.view()
    expect(bots).toEqual(lab.view().bots)
    expect(bots.map(({ name, isDeleted }) => [name, isDeleted])).toEqual([
      ['Kept', undefined],
      ['Binned', true],
      ['', undefined],
    ])
    game.send('restoreBot', { id: bots[1].id })
    expect(game.model.lab.find(bots[1].id)?.name).toBe('Binned')
  }))

describe('in Together', () => {
  function seat(source, { isDeleted = false, ...setup } = {}) {
    const opened = openLab()
    const { game, add } = opened
    const bot = { id: add(source), name: 'Mine' }
    if (isDeleted) game.send('deleteBot', { id: bot.id })
    game.send('newGame', {
      setup: { width: 20, height: 20, players: ['human', 'own'], seats: [{}, { bot }], ...setup },
    })
    const reach = (steps) => vi.waitFor(() => (game.tick(), expect(game.view.steps).toBe(steps)), QUICKLY)
    const start = () => game.steer(game.view.snakes[0].heading)
    return { ...opened, reach, start, moves: () => game.session.current.run.recording.moves[1] }
  }
  const CIRCLING = `const NEXT = { up: 'right', right: 'down', down: 'left', left: 'up' }
    export const move = ({ you, turn }) => ({ move: turn % 2 ? NEXT[you.heading] : you.heading })`

  test('a step waits for the bot’s answer, and its thread lives only as long as its game', async () => {
    const { game, counts, reach, start, moves } = seat(CIRCLING)
    expect(counts.loads).toBe(0)
    start()
    game.tick(20)
    expect(game.view).toMatchObject({ phase: 'playing', steps: 0 })
    await reach(7)
    expect([new Set(moves()).size, counts.loads, counts.live.size, game.told]).toEqual([4, 1, 1, []])
    game.send('newGame')
    expect(counts.live.size).toBe(0)
  })

  test('in a feast it steers again when its snake has come back', async () => {
    const crashingOnce = CIRCLING.replace('turn % 2', 'turn > 25 && turn % 2')
    const { game, reach, moves } = seat(crashingOnce, { contest: 'feast', players: ['strong', 'own'] } as object)
    game.send('togglePause')
    await reach(80)
    expect(new Set(moves().slice(-8)).size).toBe(4)
  })

  test.each([
    ['botStopped', BROKEN, false],
    ['botMissing', CIRCLING, true],
  ])('after %s its snake goes straight on, and the player is told once', async (type, source, isDeleted) => {
    const { game, counts, reach, start, moves } = seat(source, { isDeleted })
    start()
    await reach(4)
    expect([new Set(moves()).size, game.told, counts.live.size]).toEqual([1, [{ type, name: 'Mine' }], 0])
  })
})
