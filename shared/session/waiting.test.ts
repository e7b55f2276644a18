import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { go, roomFrom } from '../../tests/support/rooms'
import { inScratchFolder } from '../../tests/support/scratch'
import { openHousehold } from '../../tests/support/household'
import { PROOFS } from '../../tests/stages/checks'
import { refusalInWaiting } from '../play/presses'
import { kindOf, tablesOf } from '../records/tables'
import { JOURNEY_IDS } from '../stages/built-in'

const waiting = (setup: object | null = { seed: 1 }) => Object.assign(drive(setup), { wantsWaiting: true })

/** Turns tightly until no way is left. */
function trap(game) {
  for (let presses = 0; !game.view.outcome && presses < 2000; presses++) {
    const { steps } = game.view
    for (const by of [1, 0, -1]) if (game.view.steps === steps) game.send('turn', { by, player: 0 })
  }
}

test('one press is one step, no clock runs, and however long the waits are it stays a ranked game', () => {
  const game = waiting()
  for (let steps = 1; steps <= 12; steps++) {
    game.now += 5000
    game.steer(steps % 2 ? 'up' : 'left')
    expect([game.view.steps, game.model.deadline]).toEqual([steps, undefined])
  }
  game.send('togglePause')
  expect(game.view).toMatchObject({ phase: 'paused', movesByPress: true, waits: true, assist: undefined })
})

test('a step into a wall is refused, and a snake with no way left crashes', () => {
  const game = waiting({ seed: 1, width: 10, height: 10 })
  game.steer(...Array(12).fill('up'))
  expect(game.view.events).toContainEqual({ type: 'bumped', direction: 'up', cause: 'wall' })
  expect([game.view.outcome, game.head < 10]).toEqual([undefined, true])
  game.send('newGame', { setup: { width: 6, height: 6, twists: ['trail'] } })
  trap(game)
  expect(game.view.outcome).toMatchObject({ type: 'lost' })
})

test('every stage of the Journey can be cleared that way, for its first star alone', () => {
  const game = waiting(null)
  for (const id of JOURNEY_IDS) {
    game.send('playStage', { id })
    game.follow(PROOFS[id][0])
    expect(game.session.player.progress[id], id).toMatchObject({ met: [false, false], help: 'waiting' })
  }
})

test('its records are kept apart, and what was played on the clock before keeps its place', () => {
  const game = drive({ seed: 1 })
  game.eat(3)
  game.send('pause')
  game.wantsWaiting = true
  game.eat(2)
  game.wantsWaiting = false
  game.crash()
  const tables = [...tablesOf(game.records.entries).values()].flat()
  expect(tables.map(({ meals, waits }) => [meals, waits]).sort()).toEqual([
    [3, undefined],
    [5, true],
  ])
  expect(tables.map(({ id }) => game.replays.get(id)!.waits)).toEqual(tables.map(({ waits }) => waits))
  expect(game.records.totals).toMatchObject({ games: 1, meals: 5 })
  game.send('newGame')
  expect(kindOf(game.view)).toBe(kindOf(tables.find(({ waits }) => !waits)!))
})

test('the daily game keeps the streak and wins no medal, and a maze wins none', () => {
  const game = waiting({ seed: 1, maze: 'pillars' })
  game.eat(40)
  game.send('playDaily')
  game.eat(100)
  expect([game.view.outcome, game.view.marks]).toEqual([{ type: 'won' }, undefined])
  expect([game.records.days, game.records.mazeLengths]).toEqual([
    { '2027-01-01': { best: 0, ate: true, attempts: 1 } },
    {},
  ])
})

test('an expedition waits too, but the autopilot and a match do not', () => {
  const game = waiting(null)
  game.send('playExpedition', { seed: 1 })
  game.eat(2)
  expect([game.view.waits, game.model.deadline]).toEqual([true, undefined])
  game.send('toggleAutopilot')
  expect(game.view).toMatchObject({ phase: 'playing', movesByPress: false })
  game.send('turn', { by: 0, player: 0 })
  expect([game.view.autopilot, game.model.deadline]).toEqual([undefined, undefined])
  game.send('newGame', { setup: { players: ['human', 'weak'] } })
  game.steer('up')
  expect(game.view).toMatchObject({ phase: 'playing', waits: undefined })
})

test('one switch makes the snake wait, a new player inherits that, and the game is still one that waited after a launch', () =>
  inScratchFolder(async (path) => {
    const house = await openHousehold(path)
    await house.run('changeSettings', { settings: { oneSwitch: true, scanMs: 3000 } })
    await house.run('addPlayer', { name: 'Tom' })
    expect(house.profile.settings).toMatchObject({ oneSwitch: true, scanMs: 3000 })
    house.game.eat(1)
    await house.run('changeSettings', { settings: { oneSwitch: false } })
    expect((await openHousehold(path)).game.view).toMatchObject({ waits: true, movesByPress: false })
  }))

test('a step into the tail is taken if a perk makes it safe', () => {
  const drawing = `
    ...........*
    ............
    >>A.........
    ............
    ..........X.`
  const coiled = (perks) => go(roomFrom(drawing, perks, { length: 9 }), 'RRRRDL')
  const refusals = [[], ['ouroboros']].map((perks) => refusalInWaiting(coiled(perks), 'up'))
  expect(refusals).toEqual(['wall', undefined])
})
