import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { failChangesTo } from '../../tests/support/failing-disk'
import { openHousehold } from '../../tests/support/household'
import { inScratchFolder } from '../../tests/support/scratch'
import { DEFAULT_BINDINGS } from '../../shared/formats/bindings'
import { describeStandings } from '../../shared/wording/standings'
import { en } from '../../shared/messages/en'

const inHouse = (work) => () => inScratchFolder(async (path) => work(await openHousehold(path), path))

test(
  'someone who plays alone has no file about players, and their id stays when a second comes',
  inHouse(async (house, path) => {
    await house.play(1)
    expect(house.profile.state).toMatchObject({ player: 'first', players: [{ id: 'first', name: 'Player 1' }] })
    expect(['players', 'player.json', 'household.json'].filter((name) => existsSync(join(path, name)))).toEqual([])
    await house.run('addPlayer', { name: 'Tom' })
    expect(house.profile.state.players).toEqual([
      { id: 'first', name: 'Player 1' },
      { id: house.profile.state.player, name: 'Tom' },
    ])
  }),
)

test(
  'each player has their own things, the sound is shared, and a launch opens with whoever played last',
  inHouse(async (house, path) => {
    const keys = { ...DEFAULT_BINDINGS, mute: ['KeyQ'] }
    await house.clear('1-1')
    await house.run('newBot', { source: '' })
    await house.run('newStage')
    await house.run('changeSettings', { settings: { keys } })
    house.game.send('newGame', { setup: { seed: 1 } })
    house.game.eat(2)
    const { id, steps } = house.game.view

    await house.run('addPlayer', { name: 'Tom' })
    expect(house.game.session.player).toMatchObject({ progress: {}, bots: [], collection: [], shelf: [] })
    expect([house.badges(), house.profile.settings.keys, house.game.view.steps]).toEqual([[], DEFAULT_BINDINGS, 0])
    await house.run('changeSettings', { settings: { language: 'vi', volume: 10 } })

    const again = await openHousehold(path)
    expect(again.profile.state).toMatchObject({ player: house.profile.state.player, language: 'vi' })
    await again.run('switchPlayer', { id: 'first' })
    expect(again.profile.state).toMatchObject({ language: 'en', settings: { keys, volume: 10 } })
    expect(again.game.view).toMatchObject({ id, steps, phase: 'paused', isHome: true })
    expect(Object.keys(again.game.session.player.progress)).toEqual(['1-1'])
  }),
)

test.each(['../../evil', 'C:\\con', '小明 🐍', 'محمد', '<b>x</b>', '__proto__', 'a'.repeat(1000)])(
  'the name %s is only text',
  (name) =>
    inHouse(async (house, path) => {
      await house.run('addPlayer', { name })
      expect((await openHousehold(path)).names()).toEqual(['Player 1', name])
      expect(readdirSync(join(path, 'players'))).toEqual([expect.stringMatching(/^[\da-f-]{36}$/)])
    })(),
)

test(
  'a game that could not be saved is still there after a switch and back, and is saved once it can be',
  inHouse(async (house, path) => {
    const failing = failChangesTo(house.profile.household.first.folder, [''])
    await house.play(2)
    await house.run('addPlayer', { name: 'Tom' })
    expect(house.profile.household.hasUnsavedWork).toBe(true)
    await house.run('nextPlayer')
    expect(house.game.records.totals.meals).toBe(2)
    failing.length = 0
    house.profile.household.retryFailed()
    await house.settle()
    expect((await openHousehold(path)).game.records.totals.meals).toBe(2)
  }),
)

test.each(['first', 'added'])(
  'the %s player waits in the bin, comes back whole, and is gone once it is emptied',
  (who) =>
    inHouse(async (house, path) => {
      await house.run('changeSettings', { settings: { volume: 10 } })
      await house.run('removePlayer', { id: 'first' })
      expect(house.names()).toHaveLength(1)
      await house.clear('1-1')
      await house.run('addPlayer', { name: 'Tom' })
      await house.clear('1-2')
      const [id, stage, otherStage] =
        who === 'first' ? ['first', '1-1', '1-2'] : [house.profile.state.player, '1-2', '1-1']
      await house.run('removePlayer', { id })

      const again = await openHousehold(path)
      await again.run('switchPlayer', { id })
      expect([again.names().length, Object.keys(again.game.session.player.progress)]).toEqual([1, [otherStage]])
      await again.run('restorePlayer', { id })
      await again.run('switchPlayer', { id })
      expect(Object.keys(again.game.session.player.progress)).toEqual([stage])
      await again.run('removePlayer', { id })
      await again.run('emptyPlayerBin')

      const last = await openHousehold(path)
      expect([last.profile.household.members.length, last.profile.settings.volume]).toEqual([1, 10])
      expect(Object.keys(last.game.session.player.progress)).toEqual([otherStage])
      expect(readdirSync(path, { recursive: true }).filter((file) => String(file).endsWith('.snake'))).toHaveLength(1)
    })(),
)

test(
  'a match counts for each player who sat at it, and one that a guest won is drawn between them',
  inHouse(async (house, path) => {
    await house.run('addPlayer', { name: 'Tom' })
    await house.run('addPlayer', { name: 'Ann' })
    // Only Ann is open in this run.
    const { game, players, settle } = await openHousehold(path)
    const [first, tom] = players.view().members.map(({ tag, name }) => ({ person: { tag, name } }))
    function playMatch(seats, winner) {
      game.send('newGame', { setup: { seats, players: seats.map(() => 'human') } })
      while (game.view.match!.champion === undefined) {
        if (game.view.outcome) game.tick()
        game.view.snakes.forEach(({ heading }, player) => game.send('steer', { player, direction: heading }))
        // All but the winner run into a wall, while the winner circles.
        for (; !game.view.outcome; game.tick()) if (game.view.steps % 2) game.send('turn', { player: winner, by: 1 })
      }
    }
    playMatch([first, tom], 1)
    playMatch([tom, first], 0)
    playMatch([first, tom, {}], 2)
    await settle()
    const { members } = (await openHousehold(path)).profile.household
    expect(members.map(({ trophies }) => trophies && Object.values(trophies.headToHead))).toEqual([
      [{ won: 0, lost: 2, drawn: 1 }],
      [{ won: 2, lost: 0, drawn: 1 }],
      [],
    ])
    expect(members.map(({ trophies }) => trophies?.unseen)).toEqual([[], ['round'], []])
    expect(describeStandings(game.view.setup, players.view(), en)).toEqual(['Player 1 0 – 2 Tom'])
  }),
)

test(
  'another player’s bests are shown, and their ghosts are raced, without a change to their files',
  inHouse(async (house, path) => {
    await house.play(4)
    await house.clear('1-1')
    house.game.send('playDaily')
    house.game.eat(100)
    const { meals } = house.game.view.snakes[0]
    await house.play(1)
    await house.run('addPlayer', { name: 'Tom' })
    const before = readFileSync(join(path, 'records.json'), 'utf8')

    const { game, players, run } = await openHousehold(path)
    await players.readBests()
    const { tables, stages, days } = players.view().bests.first!
    expect(players.view().bests).toEqual({ first: JSON.parse(JSON.stringify(house.players.view().bests.first)) })
    const races = [
      [Object.values(tables).find((entry) => !entry!.daily), { mode: { type: 'race' }, ghost: { finalMeals: 4 } }],
      [Object.values(stages)[0], { trial: { id: '1-1' }, ghost: { finalMeals: 13 } }],
      [days['2027-01-01'], { daily: '2027-01-01', ghost: { finalMeals: meals } }],
    ] as const
    for (const [best, view] of races) {
      await run('race', { id: best!.id, player: 'first' })
      await expect.poll(() => game.view).toMatchObject(view)
    }
    expect(readFileSync(join(path, 'records.json'), 'utf8')).toBe(before)
  }),
)

test(
  'a veteran is given the badges that the stored games show, and the counts begin with them',
  inHouse(async (house, path) => {
    await house.play(21, { level: 10 })
    await house.clear('1-8')
    const { badges, tallies } = house.game.session.player.trophies
    expect(Object.keys(badges)).toEqual(['quicksilver', 'flawless', 'firstStar'])
    for (const file of ['trophies.json', 'trophies.copy.json']) rmSync(join(path, file))
    const { trophies } = (await openHousehold(path)).game.session.player
    expect(Object.keys(trophies.badges).sort()).toEqual(Object.keys(badges).sort())
    expect(trophies.tallies).toEqual(tallies)
  }),
)

test('a data folder of 2.0.0 becomes the first player’s where it lies', () =>
  inScratchFolder(async (path) => {
    cpSync('tests/fixtures/format-2/data', path, { recursive: true })
    const house = await openHousehold(path)
    const { records, progress, shelf } = house.game.session.player
    await house.run('addPlayer', { name: 'Tom' })
    const again = await openHousehold(path)
    await again.run('nextPlayer')
    expect(again.game.session.player).toMatchObject({ records, progress, shelf: { length: shelf.length } })
    expect([again.badges(), again.profile.state.notices]).toEqual([['firstStar'], []])
  }))

test(
  'badges outlast the loss of either of their files',
  inHouse(async (house, path) => {
    await house.play(20, { level: 10 })
    await house.run('clearRecords')
    for (const file of ['trophies.json', 'trophies.copy.json']) {
      writeFileSync(join(path, file), '{"format')
      expect((await openHousehold(path)).badges()).toEqual(['quicksilver'])
    }
  }),
)
