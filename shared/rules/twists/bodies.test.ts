import { expect, test } from 'vitest'
import { expectMoves } from '../../../tests/support/before-after'
import { draw, gameFrom, move } from '../../../tests/support/boards'
import { allItems, cloneGame } from '../game'
import { lightOf } from '.'
import { LEAST_LIGHT } from './dark'

test('with Moult a meal leaves the old skin, which is solid and crumbles in time', () => {
  const { game } = expectMoves(
    'RRR',
    `
    aaA*....  hhaaaA..
    ........  ........
    ........  *.......`,
    { twists: ['moult'] },
  )
  expect(move(cloneGame(game), 'DLLLLU').at(-1)).toMatchObject({ type: 'died', cause: 'husk' })
  expect(allItems(game).map(({ until }) => until)).toEqual([20, 20, 20])
})

test('with Reverse a meal swaps head and tail, and the snake rests before it goes on', () => {
  const { game } = expectMoves('R', `.....aaA*  *....Aaaa`, { twists: ['reverse'] })
  expect(game.snakes[0]).toMatchObject({ heading: 'left', rest: 4 })
  move(game, 'LLLLL')
  expect(draw(game)).toEqual(['*...Aaaa.'])
})

test('a tail with no room does not become the head', () => {
  expectMoves('R', `#aaA*...  #aaaA..*`, { twists: ['reverse'] })
})

test('a twin goes the opposite way, and both grow by a meal', () => {
  expectMoves(
    'RD',
    `
    aaA*..  .aaa..
    ......  ...A.*
    ......  ..B...
    ...Bbb  ..bbb.`,
    { twins: true },
  )
})

test('a twin’s crash ends the game', () => {
  const { game } = expectMoves(
    'R',
    `
    aaA..*  .....*
    ..#Bbb  ..#...`,
    { twins: true },
  )
  expect(game.outcome).toEqual({ type: 'lost', cause: 'wall' })
})

test('with Lace a body can be crossed on every second cell, and only there', () => {
  const crossing = (drawing) => move(gameFrom(drawing, { twists: ['lace'] }), 'UU').at(0)
  expect(crossing('....... >>>>>v. ..A<<<. *......')).toMatchObject({ type: 'sign', of: 'lace' })
  expect(crossing('....... >>>>>v. ...A<<. *......')).toMatchObject({ type: 'died', cause: 'self' })
})

test('an echo comes onto the tail’s tracks six steps later, and is solid', () => {
  const { game } = expectMoves(
    'RRRRRRRR',
    `
    aaA.........  ee,,,,,,aaA.
    ...........*  ...........*
    ............  ............`,
    { twists: ['echo'] },
  )
  expect(move(game, 'DLLLLU').at(-1)).toMatchObject({ type: 'died', cause: 'echo' })
})

test('with Trail the tail never moves, each cell scores, and covering them all wins', () => {
  const { game } = expectMoves(
    'RDLLL',
    `
    aaA.  aaaa
    ....  Aaaa`,
    { twists: ['trail'] },
  )
  expect([game.outcome, game.snakes[0].score]).toEqual([{ type: 'won' }, 8])
})

test('in the dark a meal lights the whole board, and the light then closes in', () => {
  const game = gameFrom(`aaA*${'.'.repeat(20)}`, { twists: ['dark'] })
  move(game, 'R')
  expect(lightOf(game)).toBeGreaterThan(24)
  move(game, 'R'.repeat(12))
  expect(lightOf(game)).toBe(LEAST_LIGHT)
})
