import { expect, test } from 'vitest'
import { proofOf, PROOFS } from '../../tests/stages/checks'
import { runAlong } from '../../tests/stages/planner'
import { drive } from '../../tests/support/driver'
import { serialise } from '../formats/format'
import { REPLAY_FORMAT } from '../formats/replay'
import { NO_RECORDS } from '../records/records'
import { JOURNEY_IDS, WORLDS } from '../stages/built-in'
import { BLANK_STAGE } from '../stages/editing'
import { openStages, openWorlds } from '../stages/open-stages'
import { starCount, withClear } from '../stages/progress'

function playing(id, options = {}) {
  const game = drive({}, options)
  game.send('playStage', { id })
  return game
}

const stars = (game, id) => starCount(game.session.player.progress[id])

test('a clear earns its stars, opens no dialog, enters no records, and leads on to the next', () => {
  const game = playing('1-1')
  game.follow(PROOFS['1-1'][0])
  expect(game.view).toMatchObject({ outcome: { type: 'won' }, stage: { name: 'Windfalls' } })
  expect([stars(game, '1-1'), game.session.current.endsInDialog, game.records]).toEqual([3, false, NO_RECORDS])
  game.send('nextStage')
  expect(game.view).toMatchObject({ phase: 'ready', trial: { id: '1-2' } })
})

test('after a failure one key has the snake moving in under a second, but not a turn that came too late', () => {
  const game = playing('1-1')
  game.crash()
  game.steer('down')
  expect(game.view.phase).toBe('over')
  game.now += 500
  game.steer('down')
  expect([game.view.steps, game.model.deadline]).toEqual([0, game.now + 600])
  game.tick()
  expect(game.view).toMatchObject({ phase: 'playing', steps: 1, shelf: [] })
})

test.each([
  ['1-5', 1],
  ['2-1', 3],
])('on %s, %i failures offer a slower speed, at which a clear earns one star', (id, failures) => {
  const game = playing(id)
  const { level } = game.view
  for (let failed = 0; failed < failures; failed++) {
    game.send('changeSpeed', { by: -1 })
    game.send('playAgain')
    expect(game.view.level).toBe(level)
    game.crash()
  }
  game.send('changeSpeed', { by: -1 })
  expect(game.view.level).toBe(Math.ceil(level / 2))
  game.follow(PROOFS[id][0])
  expect([game.view.outcome, stars(game, id)]).toEqual([{ type: 'won' }, 1])
})

test('a lost try in the Journey can be rewound, and then clears for one star', () => {
  const game = playing('1-1')
  const [moves] = PROOFS['1-1']
  game.follow(moves.slice(0, 30))
  game.send('pause')
  expect(game.view.rewind).toBe('no')
  game.crash()
  game.send('rewind')
  game.send('rewind')
  game.follow(moves.slice(game.view.steps))
  expect(game.session.player.progress['1-1']).toMatchObject({ met: [false, false], help: 'rewind' })
})

test('a clock runs out, and a rival gets there first', () => {
  const stage = { ...BLANK_STAGE, rules: 'wrap' as const, foodCount: 1 as const }
  const lost = (changes) => runAlong({ ...stage, ...changes }, 'R'.repeat(200)).game.outcome
  expect(lost({ goal: { type: 'foods', target: 9, steps: 20 } })).toEqual({ type: 'lost', cause: 'time' })
  expect(
    lost({ goal: { type: 'outEat', target: 2 }, rows: ['>A....', '######', '......', '>B.**.', '......', '######'] }),
  ).toEqual({ type: 'lost', cause: 'outEaten' })
})

test('the best try can be raced, until its stage is retuned; its stars stay even then', async () => {
  const game = playing('1-1')
  game.follow(PROOFS['1-1'][0])
  await game.load('race')
  expect(game.view).toMatchObject({ phase: 'ready', trial: { id: '1-1' }, ghost: { snake: expect.anything() } })

  game.session.update({ progress: { '1-1': { ...game.session.player.progress['1-1']!, edition: 'older' } } })
  await game.load('race')
  expect([game.told, stars(game, '1-1')]).toEqual([[{ type: 'nothingToRace' }], 3])
  const worse = { ...game.session.player.progress['1-1']!, edition: 'newer', met: [true, false] }
  expect(withClear(game.session.player.progress, '1-1', worse)['1-1']).toMatchObject({
    edition: 'older',
    others: [worse],
  })
})

test('a puzzle takes one step for a press, refuses a fatal one, and steps back as far as its start', () => {
  const game = playing('p-1')
  game.steer('up')
  expect(game.view).toMatchObject({ steps: 0, events: [{ type: 'bumped', cause: 'wall' }] })
  game.steer('right', 'down')
  expect([game.view.steps, game.view.isStuck, game.model.deadline]).toEqual([2, true, undefined])
  for (const steps of [1, 0, 0]) expect((game.send('rewind'), game.view.steps)).toBe(steps)
  game.follow(PROOFS['p-1'][0])
  expect(stars(game, 'p-1')).toBe(3)
})

test('a slide that would end in a crash is refused at the shore', () => {
  const game = playing('p-2')
  game.follow('RRRDD')
  game.steer('up')
  game.follow('LLL')
  game.steer('left')
  expect(game.view).toMatchObject({
    steps: 8,
    events: expect.arrayContaining([{ type: 'bumped', direction: 'left', cause: 'ice' }]),
  })
})

test('on ice a turn is refused, and no step is taken for it', () => {
  const game = playing('p-2')
  game.follow('R')
  game.steer('down')
  expect(game.view).toMatchObject({
    steps: 1,
    events: expect.arrayContaining([{ type: 'bumped', direction: 'down', cause: 'carried' }]),
  })
})

test('a whole slide follows one press, waits for no key that is pressed meanwhile, and is taken back as one', () => {
  const game = playing('p-2')
  const press = (direction) => game.send('steer', { direction, player: 0, isWhole: true })
  const isCarried = () => game.session.current.run.game.snakes[0].carried !== undefined
  press('right')
  expect([game.view.steps, isCarried()]).toEqual([1, true])
  game.tick(20)
  const { steps } = game.view
  expect([steps > 1, isCarried(), game.model.deadline]).toEqual([true, false, undefined])
  game.send('rewind', { isWhole: true })
  expect(game.view.steps).toBe(0)
  press('right')
  press('down')
  expect(game.session.current.run.recording.moves[0]).toBe(`${'R'.repeat(steps)}D`)
})

test('a puzzle that was shelved, taken back to its start and then solved in fewer steps, earns its stars', async () => {
  const game = playing('p-3')
  const [moves] = PROOFS['p-3']
  while (game.view.steps <= moves.length) game.steer('down', 'left', 'up', 'right')
  game.send('race')
  expect(game.told).toEqual([{ type: 'cannotBeRaced' }])
  game.send('newGame')
  await game.load('continueGame')
  while (game.view.steps > 0) game.send('rewind')
  game.follow(moves)
  expect(stars(game, 'p-3')).toBe(3)
})

test('a hint says how far back the puzzle was solvable, then the next move, and the clear is marked', async () => {
  const game = playing('p-1')
  game.follow('RD')
  await game.load('hint')
  expect(game.view.hint).toEqual({ steps: 1, way: 'right' })
  game.send('rewind')
  while (!game.view.outcome) {
    await game.load('hint')
    game.steer(game.view.hint!.way)
  }
  expect(game.session.player.progress['p-1']).toMatchObject({ steps: 20, help: 'hint', met: [false, true] })
})

test('a replay of a stage can be raced, and that puts nothing in the records either', async () => {
  const game = drive()
  await game.load('openDropped', { name: 'a.snake', content: serialise(REPLAY_FORMAT, proofOf('1-8')) })
  await game.load('race')
  game.follow(PROOFS['1-8'][0])
  expect([stars(game, '1-8'), game.records]).toEqual([3, NO_RECORDS])
})

test('stars open every world that they are enough for, and nothing that is open closes again', () => {
  const clear = { id: 'try', edition: '', met: [true, true], steps: 1, meals: 1 }
  let [progress, before] = [{}, [] as string[]]
  for (const [count, id] of JOURNEY_IDS.entries()) {
    const open = openStages(progress)
    expect(open).toEqual(expect.arrayContaining(before))
    expect(openWorlds(progress)).toEqual(expect.arrayContaining(WORLDS.filter(({ stars }) => stars <= 3 * count)))
    ;[progress, before] = [{ ...progress, [id]: clear }, open]
  }
})

test('a win that equals the best takes its place, and so replaces a lost replay, but is no new best', async () => {
  const game = playing('1-1')
  game.follow(PROOFS['1-1'][0])
  expect(game.view.isNewBest).toBe(true)
  game.replays.clear()
  game.send('playAgain')
  game.follow(PROOFS['1-1'][0])
  expect(game.view.isNewBest).toBe(false)
  await game.load('race')
  expect([game.view.ghost, game.told]).toEqual([expect.anything(), []])
})

test('a puzzle that is taken back to its start is still one game in the trophy room', () => {
  const game = drive()
  game.send('playStage', { id: 'p-1' })
  for (let times = 0; times < 3; times++) {
    game.follow(PROOFS['p-1'][0][0])
    game.send('rewind')
  }
  game.send('pause')
  expect(game.session.player.trophies.tallies.puzzles).toMatchObject({ games: 1 })
})
