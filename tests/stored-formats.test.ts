import { cpSync, readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { parse } from '../shared/formats/format'
import { RECORDS_FORMAT } from '../shared/formats/records'
import { SETTINGS_FORMAT } from '../shared/formats/settings'
import { SAVED_GAME_FORMAT } from '../shared/modes/saved-game'
import { streakOn } from '../shared/records/days'
import type { Records } from '../shared/records/records'
import { drive } from './support/driver'
import { finish, readReplay } from './support/recordings'
import { inScratchFolder } from './support/scratch'
import { openPlayer } from './support/stored-player'

const textOf = (file) => readFileSync(`tests/fixtures/format-1/${file}`, 'utf8')

const stored = (file) => JSON.parse(textOf(file))

test('settings of format 1 open whole', () => {
  const { format, ...settings } = stored('settings.json')
  expect([format, parse(SETTINGS_FORMAT, textOf('settings.json'))]).toMatchObject([1, { value: settings }])
})

test('records of format 1 open whole, and their streak carries over', () => {
  const former = { ...stored('records.json'), daily: { date: '2027-01-02', best: 77, streak: 40 } }
  const { entries, totals, mazeLengths } = former
  const { value } = parse(RECORDS_FORMAT, JSON.stringify(former)) as { value: Records }
  expect(value).toMatchObject({
    entries,
    totals,
    mazeLengths,
    days: { '2027-01-02': { best: 77 }, '2026-12-31': { best: 121 } },
  })
  expect(streakOn(value.days, '2027-01-03')).toBe(40)
})

const { recording, ghost } = stored('game.json').game
const round = stored('replays/match.snake')

test.each([
  [{ recording }, { type: 'free' }],
  [{ recording, ghost }, { type: 'race' }],
  [
    { recording, daily: '2026-12-31' },
    { type: 'daily', date: '2026-12-31' },
  ],
  [{ recording: round }, { type: 'match', wins: [] }],
  [
    { recording: round, wins: [1, 0, 2] },
    { type: 'match', wins: [1, 0, 2] },
  ],
])('saved game %# of format 1 opens whole, with its occasion', (game, occasion) => {
  const { setup, moves, levels } = game.recording
  expect(parse(SAVED_GAME_FORMAT, JSON.stringify({ format: 1, game: { id: 'saved', ...game } }))).toMatchObject({
    value: { game: { id: 'saved', recording: { setup, moves, levels }, ...('ghost' in game && { ghost }), occasion } },
  })
})

// These pin the food generator, the rules and the twists: change any of them, and the moves no longer give these scores.
test.each([
  ['plain', 608, [1324]],
  ['twists', 605, [121]],
  ['match', 143, [289, 99, 95]],
])('the %s replay of format 1 ends after %i steps with %j', (name, steps, scores) => {
  const { game: ending } = finish(readReplay(textOf(`replays/${name}.snake`)))
  expect([ending.steps, ending.snakes.map((snake) => snake.score), Boolean(ending.outcome)]).toEqual([
    steps,
    scores,
    true,
  ])
})

test('a data folder of format 2 opens whole, and all in it can be taken up', () =>
  inScratchFolder(async (folder) => {
    cpSync('tests/fixtures/format-2/data', folder, { recursive: true })
    const { game, told, settings } = await openPlayer(folder)
    const file = (name) => JSON.parse(readFileSync(`tests/fixtures/format-2/data/${name}`, 'utf8'))
    expect({ format: 2, ...settings() }).toMatchObject(file('settings.json'))
    expect({ format: 2, ...game.records }).toMatchObject(file('records.json'))
    expect(game.session.player.progress).toEqual(file('progress.json').stages)
    expect(game.model.session.player.collection).toHaveLength(2)
    expect(game.view).toMatchObject({ phase: 'paused', steps: 23, ghost: { finalScore: 50 } })

    for (const { id, score } of game.records.entries) {
      game.send('watch', { id })
      await vi.waitFor(() => expect(game.view.replay).toMatchObject({ finalScore: score }))
    }
    expect(game.view.shelf.map(({ occasion }) => occasion.type)).toEqual(['stage', 'party', 'daily'])
    for (const { id, length } of game.view.shelf) {
      await game.load('continueGame', { id })
      expect([game.view.id, game.view.snakes[0].cells.length]).toEqual([id, length])
    }
    game.send('playStage', { id: '1-1' })
    game.send('race')
    await vi.waitFor(() => expect(game.view.ghost).toBeDefined())
    game.send('restoreRecords')
    await vi.waitFor(() =>
      expect(game.records.entries.map(({ id }) => id)).toContain(file('records.cleared.json').entries[0].id),
    )
    expect([told(), game.told]).toEqual([[], []])
  }))

test('a stage’s file and a code of format 2 open', async () => {
  const [game, textOf] = [drive(), (name) => readFileSync(`tests/fixtures/format-2/${name}`, 'utf8')]
  await game.load('openDropped', { name: 'stage.snake', content: textOf('stage.snake') })
  expect(game.view.stage?.name).toBe('All Together Now')
  await game.load('openCode', { text: textOf('code.txt') })
  expect([game.view.stage?.name, game.told]).toEqual(['Lodestar’s Crown', []])
})
