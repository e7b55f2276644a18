import { expect, test } from 'vitest'
import { gameFrom } from '../../tests/support/boards'
import { finish } from '../../tests/support/recordings'
import { BREADTH_FIRST, cycling, moving, SERVED } from '../../tests/support/sample-bots'
import { testSandbox } from '../../tests/support/sandbox'
import { runFrom, startRun } from '../play/run'
import { playThrough } from '../play/timeline'
import { LAB_BOARDS } from './boards'
import { playGame, type Referee } from './play'

const CIRCLING = cycling('up', 'left', 'down', 'right')

const play = (run, sources: string[], referee?: Referee) =>
  playGame(
    run,
    sources.map((source) => ({ sandbox: testSandbox(), source })),
    referee,
  )

function runOn(drawing) {
  const game = gameFrom(drawing)
  return runFrom(game, { setup: game.setup, moves: game.snakes.map(() => ''), levels: [] })
}

test('a crash ends the game, and the bot’s `end` is the last turn', async () => {
  const source = `${cycling('right')}\nexport const end = (state) => console.log(state.turn)`
  const { ending, foods, turns, recording } = await play(runOn('aaA* .... ....'), [source])
  expect([ending, foods, recording.moves, recording.assist]).toEqual([
    { type: 'crashed', cause: 'wall' },
    1,
    ['RR'],
    'bot',
  ])
  expect(turns).toMatchObject([{ move: 'right' }, { move: 'right' }, { logs: ['2'] }])
})

test('a move into the neck goes straight on', async () => {
  expect((await play(runOn('aaA. .... ...*'), [cycling('left')])).recording.moves).toEqual(['RR'])
})

test('a game ends after twice the board’s cells in steps without a meal', async () => {
  const { ending, recording } = await play(runOn('...* aaA. ....'), [CIRCLING])
  expect([ending, recording.moves[0].length]).toEqual([{ type: 'starved' }, 24])
})

test('a game ends when its goal’s steps run out', async () => {
  const run = runOn('...* aaA. ....')
  run.game.goal = { type: 'foods', target: 1, steps: 3 }
  expect([(await play(run, [CIRCLING])).ending, run.game.steps]).toEqual([{ type: 'starved' }, 3])
})

test('a fault ends the game before its step', async () => {
  const source = moving('if (state.turn === 1) nope()', 'return { move: "up" }')
  const { ending, turns, recording } = await play(runOn('...* aaA. ....'), [source])
  expect(ending).toMatchObject({ type: 'fault', fault: { type: 'thrown', line: 2 } })
  expect([turns.length, recording.moves]).toEqual([2, ['U']])
})

test('a referee may end the game', async () => {
  const referee: Referee = ({ steps }) => (steps === 3 ? { type: 'passed' } : undefined)
  expect(await play(runOn('...* aaA. ....'), [CIRCLING], referee)).toMatchObject({
    ending: { type: 'passed' },
    recording: { moves: ['ULD'] },
  })
})

test.each([
  ['a rival with a fault goes straight on, and loses', CIRCLING, 'nope()', 'won'],
  ['two that crash together draw', cycling('right'), cycling('right'), 'drawn'],
  ['two that starve together draw', CIRCLING, CIRCLING, 'drawn'],
  ['the first to crash loses', cycling('right'), CIRCLING, 'crashed'],
])('%s', async (_, own, rival, type) => {
  expect((await play(runOn('....* aaA.. ..... bbB..'), [own, rival])).ending.type).toBe(type)
})

test('the earliest logs make way when there are too many', async () => {
  const source = CIRCLING.replace('return', 'console.log("x".repeat(90_000)); return')
  const { turns, detailsFrom } = await play(runOn('...* aaA. ....'), [source])
  expect(turns.findIndex(({ logs }) => logs.length > 0)).toBe(detailsFrom)
  expect([detailsFrom, turns[0].move]).toEqual([13, 'up'])
})

test('a seed decides the game of a bot that moves by chance', async () => {
  const movesOf = async (seed) => (await play(startRun({ ...LAB_BOARDS.wrap, seed }), [SERVED])).recording.moves
  expect(await movesOf(1)).toEqual(await movesOf(1))
  expect(await movesOf(1)).not.toEqual(await movesOf(2))
})

test('the recording of a duel plays without its bots', async () => {
  const run = startRun({ ...LAB_BOARDS.weak, seed: 1 })
  const { recording } = await play(run, [BREADTH_FIRST])
  expect(run.game.outcome?.type).toBe('round')
  expect(finish(playThrough(recording)).game).toEqual(run.game)
})
