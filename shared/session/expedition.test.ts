import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { explore } from '../../tests/support/rooms'
import { inScratchFolder } from '../../tests/support/scratch'
import { openPlayer } from '../../tests/support/stored-player'
import { en } from '../messages/en'
import { cleared, restored } from '../records/heal'
import { tablesOf } from '../records/tables'
import { createExpedition } from '../rules/expedition/choose'
import { offerFor } from '../rules/expedition/offer'
import { PERK_NAMES, PERKS } from '../rules/expedition/perks'
import { effectUntil } from '../rules/snake'
import { describeGameOver } from '../wording/game-over'

function setOut(fields: object = { seed: 5 }, game = drive()) {
  game.send('playExpedition', fields)
  return game
}

function lose(game) {
  while (!game.view.outcome) game.crash()
}

test('at an offer nothing but a choice moves the game, and the next room waits for a direction', () => {
  const game = setOut()
  explore(game)
  const { steps } = game.view
  game.steer('up', 'left')
  for (const type of ['togglePause', 'pause', 'rewind', 'hint', 'nextStage', 'race']) game.send(type)
  for (const index of [99, game.view.expedition!.offer!.length]) game.send('choose', { index })
  expect([game.view.steps, game.view.phase, game.model.deadline]).toEqual([steps, 'ready', undefined])
  game.send('choose', { index: 0 })
  game.send('choose', { index: 0 })
  expect(game.view).toMatchObject({ phase: 'ready', steps: steps + 1, expedition: { room: 2, offer: undefined } })
  game.send('turn', { by: 0, player: 0 })
  expect(game.view).toMatchObject({ phase: 'playing', steps: steps + 2 })
})

test('a key that comes too late for a crash does not start the room again', () => {
  const game = setOut()
  game.send('turn', { by: 0, player: 0 })
  while (game.view.snakes[0].alive) game.tick()
  game.steer('up', 'down')
  game.tick()
  expect(game.view).toMatchObject({ phase: 'ready', expedition: { hearts: 2 }, snakes: [{ alive: true }] })
  expect(game.model.deadline).toBeUndefined()
})

test.each([
  ['at an offer', (game) => explore(game)],
  ['after a purchase', (game) => (explore(game, 8), game.send('choose', { index: 2 }))],
  ['at a door', (game) => (explore(game), game.send('choose', { index: 1 }))],
  ['in a crash', (game) => (game.send('turn', { by: 0, player: 0 }), game.crash())],
])('it is the same after a kill, and after the shelf, %s', (_, reach) =>
  inScratchFolder(async (folder) => {
    const { game, save } = await openPlayer(folder)
    reach(setOut(undefined, game))
    await save()
    const { expedition, steps, id } = game.view
    const { game: again, folder: files } = await openPlayer(folder)
    expect(again.view).toMatchObject({ expedition, steps, id, phase: 'ready' })
    if (expedition!.hearts < 3) return files.allWritten()
    again.send('newGame')
    await again.load('continueGame')
    expect(again.view).toMatchObject({ expedition, steps, id, phase: 'ready' })
    await files.allWritten()
  }),
)

test('a kill while a crash is on show costs the heart, and opens at the room’s start', () =>
  inScratchFolder(async (folder) => {
    const { game, save } = await openPlayer(folder)
    setOut(undefined, game).send('turn', { by: 0, player: 0 })
    while (game.view.snakes[0].alive) game.tick()
    await save()
    expect((await openPlayer(folder)).game.view).toMatchObject({
      phase: 'ready',
      expedition: { hearts: 2 },
      snakes: [{ alive: true }],
    })
  }))

test('the autopilot waits at each choice, stays on and fast between rooms, and earns nothing', () => {
  const game = setOut({ seed: 3 })
  game.send('toggleAutopilot')
  game.send('toggleFastForward')
  for (let room = 1; room < 12; room++) {
    game.tick(Infinity)
    expect(game.view).toMatchObject({ autopilot: { isFast: true }, expedition: { room, offer: expect.any(Array) } })
    game.send('choose', { index: 0 })
  }
  game.tick(Infinity)
  expect(game.view).toMatchObject({ outcome: { type: 'won' }, assist: 'autopilot', endsInDialog: true })
  expect([game.records.ranksWon, tablesOf(game.records.entries).size, game.overs]).toEqual([0, 0, 1])
})

test('a win opens the next rank for good, and is in its rank’s top ten with its build', () =>
  inScratchFolder(async (folder) => {
    const { game, save } = await openPlayer(folder)
    setOut({ seed: 2 }, game)
    for (explore(game, 3); !game.view.outcome; explore(game)) {
      game.send('choose', { index: 2 })
      game.send('choose', { index: 0 })
    }
    const { expedition, snakes } = game.view
    expect(describeGameOver(game.model.viewGame(), en).detail).toContain('Rank 2 is open.')
    game.send('playAgain')
    expect(game.view).toMatchObject({ steps: 0, expedition: { rank: 1, perks: [] } })
    setOut({ seed: 5, rank: 2 }, game)
    explore(game)
    game.send('choose', { index: 0 })
    lose(game)
    await save()
    const { records } = (await openPlayer(folder)).game
    expect([...tablesOf(records.entries).values()]).toMatchObject([
      [
        {
          won: true,
          score: snakes[0].score,
          setup: { seed: 2, expedition: 1 },
          expedition: { room: 12, perks: expedition!.perks },
        },
      ],
      [{ won: false, meals: expect.any(Number), setup: { seed: 5, expedition: 2 }, expedition: { room: 2 } }],
    ])
    expect(expedition!.perks).not.toEqual([])
    expect([records.ranksWon, restored(records, cleared(records)).ranksWon, records.totals.wins]).toEqual([1, 1, 0])
  }))

test('a code sends a friend the same seed and rank, and leaves their own game on the shelf', async () => {
  const game = setOut({ seed: 77, rank: 3 })
  const { foods, stage } = game.view
  explore(game)
  await game.load('copyCode')
  const friend = drive({ seed: 1 })
  friend.eat()
  await friend.load('openCode', { text: game.clipboard })
  expect(friend.view).toMatchObject({
    mode: { type: 'expedition' },
    steps: 0,
    foods,
    stage,
    expedition: { seed: 77, rank: 3 },
  })
  expect(friend.view.shelf).toHaveLength(1)
  expect(game.clipboard.length).toBeLessThan(300)
})

test('its replay shows each offer with what was taken, and cannot be raced', async () => {
  const game = setOut()
  explore(game)
  const { steps } = game.view
  game.send('choose', { index: 1 })
  await game.load('watch')
  game.send('seek', { to: steps })
  game.send('choose', { index: 0 })
  expect(game.view).toMatchObject({ steps, replay: { choice: 1 }, mode: { of: 'expedition' } })
  await game.load('race')
  expect(game.told).toEqual([{ type: 'cannotBeRaced' }])
})

test('a new game cannot be given a rank', () => {
  const game = drive()
  game.send('newGame', { setup: { expedition: 1 } })
  expect([game.view.mode.type, game.session.player.setup.expedition]).toEqual(['free', undefined])
})

test('behind the calm door the shield takes the first crash, and later crashes end the run', () => {
  const game = setOut({ seed: 1 })
  for (let room = 1; room < 4; room++) {
    explore(game)
    game.send('choose', { index: 0 })
  }
  const board = game.session.current.run.game
  const { hearts } = board.expedition!
  game.send('turn', { by: 0, player: 0 })
  while (effectUntil(board.snakes[0], 'shield') === Infinity) game.tick()
  expect(board.expedition!.hearts).toBe(hearts)
  game.tick(400)
  expect(game.view.outcome?.type).toBe('lost')
})

test.each([10, 11])(
  'after room %i nothing is offered that could never act, nor a reroll that brings nothing',
  (room) => {
    for (let seed = 0; seed < 30; seed++) {
      const first = createExpedition(seed, 1).expedition!
      const perks = PERK_NAMES.filter((perk) => PERKS[perk].worksOnBosses).slice(2)
      const offer = offerFor({ ...first, room, perks })
      const late = room === 11 ? offer : offer.map((choice) => choice.type === 'door' && choice.reward)
      expect(late.filter((thing) => thing && thing.type === 'perk' && !PERKS[thing.perk].worksOnBosses)).toEqual([])
      expect(offer.some(({ type }) => type === 'reroll')).toBe(room === 10)
    }
  },
)
