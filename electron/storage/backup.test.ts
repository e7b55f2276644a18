import { createHash } from 'node:crypto'
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { dice } from '../../tests/support/dice'
import { failChangesTo } from '../../tests/support/failing-disk'
import { openHousehold } from '../../tests/support/household'
import { inScratchFolder } from '../../tests/support/scratch'
import { PROOFS } from '../../tests/stages/checks'
import { FORMAT_VERSION } from '../../shared/formats/format'
import { MAX_REPLAY_BYTES, MOST_BACKUP_BYTES, sizeFlawOf } from '../../shared/formats/limits'
import { settingsOf } from '../../shared/formats/settings'

const NAMES = ['Mai', '', '小明 🐍', '../x', '"backup": \\', 'Bà\r\nngoại', '\ud800']

/** Two computers. */
const onTwo = (work) => inScratchFolder((here) => inScratchFolder((there) => work(here, there)))

/** All that the player at the game has, as it would be stored. */
function holdingsOf({ game: { session, view }, profile }) {
  const settings = settingsOf('player', profile.settings)
  const { id, steps } = view
  const held = { ...session.player, settings, name: profile.household.current.identity.name }
  return JSON.parse(JSON.stringify({ ...held, game: session.current.isResumable && { id, steps } }))
}

const filesIn = (path) =>
  Object.fromEntries(
    readdirSync(path, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(join(path, file)).isFile())
      .map((file) => [file, readFileSync(join(path, file), 'utf8')]),
  )

async function liveALittle(house, { below }) {
  const pick = (list) => list[below(list.length)]
  const { game, run } = house
  const actions = [
    () => house.play(below(5), { seed: below(99), rules: 'classic', level: 1 + below(10) }),
    () => house.clear(pick(['1-2', '1-3', 'p-2', 'p-3'])),
    () => (game.send('newGame', { setup: { seed: below(99) } }), game.eat(1 + below(3)), run('pause')),
    () => (
      game.send('playStage', { id: 'p-1' }),
      game.view.steps || game.follow(PROOFS['p-1'][0].slice(0, 4)),
      run('pause')
    ),
    () => (game.send('playDaily'), game.eat(1), run('pause')),
    () => (game.send('playExpedition', { seed: below(99) }), game.eat(1), run('pause')),
    async () => {
      await house.play(2)
      game.send('race')
      await expect.poll(() => game.view.ghost).toBeDefined()
      game.eat(1)
    },
    () => run('newStage', { maze: 'pillars' }),
    () => run('deleteStage', { id: game.session.player.collection[0]?.id ?? 'none' }),
    () => run('newBot', { source: pick(NAMES), name: pick(NAMES) }),
    () => run('clearRecords'),
    () => run('changeSettings', { settings: { language: pick(['vi', 'zh-CN']), hatLook: 'chef', steering: 'turns' } }),
    () => run('renamePlayer', { id: house.profile.state.player, name: pick(NAMES) }),
  ]
  if (below(2)) await run('addPlayer', { name: pick(NAMES) })
  for (let count = below(25); count > 0; count--) await pick(actions)()
}

test.each(Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, seed) => seed + 1))(
  'the random player of seed %i goes to a backup and back whole, beside one who does not change',
  (seed) =>
    onTwo(async (here, there) => {
      const chance = dice(seed * 104_729)
      const [home, away] = [await openHousehold(here), await openHousehold(there)]
      await liveALittle(home, chance)
      await away.clear('1-1')
      await away.run('goHome')
      const [backup, residents] = [await home.backUp(), filesIn(there)]
      await away.restore(backup)
      await away.restore(backup)

      expect(away.profile.state.notices.map(({ type }) => type)).toEqual(['playerArrived', 'playerIsHere'])
      expect(filesIn(there)).toMatchObject(residents)
      const [original, arrived] = [await openHousehold(here), await openHousehold(there)]
      expect([arrived.names().length, arrived.profile.state.notices]).toEqual([2, []])
      expect(holdingsOf(arrived)).toEqual(holdingsOf(original))
      for (const house of [original, arrived]) await house.run('restoreRecords')
      expect(arrived.game.records).toEqual(original.game.records)
      for (const { id } of arrived.game.records.entries)
        expect(await arrived.players.current.data.replays.readReplay(id)).toHaveProperty('moves')
    }),
)

test('a folder of 2.0.0 moves whole, with a file that was copied in under an odd name, and with what the disk had no room for', () =>
  onTwo(async (here, there) => {
    cpSync('tests/fixtures/format-2/data', here, { recursive: true })
    renameSync(join(here, 'stages', readdirSync(join(here, 'stages'))[0]), join(here, 'stages', 'màn của tôi.json'))
    const [home, away] = [await openHousehold(here), await openHousehold(there)]
    failChangesTo(home.profile.household.first.folder, [''])
    await home.clear('1-2')
    await home.run('newBot', { source: '// unsaved' })
    await away.restore(await home.backUp())
    const { records, progress, collection, bots, trophies } = holdingsOf(home)
    expect(holdingsOf(away)).toMatchObject({ records, progress, collection, bots, trophies })
  }))

test('a bot that followed a file arrives with its source, and follows none', () =>
  onTwo(async (here, there) => {
    const [home, away] = [await openHousehold(here), await openHousehold(there)]
    home.game.model.lab.openFile('mine.js', '// mine', '/somewhere/mine.js')
    await away.restore(await home.backUp())
    expect(away.game.session.player.bots.map(({ source, file }) => [source, file])).toEqual([['// mine', undefined]])
  }))

test('a backup as an editor saves it is the same player, and one who is in the bin comes back', () =>
  onTwo(async (here, there) => {
    const [home, away] = [await openHousehold(here), await openHousehold(there)]
    await home.clear('1-1')
    const backup = await home.backUp()
    await away.restore(backup)
    await away.run('removePlayer', { id: away.profile.state.player })
    const reordered = Object.fromEntries(Object.entries(JSON.parse(backup)).reverse())
    await away.restore(JSON.stringify(reordered, null, 4).replaceAll('\n', '\r\n'))
    expect([away.profile.household.members.length, away.names().length, away.badges()]).toEqual([2, 2, ['firstStar']])
  }))

test('two players who move keep their standing, and a copy beside its original is someone else', () =>
  onTwo(async (here, there) => {
    const [home, away] = [await openHousehold(here), await openHousehold(there)]
    await home.run('addPlayer', { name: 'Tom' })
    const backups = [await home.backUp(), (await home.run('nextPlayer'), await home.backUp())]
    for (const backup of backups) await away.restore(backup)
    const tagsIn = ({ players }) => players.view().members.map(({ tag }) => tag)
    expect(tagsIn(away).slice(1)).toEqual(tagsIn(home).toReversed())
    await home.restore(backups[0])
    expect(new Set(tagsIn(home)).size).toBe(3)
  }))

/** A backup of those files, with a right checksum. */
function forged(files) {
  const hash = createHash('sha256')
  for (const part of ['Eve', '', ...files.flat()]) hash.update(`${part.length}:${part}`)
  return JSON.stringify({ format: FORMAT_VERSION, backup: 'Eve', checksum: hash.digest('hex'), files })
}

const BAD_PATHS = [
  '../records.json',
  'stages/../../x.json',
  '../x/a.json',
  '/etc/a.json',
  'stages\\a.json',
  'player.json',
  'stages/a.snake',
  'players/a.json',
]

test.each<[string, (text: string) => string, object]>([
  ['cut off', (text) => text.slice(0, -40), { flaw: 'cutOff' }],
  ['altered', (text) => text.replace('\\"steps\\":', '\\"steps\\":1'), { flaw: 'altered' }],
  ['newer', (text) => text.replace(`"format":${FORMAT_VERSION}`, '"format":99'), { flaw: 'newer' }],
  ['without its files', (text) => JSON.stringify({ ...JSON.parse(text), files: 1 }), { field: 'files' }],
  [
    'with a file twice',
    () =>
      forged([
        ['game.json', ''],
        ['game.json', ''],
      ]),
    { field: 'files' },
  ],
  ...BAD_PATHS.map((path): [string, () => string, object] => [
    `with ${path}`,
    () => forged([[path, '{}']]),
    { field: 'files' },
  ]),
])('a backup that is %s is refused with its cause, and changes nothing', (_, spoil, refusal) =>
  inScratchFolder(async (path) => {
    const house = await openHousehold(path)
    await house.clear('1-1')
    const [backup, before] = [await house.backUp(), filesIn(path)]
    await house.restore(spoil(backup))
    expect(house.profile.state.notices).toMatchObject([{ type: 'replayRefused', refusal }])
    expect([filesIn(path), house.names().length]).toEqual([before, 1])
  }),
)

test('a restore that cannot be written, or that a kill cut short, leaves no player', () =>
  inScratchFolder(async (path) => {
    mkdirSync(join(path, 'players', '.scratch'), { recursive: true })
    writeFileSync(join(path, 'players', '.scratch', 'game.json'), 'half')
    const house = await openHousehold(path)
    const backup = forged([['game.json', '{"format":3}']])
    const blocked = join(path, 'players', JSON.parse(backup).checksum.slice(0, 32))
    writeFileSync(blocked, '')
    await house.restore(backup)
    expect([house.names().length, house.profile.state.notices]).toMatchObject([1, [{ type: 'backupNotOpened' }]])
    expect(Object.keys(filesIn(join(path, 'players')))).toHaveLength(1)
  }))

test('a backup has a limit of its own, and none is written that would be past it', () =>
  inScratchFolder(async (path) => {
    const house = await openHousehold(path)
    const backup = await house.backUp()
    expect([MAX_REPLAY_BYTES + 1, MOST_BACKUP_BYTES + 1].map((bytes) => sizeFlawOf(bytes, backup))).toEqual([
      undefined,
      'largeBackup',
    ])
    expect(sizeFlawOf(MAX_REPLAY_BYTES + 1, JSON.stringify({ stage: { name: '"backup":' } }))).toBe('tooLarge')
    await expect(house.backUp(Buffer.byteLength(backup))).resolves.toBe(backup)
    await expect(house.backUp(Buffer.byteLength(backup) - 1)).rejects.toMatchObject({ code: 'largeBackup' })
  }))
