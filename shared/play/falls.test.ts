import { expect, test } from 'vitest'
import { viewBoard, type PlayView } from './board-view'
import { createStageGame } from '../rules/create-game'
import type { Stage } from '../rules/stage-format/stage'
import { step } from '../rules/step'
import { delayOf, fallsBetween, heightAt } from './falls'

const STAGE = {
  name: '',
  rules: 'classic',
  pace: 'turns',
  level: 3,
  scenery: 'orchard',
  foodCount: 0,
  seed: 1,
  stars: [],
}

/** The falls of the last of so many steps to the right, on a board that is 8 wide. */
function fallsAfter(rows: string, steps: number, changes: Partial<PlayView> = {}) {
  const stage = { ...STAGE, rows: rows.split(' '), twists: ['gravity'], goal: { type: 'exit', target: 0 } }
  const game = createStageGame(stage as Stage)
  while (game.steps < steps - 1) step(game, ['right'])
  const from = viewBoard(game)
  const events = step(game, ['right'])
  const view: PlayView = { ...viewBoard(game), phase: 'paused', stepMs: 110, ...changes }
  const falls = fallsBetween(from, view)
  const delays = events.map((event) => `${event.type === 'sign' ? event.of : event.type} ${delayOf(event, falls)}`)
  return { falls, delays, head: falls.byCell.get(view.snakes[0].cells[0])! }
}

const LEDGE = '>>A....X #....... ........ ........ ........ ########'

test('a fall follows the move, gathers speed, and is heard as it lands', () => {
  const { head, delays } = fallsAfter(LEDGE, 1)
  expect(head).toEqual({ cells: 4, startMs: 110, endMs: 410 })
  expect([0, 110, 260, 410, 999].map((ms) => heightAt(head, ms))).toEqual([4, 4, 3, 0, 0])
  expect(delays).toEqual(['gravity 410'])
})

test.each([100, 200, 800])('in a replay, a move and its fall fit in a step of %i ms', (stepMs) => {
  const { falls, head } = fallsAfter(LEDGE, 1, { phase: 'playing', stepMs })
  expect(head.startMs).toBe(falls.moveMs)
  expect(head.endMs).toBeCloseTo(stepMs)
})

test('a step with no fall keeps all its time', () => {
  const { falls } = fallsAfter('>>A....X ########', 1, { phase: 'playing' })
  expect([falls.moveMs, falls.endMs]).toEqual([110, 110])
})

test('a hole and its gate stay until the crate lands, and what lay on the gate waits for that', () => {
  const { falls, head } = fallsAfter('>>A=...X #..L.... .###.... ........ ....x... ########', 1)
  expect(falls.sunk).toMatchObject([{ crate: { cell: 36, moved: { way: 'right' } }, fall: { cells: 4, endMs: 410 } }])
  expect(falls.lingering.map(({ item, untilMs }) => `${item.kind} ${untilMs}`)).toEqual(['mark 410', 'cage 410'])
  expect(head).toEqual({ cells: 1, startMs: 410, endMs: 560 })
})

test('a key is taken as the head passes it, and a win waits for the drop into the exit', () => {
  const { delays } = fallsAfter('>>A..... #..k.... ........ ........ ...X.... ########', 1)
  expect(delays).toEqual(['keys 260', 'gravity 410', 'won 410'])
})
