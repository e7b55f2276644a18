import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { overtakenOn } from '../../shared/players/bests'
import { PROOFS } from '../../tests/stages/checks'
import { failChangesTo } from '../../tests/support/failing-disk'
import { openHousehold } from '../../tests/support/household'
import { inScratchFolder } from '../../tests/support/scratch'
import { DEFAULT_BINDINGS } from '../../shared/formats/bindings'
import { describeStanding, describeStandings } from '../../shared/wording/standings'
import { en } from '../../shared/messages/en'

const inHouse = (work) => () => inScratchFolder(async (path) => work(await openHousehold(path), path))

const seatsOf = ({ players }) =>
  players.view().members.flatMap(({ tag, name, isDeleted }) => (isDeleted ? [] : { person: { tag, name } }))

function playMatch(game, seats, winner) {
  game.send('newGame', { setup: { seats, players: seats.map(() => 'human') } })
  while (game.view.match!.champion === undefined) {
    if (game.view.outcome) game.tick()
    game.view.snakes.forEach(({ heading }, player) => game.send('steer', { player, direction: heading }))
    // All but the winner run into a wall, while the winner circles.
    for (; !game.view.outcome; game.tick()) if (game.view.steps % 2) game.send('turn', { player: winner, by: 1 })
  }
}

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
  'namesakes are told apart by a number, for as long as there are several',
  inHouse(async (house) => {
    for (const name of ['Mai', ' Mai ', 'Player 1']) await house.run('addPlayer', { name })
    expect(house.names()).toEqual(['Player 1', 'Mai', 'Mai (2)', 'Player 1 (2)'])
    await house.run('removePlayer', { id: house.profile.state.players[1].id })
    expect(house.names()).toEqual(['Player 1', 'Mai', 'Player 1 (2)'])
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
    const { progress, bots, collection, shelf } = house.game.session.player
    expect([progress, bots, collection, shelf]).toEqual([{}, [], [], []])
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
    const [first, tom] = seatsOf({ players })
    playMatch(game, [first, tom], 1)
    playMatch(game, [tom, first], 0)
    playMatch(game, [first, tom, {}], 2)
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

test(
  'a player’s copy from a backup takes over their standings once they are in the bin',
  inHouse(async (house) => {
    await house.run('addPlayer', { name: 'Tom' })
    const original = house.profile.state.player
    playMatch(house.game, seatsOf(house), 0)
    await house.restore(await house.backUp())
    await house.run('removePlayer', { id: original })
    playMatch(house.game, seatsOf(house), 1)
    await house.settle()
    const [first, tom] = house.players.view().members.filter(({ isDeleted }) => !isDeleted)
    expect([describeStanding(first, tom, en), describeStanding(tom, first, en)]).toEqual([
      'Player 1 1 – 1 Tom',
      'Tom 1 – 1 Player 1',
    ])
  }),
)

test(
  'a key that was typed just before a switch goes to the lesson of whoever typed it',
  inHouse(async (house) => {
    const id = 'lesson-border'
    await house.run('addPlayer', { name: 'Tom' })
    await house.run('changeBot', { id, source: '// Tom' })
    await house.run('changeBot', { id, source: '// late', player: 'first' })
    expect(house.game.session.player.bots).toMatchObject([{ source: '// Tom' }])
    await house.run('nextPlayer')
    expect(house.game.session.player.bots).toMatchObject([{ source: '// late' }])
  }),
)

test(
  'what a full disk held back of the first player is not written once the bin has been emptied',
  inHouse(async (house, path) => {
    await house.run('addPlayer', { name: 'Tom' })
    await house.run('nextPlayer')
    const failing = failChangesTo(house.folder, ['records', 'replays', 'bots'])
    await house.play(2)
    await house.run('newBot', { source: '// mine' })
    await house.run('removePlayer', { id: 'first' })
    await house.run('emptyPlayerBin')
    failing.length = 0
    house.profile.household.retryFailed()
    await house.settle()
    expect(readdirSync(path).filter((name) => /records|replays|bots/.test(name))).toEqual([])
  }),
)

test(
  'a kill takes no more than the last few seconds from the counts of play',
  inHouse(async (house, path) => {
    house.game.send('newGame', { setup: { seed: 1 } })
    house.game.eat(20)
    await house.settle()
    const { games, playMs } = (await openHousehold(path)).game.session.player.trophies.tallies.setup!
    expect(games).toBe(1)
    expect(house.game.view.playMs - playMs).toBeLessThan(5000)
  }),
)

test(
  'a stage that is given away is in the other player’s Workshop after a launch, once, with its giver’s name',
  inHouse(async (house, path) => {
    await house.run('addPlayer', { name: 'Tom' })
    const { game, run, settle } = await openHousehold(path)
    await run('newStage', { copyOf: 'p-1' })
    const [{ id }] = game.session.player.collection
    await run('playStage', { id })
    game.follow(PROOFS['p-1'][0])
    await settle()
    for (let times = 0; times < 2; times++) await run('giveStage', { stage: id })
    const again = await openHousehold(path)
    await again.run('nextPlayer')
    expect(again.game.session.player.collection).toMatchObject([{ giver: 'Tom', proof: PROOFS['p-1'] }])
  }),
)

test(
  'a player who has been overtaken on a stage can race that ghost, which goes by its owner’s name',
  inHouse(async (house) => {
    await house.run('changeSettings', { settings: { snakeWaits: true } })
    await house.clear('1-1')
    await house.run('addPlayer', { name: 'Tom' })
    await house.run('changeSettings', { settings: { snakeWaits: false } })
    await house.clear('1-1')
    const tom = house.profile.state.player
    await house.run('nextPlayer')
    const { id, theirs } = overtakenOn(house.game.session.player.progress, house.players.view().bests[tom])!
    house.game.send('race', { id: theirs.id, player: tom })
    await expect.poll(() => house.game.view).toMatchObject({ trial: { id }, ghost: { owner: 'Tom' } })
  }),
)
