import { expect, test } from 'vitest'
import { gameFrom } from '../../tests/support/boards'
import { moving } from '../../tests/support/sample-bots'
import { testSandbox } from '../../tests/support/sandbox'
import { ScriptPilot } from './script-pilot'

const game = gameFrom('....* aaA.. .....')
const pilotOf = (source, seat = 0) => new ScriptPilot(testSandbox(), source, seat)

test('a bot is loaded and started once, and keeps its variables between turns', async () => {
  const pilot = pilotOf(`
    let turns = 0
    console.log('load')
    export const start = () => console.log('start')
    export const end = () => console.log('end')
    ${moving('console.log(++turns)', 'return { move: "up" }')}`)
  const turns = [await pilot.turnIn(game), await pilot.turnIn(game), await pilot.end(game)]
  expect(turns.map(({ logs }) => logs)).toEqual([['load', 'start', '1'], ['2'], ['end']])
})

test('what was logged before a fault is kept', async () => {
  const turn = await pilotOf(moving('console.log("here")', 'nope()')).turnIn(game)
  expect(turn).toMatchObject({ logs: ['here'], fault: { type: 'thrown', line: 3 } })
})

test('marks are sorted by colour, and those that are no cell are left out', async () => {
  const marks = [
    { x: 0, y: 0 },
    { x: 1, y: 2, color: 'blue' },
    { x: 1, y: 2, color: 'red' },
    { x: 2, y: 2, color: 'plaid' },
    ...[{ x: 5, y: 0 }, { x: 0, y: -1 }, { x: 0.5, y: 0 }, null, 'here'],
  ]
  const turn = await pilotOf(moving(`return ${JSON.stringify({ move: 'up', marks })}`)).turnIn(game)
  expect(turn).toEqual({ move: 'up', logs: [], marks: { yellow: [10, 2], red: [1] } })
})

test('marks that are no list do not spoil a move', async () => {
  expect(await pilotOf(moving('return { move: "up", marks: 3 }')).turnIn(game)).toEqual({
    move: 'up',
    logs: [],
    marks: {},
  })
})

test('two seats with one bot draw different numbers', async () => {
  const duel = gameFrom('aaA.* ..... bbB..')
  const drawn = async (seat) => (await pilotOf(moving('console.log(Math.random())'), seat).turnIn(duel)).logs
  expect(await drawn(0)).toEqual(await drawn(0))
  expect(await drawn(0)).not.toEqual(await drawn(1))
})
