import { describe, expect, test } from 'vitest'
import { CAREFUL, choiceIn, playExpedition, playRoom } from '../../../tests/expeditions/play'
import { dice } from '../../../tests/support/dice'
import { expectSoundGame, isConnected } from '../../../tests/support/invariants'
import { finish } from '../../../tests/support/recordings'
import { go, roomFrom } from '../../../tests/support/rooms'
import { Explorer } from '../../pilots/explorer'
import { viewBoard } from '../../play/board-view'
import { LETTER_OF } from '../../play/recording'
import { chooseInRun, startExpedition } from '../../play/run'
import { playThrough, Timeline } from '../../play/timeline'
import { allItems } from '../game'
import { step } from '../step'
import { exclusionIn } from '../twists/exclusions'
import { canChoose, choose, createExpedition } from './choose'
import { awaitsRetry, expeditionSetup, fullLengthOf, HOME_POINTS, isBossRoom, RANKS, ROOMS } from './expedition'
import { offerFor } from './offer'
import { PERK_NAMES } from './perks'
import { createRoom } from './room'

const LANE = `
  ...........*
  >>A*****X...
  ............
  ............`

test('each food is worth more than the last, and the exit waits for the player', () => {
  const game = roomFrom(LANE)
  expect([...'RRRRR'].map((move) => go(game, move).snakes[0].score)).toEqual([10, 30, 60, 100, 150])
  expect(go(game, 'DRRU').expedition.offer).toBeUndefined()
  expect(go(game, 'L').expedition.offer).toBeDefined()
  expect(game.outcome).toBeUndefined()
})

test('a crash costs a heart, and the room starts again with what the snake brought; the last heart ends the run', () => {
  const game = roomFrom(LANE, [], { length: 20 })
  const start = viewBoard(game)
  for (const hearts of [2, 1]) {
    go(game, 'RRUU')
    expect([awaitsRetry(game), canChoose(game, 1), game.expedition.hearts]).toEqual([true, false, hearts])
    choose(game, 0)
    expect(viewBoard(game)).toMatchObject({
      foods: start.foods,
      snakes: start.snakes,
      expedition: { length: 20, hearts },
    })
  }
  expect(go(game, 'RRUU').outcome).toEqual({ type: 'lost', cause: 'wall' })
})

test('a ware is paid in tail, and the next room has the rest of the snake', () => {
  const game = go(roomFrom(LANE, [], { length: 14 }), 'RRRRRR')
  const index = game.expedition.offer.findIndex(({ type }) => type === 'perk')
  const { perk, price } = game.expedition.offer[index]
  choose(game, index)
  expect([fullLengthOf(game), game.expedition.perks]).toEqual([19 - price, [perk]])
  for (let last = () => game.expedition.offer.length - 1; canChoose(game, last());) choose(game, last())
  const length = fullLengthOf(game)
  expect(length).toBeGreaterThanOrEqual(3)
  choose(game, 0)
  expect(viewBoard(game)).toMatchObject({
    expedition: { room: 2, length },
    snakes: [{ score: 150, cells: { length: 3 } }],
  })
})

test('a room grows hostile once its exit is open, but brambles never cut it in two', () => {
  const game = createExpedition(3, 1)
  const pilot = new Explorer(game, Infinity)
  const seen = new Set<string>()
  while (game.snakes[0].alive) {
    step(game, [pilot.choose()])
    const kinds = allItems(game).map(({ kind }) => kind)
    if (game.expedition!.openedAt === undefined) expect(kinds.toSorted()).toEqual(['entrance', 'exit'])
    for (const sign of [...kinds, `level ${game.level}`]) seen.add(sign)
  }
  expect([...seen].slice(-5)).toEqual(['level 4', 'bramble', 'level 5', 'hazard', 'level 6'])
  expect(isConnected(game)).toBe(true)
})

test.each(RANKS)(
  'at rank %i every offer begins with a door, and no room starts with a crash, however long the snake',
  (rank) => {
    const { roll } = dice(rank)
    for (let seed = 0; seed < 12; seed++) {
      let expedition = createExpedition(seed, rank).expedition!
      for (let room = 2; room <= ROOMS; room++) {
        const perks = PERK_NAMES.filter(() => roll() < seed / 11)
        const offer = offerFor({ ...expedition, perks })
        const doors = offer.filter((choice) => choice.type === 'door')
        expect(offer.slice(0, doors.length)).toEqual(doors)
        expect([2, 3]).toContain(doors.length)
        const door = doors[Math.floor(roll() * doors.length)]
        const brought = { length: 3 + Math.floor(300 * roll()), score: 0, meals: 0, spent: 0 }
        expedition = { ...expedition, room, perks, brought, path: [...expedition.path, door] }
        const game = createRoom(expedition, 1000 * room, 0)
        expect([game.fight !== undefined, fullLengthOf(game)]).toEqual([isBossRoom(room), brought.length])
        expect(exclusionIn(game.setup.twists)).toBeUndefined()
        go(game, LETTER_OF[game.snakes[0].heading].repeat(3))
        expect(game.expedition!.hearts, `seed ${seed}, room ${room}`).toBe(expedition.hearts)
        if (!game.fight) expectSoundGame(game)
      }
    }
  },
)

test('each rank keeps the rules of those before it', () => {
  const hurt = (rank) => ({ ...createExpedition(1, rank).expedition!, hearts: 1 })
  expect(RANKS.map((rank) => offerFor(hurt(rank)).some(({ type }) => type === 'heart'))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ])
  const hasHeartDoor = (rank) =>
    Array.from({ length: 20 }, (_, seed) => offerFor({ ...hurt(rank), seed }))
      .flat()
      .some((choice) => choice.type === 'door' && choice.reward?.type === 'heart')
  expect([2, 3].map(hasHeartDoor)).toEqual([true, false])
  expect(RANKS.map((rank) => createExpedition(1, rank).goal.target)).toEqual([5, 9, 9, 9, 9])
  expect(RANKS.map((rank) => createExpedition(1, rank).expedition!.hearts)).toEqual([3, 3, 3, 3, 2])
  const heartsAfterBoss = (rank) => {
    const path = [{ type: 'door', world: 'shore', twists: [] }] as never
    const run = {
      ...startExpedition(expeditionSetup(1, rank)),
      game: createRoom({ ...hurt(rank), room: 4, path }, 0, 0),
    }
    playRoom(run, CAREFUL)
    return run.game.expedition!.hearts
  }
  expect([3, 4].map(heartsAfterBoss)).toEqual([3, 1])
})

describe('a whole run', () => {
  const run = playExpedition(3, 1, CAREFUL)

  test('goes through three worlds, and a finish adds the length brought home', () => {
    const { outcome, expedition, snakes } = run.game
    expect(outcome).toEqual({ type: 'won' })
    expect(new Set(expedition!.path.map(({ world }) => world)).size).toBe(3)
    const timeline = new Timeline(run)
    timeline.seek(run.game.steps - 1)
    expect(snakes[0].score - timeline.game.snakes[0].score).toBe(HOME_POINTS * fullLengthOf(run.game))
  })

  test('is its recording, choices and all, from any step', () => {
    expect(viewBoard(finish(playThrough(run.recording)).game)).toEqual(viewBoard(run.game))
    const [sought, walked] = [new Timeline(run), new Timeline(run)]
    sought.seek(Infinity)
    while (!walked.isAtEnd) {
      walked.advance()
      if (!walked.game.expedition!.offer) continue
      sought.seek(walked.game.steps)
      expect(viewBoard(sought.game)).toEqual(viewBoard(walked.game))
    }
  })

  test('is refused with a move for a choice, a choice for a move, or a ware that the snake cannot afford', () => {
    const first = startExpedition(expeditionSetup(2, 1))
    playRoom(first, { ...CAREFUL, greed: 0 })
    const [moves] = first.recording.moves
    const dear = first.game.expedition!.offer!.findIndex((_, index) => !canChoose(first.game, index))
    const flawed = [`${moves}U`, `${moves}9`, `${moves}${dear}`, `${moves.slice(0, -1)}0`]
    expect(flawed.map((all) => finish(playThrough({ ...first.recording, moves: [all] })).impossibleStep)).toEqual(
      flawed.map(({ length }) => length),
    )
    chooseInRun(first, choiceIn(first))
    expect(finish(playThrough(first.recording)).game.steps).toBe(moves.length + 1)
  })
})
