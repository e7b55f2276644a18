import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { serialise } from '../../shared/formats/format'
import { REPLAY_FORMAT } from '../../shared/formats/replay'
import { spiralRun } from '../../tests/support/recordings'
import { openPlayer } from '../../tests/support/stored-player'

let path
beforeEach(() => void (path = mkdtempSync(join(tmpdir(), 'greedsnake-'))))
afterEach(() => rmSync(path, { recursive: true }))

const BOTH = ['records.json', 'records.copy.json']
const open = () => openPlayer(path)
const at = (...names) => join(path, ...names)
const filesIn = (folder) => (existsSync(at(folder)) ? readdirSync(at(folder)).sort() : [])

/** Returns the function that puts these files back as they are now. */
function backUp(...files) {
  const texts = files.map((file) => readFileSync(at(file)))
  return () => files.forEach((file, index) => writeFileSync(at(file), texts[index]))
}

describe('records', () => {
  test.each([
    [['records.json'], ['setAside', 'recordsRestored']],
    [['records.copy.json'], ['setAside']],
    [BOTH, ['setAside', 'setAside', 'recordsRestored']],
  ])('damage to %j costs none', async (files, notices) => {
    const first = await open()
    await first.play(1, 2, 3)
    for (const file of files) writeFileSync(at(file), '{"format":1,"entr')
    const { told, game } = await open()
    expect([told(), game.records]).toEqual([notices, first.game.records])
    expect(filesIn('.').filter((name) => name.includes('damaged'))).toHaveLength(files.length)
    expect((await open()).told()).toEqual([])
  })

  test.each([[['records.json']], [BOTH]])(
    'an old %j that is put back takes in what came after it, and says so once',
    async (files) => {
      const first = await open()
      await first.play(1)
      const putBack = backUp(...files)
      await first.play(2, 3)
      putBack()
      const second = await open()
      expect([second.told(), second.game.records]).toEqual([['recordsRestored'], first.game.records])
      await second.play(4)
      const third = await open()
      expect([third.told(), third.meals(), third.game.records.totals.games]).toEqual([[], [1, 2, 3, 4], 4])
    },
  )

  test.each([[['records.json']], [BOTH]])(
    'games that end while %j cannot be opened arrive at the next launch',
    async (files) => {
      await (await open()).play(1)
      for (const file of files) {
        renameSync(at(file), at(`${file}.away`))
        mkdirSync(at(file))
      }
      const blind = await open()
      await blind.play(...Array(25).fill(2))
      expect(blind.told()).toEqual(['cannotRead'])
      for (const file of files) {
        rmSync(at(file), { recursive: true })
        renameSync(at(`${file}.away`), at(file))
      }
      const { told, game } = await open()
      expect([told(), game.records.totals.games]).toEqual([['recordsRestored'], 26])
      expect(filesIn('replays')).toHaveLength(game.records.entries.length)
    },
  )

  test('a replay that a player has saved among the game’s own enters no records, and is left alone', async () => {
    await (await open()).play(1)
    writeFileSync(
      at('replays', 'friend.snake'),
      serialise(REPLAY_FORMAT, spiralRun(8, ({ meals }) => meals === 9).recording),
    )
    const { told, meals } = await open()
    expect([told(), meals(), filesIn('replays').length]).toEqual([[], [1], 2])
  })

  test('a failed write is told once, leaves the old file whole, and is made up for when it can be', async () => {
    const { play, told, folder } = await open()
    await play(1)
    const before = readFileSync(at('records.json'), 'utf8')
    mkdirSync(at('records.json.draft'))
    await play(2, 3)
    expect([told(), readFileSync(at('records.json'), 'utf8')]).toEqual([['cannotSave'], before])

    rmSync(at('records.json.draft'), { recursive: true })
    folder.retryFailed()
    await folder.allWritten()
    const again = await open()
    expect([again.told(), again.meals()]).toEqual([[], [1, 2, 3]])
  })

  test('those of a newer format are left untouched, and so is their copy', async () => {
    for (const file of BOTH) writeFileSync(at(file), '{"format":4}')
    const { play, told } = await open()
    await play(1)
    expect(told()).toEqual(['newerFile'])
    for (const file of BOTH) expect(readFileSync(at(file), 'utf8')).toBe('{"format":4}')
  })

  test('there is a replay for each game in them, and for no other', async () => {
    const { game, play } = await open()
    await play(...Array(10).fill(3), ...Array(25).fill(1))
    expect(filesIn('replays')).toEqual(game.records.entries.map(({ id }) => `${id}.snake`).sort())
    expect(game.records.entries).toHaveLength(30)
  })

  test('a kill before a dropped replay of format 1 is deleted does not count its game again, whatever the file’s date', async () => {
    const { play, game } = await open()
    await play(1, ...Array(19).fill(2))
    const file = join('replays', `${game.records.entries[0].id}.snake`)
    const former = JSON.stringify({ ...JSON.parse(readFileSync(at(file), 'utf8')), format: 1, kept: undefined })
    const putCopyBack = backUp(BOTH[1])
    await play(2)
    putCopyBack()
    writeFileSync(at(file), former)
    for (let launches = 0; launches < 2; launches++) {
      const again = await open()
      expect([again.game.records.totals.games, again.told(), existsSync(at(file))]).toEqual([21, [], false])
    }
  })

  test('those of format 1 are rebuilt from its replays', async () => {
    cpSync('tests/fixtures/format-1/replays', at('replays'), { recursive: true })
    const { game } = await open()
    expect(game.records.totals).toEqual({ games: 2, meals: 99, playMs: 111_418, wins: 0 })
  })
})

describe('cleared records', () => {
  async function playAndClear() {
    const player = await open()
    await player.play(1, 2)
    const { records } = player.game
    const putBack = Object.fromEntries(BOTH.map((file) => [file, backUp(file)]))
    player.game.send('clearRecords')
    await player.save()
    return { ...player, records, putBack }
  }

  test.each(['nothing', ...BOTH, 'the replays'])('stay cleared when %s is put back', async (what) => {
    const { putBack } = await playAndClear()
    expect(filesIn('replays')).toEqual([])
    if (what === 'the replays') cpSync(at('replays.cleared'), at('replays'), { recursive: true })
    else putBack[what]?.()
    const { told, game } = await open()
    expect([told(), game.records.entries, game.records.totals.games]).toEqual([[], [], 0])
  })

  test('can be brought back with their replays, after a restart and more games', async () => {
    await playAndClear()
    const { game, play, save, meals } = await open()
    await play(3)
    game.send('restoreRecords')
    await vi.waitFor(() => expect(meals()).toEqual([1, 2, 3]))
    await save()
    const again = await open()
    expect([again.told(), again.game.records]).toMatchObject([[], { totals: { games: 3 }, canRestore: false }])
    expect([filesIn('replays').length, filesIn('replays.cleared'), existsSync(at('records.cleared.json'))]).toEqual([
      3,
      [],
      false,
    ])
  })

  test('are kept once: the next clearing takes their place, unless it has nothing to clear', async () => {
    const { game, play, save } = await playAndClear()
    const clear = () => (game.send('clearRecords'), save())
    await clear()
    expect(filesIn('replays.cleared')).toHaveLength(2)
    await play(3)
    await clear()
    expect(filesIn('replays.cleared')).toHaveLength(1)
  })
})

describe('unfinished games', () => {
  test('the shelf is kept over a restart, in its order, and each game on it has one file', async () => {
    const { game, save } = await open()
    for (let count = 1; count <= 7; count++) {
      game.eat(count)
      game.send('newGame')
      await save()
    }
    const again = await open()
    expect([again.told(), again.game.view.shelf, filesIn('shelf').length]).toEqual([[], game.view.shelf, 5])
    await again.game.load('continueGame')
    await again.save()
    expect([(await open()).game.view.snakes[0].meals, filesIn('shelf').length]).toEqual([7, 4])
  })

  test('a ghost is written once, and goes when no game races it', async () => {
    const { game, play, save } = await open()
    await play(5)
    game.send('race')
    await vi.waitFor(() => expect(game.view.ghost).toBeDefined())
    const written = new Set()
    for (const command of ['pause', 'pause', 'newGame', 'continueGame', 'pause']) {
      if (command === 'pause') game.eat()
      await game.load(command)
      await save()
      for (const file of filesIn('ghosts')) written.add(`${file} ${statSync(at('ghosts', file)).mtimeMs}`)
    }
    expect(written.size).toBe(1)
    const again = await open()
    expect(again.game.view.ghost).toEqual(game.view.ghost)
    again.game.crash()
    again.game.send('newGame')
    await again.save()
    expect(filesIn('ghosts')).toEqual([])
  })

  test.each([
    [null, { mode: { type: 'free' }, canChangeSpeed: true }],
    [25, { mode: { type: 'sprint' }, canChangeSpeed: false }],
  ])('a race with the sprint %s whose ghost is lost goes on in its board’s own mode', async (sprint, expected) => {
    const { game, save } = await open()
    game.send('newGame', { setup: { seed: 1, sprint } })
    game.eat()
    for (const command of ['watch', 'race']) await game.load(command)
    game.eat()
    game.send('pause')
    await save()
    rmSync(at('ghosts'), { recursive: true })
    expect((await open()).game.view).toMatchObject({ ...expected, steps: game.view.steps, ghost: undefined })
  })

  test.each(['newGame', 'toggleAutopilot', 'rewind', 'continueGame'])(
    'a kill after any of the writes of %s loses no game, and counts none twice',
    async (command) => {
      const { game, save, data, folder } = await open()
      game.eat(2)
      game.send('newGame')
      game.eat(3)
      await save()
      game.eat()
      game.send('pause')

      const moments: string[] = []
      const queue = folder['queue']
      const attempt = queue['attempt'].bind(queue)
      queue['attempt'] = async (...change) => {
        await attempt(...change)
        moments.push(mkdtempSync(join(tmpdir(), 'greedsnake-')))
        cpSync(path, moments.at(-1)!, { recursive: true })
      }
      game.send(command)
      data.saveChanges(game.model.session)
      await folder.allWritten()

      expect(moments.length).toBeGreaterThan(4)
      for (const moment of moments) {
        const after = await openPlayer(moment)
        const meals: number[] = []
        for (let more = true; more;) {
          if (!after.game.view.assist) meals.push(after.game.view.snakes[0].meals)
          if (after.game.view.steps > 0) after.game.crash()
          more = after.game.view.shelf.length > 0
          await after.game.load('continueGame')
        }
        expect([after.told(), meals.filter(Boolean).sort(), after.game.records.totals.games]).toEqual([[], [2, 4], 2])
        await after.folder.allWritten()
        rmSync(moment, { recursive: true })
      }
    },
  )
})
