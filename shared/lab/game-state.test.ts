import { expect, test } from 'vitest'
import { gameFrom } from '../../tests/support/boards'
import { startRun } from '../play/run'
import { step } from '../rules/step'
import { isValidSetup } from '../rules/valid-setup'
import { LAB_BOARD_NAMES, LAB_BOARDS } from './boards'
import { cellOf, gameStateOf, hungerLimitOf, pointOf } from './game-state'

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }))

test('(0, 0) is at the bottom left, and all that is solid is a hazard', () => {
  const game = gameFrom(`
    #...*
    aaA..
    ~...=`)
  const { board, you, game: about } = gameStateOf(game, 0)
  expect(you).toMatchObject({ body: points([2, 1], [1, 1], [0, 1]), head: { x: 2, y: 1 }, length: 3, heading: 'right' })
  expect(board).toMatchObject({ width: 5, height: 3, food: points([4, 2]), hazards: points([0, 2], [4, 0]) })
  expect(board.items).toContainEqual({ kind: 'ice', x: 0, y: 0 })
  expect(about.ruleset).toMatchObject({ name: 'solo', settings: { hazardDamagePerTurn: 100 } })
  expect(cellOf(game, pointOf(game, 13))).toBe(13)
})

test.each([
  ['up', 2, 2],
  ['down', 2, 0],
  ['right', 3, 1],
] as const)('a move %s leads to (%i, %i)', (way, x, y) => {
  const game = gameFrom('....* aaA.. .....')
  step(game, [way])
  expect(gameStateOf(game, 0)).toMatchObject({ turn: 1, you: { head: { x, y } } })
})

test('each seat is its own `you`, and a crashed snake leaves `snakes`', () => {
  const game = gameFrom('aaA.* ..... bbB..')
  const [first, second] = [0, 1].map((seat) => gameStateOf(game, seat))
  expect(first.board.snakes).toEqual([first.you, second.you])
  expect(first.you.id).not.toBe(second.you.id)
  step(game, ['up', 'right'])
  const { board, you } = gameStateOf(game, 0)
  expect([board.snakes.map(({ id }) => id), you.id]).toEqual([[second.you.id], first.you.id])
})

test('health reaches 0 only at the limit of hunger', () => {
  const game = gameFrom('aaA.* ..... .....')
  const healths = [0, hungerLimitOf(game) - 1, hungerLimitOf(game)].map((idle) => {
    game.snakes[0].idle = idle
    return gameStateOf(game, 0).you.health
  })
  expect(healths).toEqual([100, 4, 0])
})

test('the state does not give the seed away', () => {
  expect(JSON.stringify(gameStateOf(startRun({ ...LAB_BOARDS.classic, seed: 987654 }).game, 0))).not.toContain('987654')
})

test.each(LAB_BOARD_NAMES)('the %s board is valid, and starts a bot with a neck beside its head', (name) => {
  expect(isValidSetup(LAB_BOARDS[name])).toBe(true)
  const { you, board, game } = gameStateOf(startRun(LAB_BOARDS[name]).game, 0)
  const [head, neck] = you.body
  expect(Math.abs(head.x - neck.x) + Math.abs(head.y - neck.y)).toBe(1)
  expect([board.wraps, game.ruleset.name === 'wrapped']).toEqual([name === 'wrap', name === 'wrap'])
})
