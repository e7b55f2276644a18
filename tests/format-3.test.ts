// What 3.0.0 stored, in a house of two players.
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PLAYER_FILES, PLAYER_SUBFOLDERS } from '../electron/storage/household'
import { drive } from './support/driver'
import { openHousehold } from './support/household'
import { inScratchFolder } from './support/scratch'

const FIXTURES = 'tests/fixtures/format-3'
const textOf = (name) => readFileSync(`${FIXTURES}/${name}`, 'utf8')

function stored(name) {
  const { format, ...fields } = JSON.parse(textOf(`data/${name}`))
  expect(format).toBe(3)
  return fields
}

const storedIn = (subfolder) =>
  readdirSync(`${FIXTURES}/data/${subfolder}`).map((name) => stored(`${subfolder}/${name}`))
const byId = (list) => Object.fromEntries(list.map((member) => [member.id, member]))

function expectFirstPlayer({ records, progress, trophies, collection, bots, shelf }) {
  expect(records).toMatchObject(stored('records.json'))
  expect(progress).toEqual(stored('progress.json').stages)
  expect(trophies).toMatchObject(stored('trophies.json'))
  expect(byId(collection)).toMatchObject(byId(storedIn('stages')))
  expect(byId(bots)).toMatchObject(byId(storedIn('bots')))
  expect(shelf).toHaveLength(storedIn('shelf').length)
}

test('the data folder has every kind of stored file', () => {
  const kinds = [...PLAYER_FILES, ...Object.keys(PLAYER_SUBFOLDERS), 'settings.json', 'player.json', 'household.json']
  expect(readdirSync(`${FIXTURES}/data`).toSorted()).toEqual([...kinds, 'players'].toSorted())
})

test('it opens whole, twice running, and all in it can be taken up', () =>
  inScratchFolder(async (folder) => {
    cpSync(`${FIXTURES}/data`, folder, { recursive: true })
    await openHousehold(folder)
    const { game, profile, run, names, told } = await openHousehold(folder)
    expect(names()).toEqual(['Mia', 'Theo'])
    expect(profile.settings).toMatchObject(stored('settings.json'))
    expectFirstPlayer(game.session.player)
    expect(game.view.expedition).toMatchObject({ room: 1, offer: expect.any(Array) })

    const tries = Object.values(game.session.player.progress).map((best) => ({ id: best!.id, score: undefined }))
    for (const { id, score } of [...game.records.entries, ...tries]) {
      game.send('watch', { id })
      await expect.poll(() => game.view.replay).toMatchObject({ finalScore: score ?? expect.any(Number) })
      game.send('closeReplay')
    }
    const kinds = game.view.shelf.map(({ occasion }) => occasion.type)
    expect(new Set(kinds)).toEqual(new Set(['stage', 'race', 'match', 'daily']))
    for (const { id, steps } of game.view.shelf) {
      await run('continueGame', { id })
      expect([game.view.id, game.view.steps]).toEqual([id, steps])
    }
    await run('restoreRecords')
    expect(byId(game.records.entries)).toMatchObject(byId(stored('records.cleared.json').entries))
    await run('nextPlayer')
    expect(game.session.player.collection).toMatchObject([{ giver: 'Mia' }])
    expect(told()).toEqual([])
  }))

test('its first player’s backup opens whole', () =>
  inScratchFolder(async (folder) => {
    const { game, restore, told } = await openHousehold(folder)
    await restore(textOf('backup.snake'))
    expect(told()).toEqual(['playerArrived'])
    expectFirstPlayer(game.session.player)
  }))

test.each([
  ['stage', { view: { stage: { name: 'Mia’s ledge', twists: ['gravity'] } } }],
  ['challenge', { view: { mode: { type: 'race' } } }],
  ['expedition', { view: { expedition: { seed: 5, rank: 1 } } }],
  ['bot', { bots: [{ name: 'Seeker' }] }],
])('the code of a %s opens', async (kind, expected) => {
  const game = drive()
  await game.load('openCode', { text: textOf(`codes/${kind}.txt`) })
  expect({ view: game.view, bots: game.session.player.bots, told: game.told }).toMatchObject({ ...expected, told: [] })
})
