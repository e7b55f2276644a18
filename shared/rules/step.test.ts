import { describe, expect, test } from 'vitest'
import { draw, gameFrom, move, rowsOf } from '../../tests/support/boards'
import { createGame } from './create-game'
import { RULE_SETS } from './rule-sets'
import { DEFAULT_SETUP } from './setup'
import { cellsOf } from './snake'

describe('a step', () => {
  test.each([
    ['moves the head and frees the tail', 'classic', 'aaA. ...*', 'R', '.aaA ...*'],
    ['grows on food and serves another', 'classic', 'aaA* ....', 'R', 'aaaA ...*'],
    ['wraps rightwards', 'wrap', '.aaA ...*', 'R', 'A.aa ...*'],
    ['wraps leftwards', 'wrap', 'Aaa. ...*', 'L', 'aa.A ...*'],
    ['wraps upwards', 'wrap', 'aaA. .... ...*', 'U', '.aa. .... ..A*'],
    ['wraps downwards', 'wrap', '...* .... aaA.', 'D', '..A* .... .aa.'],
  ])('%s', (_, rules, before, moves, after) => {
    const game = gameFrom(before, { rules })
    move(game, moves)
    expect(draw(game)).toEqual(rowsOf(after))
    expect(game.outcome).toBeUndefined()
  })

  test.each([
    ['an edge', '.aaA ...*', 'R', 'wall'],
    ['its body', '>>v. .A<*', 'U', 'self'],
    ['the cell that its tail is about to leave', '.>v. .A<*', 'U', 'self'],
  ])('into %s is fatal, and leaves the snake whole', (_, before, moves, cause) => {
    const game = gameFrom(before)
    const cells = cellsOf(game.snakes[0])
    expect(move(game, moves)).toMatchObject([{ type: 'died', player: 0, cause }])
    expect(cellsOf(game.snakes[0])).toEqual(cells)
    expect(game.outcome).toEqual({ type: 'lost', cause })
  })

  test('onto the last free cell wins', () => {
    const game = gameFrom('>>v *A<')
    expect(move(game, 'L').map((event) => event.type)).toEqual(['ate', 'won'])
    expect(game.outcome).toEqual({ type: 'won' })
  })
})

test.each([
  [0, 200, 50],
  [49, 200, 1],
  [50, 200, 10],
  [300, 200, 10],
  [49, 472, 10],
  [0, 35, 285],
])('a Classic food after %i idle steps at %i ms is worth %i', (idle, stepMs, points) => {
  expect(RULE_SETS.classic.foodPoints(idle, stepMs)).toBe(points)
})

test('Classic starts facing up with no points, Wrap facing right with three', () => {
  expect(createGame(DEFAULT_SETUP).snakes).toMatchObject([{ facing: 'up', length: 10, score: 0 }])
  expect(createGame({ ...DEFAULT_SETUP, rules: 'wrap' }).snakes).toMatchObject([
    { facing: 'right', length: 3, score: 3 },
  ])
})

test('with several foods there are fewer near the end, and a full board still wins', () => {
  const game = gameFrom('aaA* .***', { foodCount: 5 })
  expect(game.foods).toHaveLength(5)
  move(game, 'RDLL')
  expect(game.foods).toHaveLength(1)
  move(game, 'L')
  expect(game.outcome).toEqual({ type: 'won' })
})

test('a maze’s wall is fatal, and need not be covered to win', () => {
  expect(move(gameFrom('aaA# ...*'), 'R')).toMatchObject([{ type: 'died', cause: 'wall' }])
  expect(move(gameFrom('aaA*#'), 'R').at(-1)).toEqual({ type: 'won', player: 0 })
})
