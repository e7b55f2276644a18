import { expect, test } from 'vitest'
import { expectMoves } from '../../../tests/support/before-after'

test('a peaceful snake waits at an edge', () => {
  const { game, events } = expectMoves(
    'RR',
    `
    .aaA  .aaA
    *...  *...`,
    { twists: ['peaceful'] },
  )
  expect([events, game.snakes[0].idle]).toEqual([[], 2])
})

test('it waits at a wall, and then goes on', () => {
  expectMoves(
    'RRD',
    `
    aaA#  .aa#
    *...  *.A.`,
    { twists: ['peaceful'] },
  )
})

test('it waits behind its own tail', () => {
  expectMoves(
    'UU',
    `
    .>v.  .aa.
    .A<*  .Aa*`,
    { twists: ['peaceful'] },
  )
})

test('it sheds its tail only until it has a way out', () => {
  expectMoves(
    'UUUUU',
    `
    A<.*  Aa.*
    >^..  .a..
    ^<..  ....`,
    { twists: ['peaceful'] },
  )
})

test('a portal counts as a way out', () => {
  expectMoves(
    'UU',
    `
    #####.  #####.
    aaA@#.  aaA@#.
    ###@.*  ###@.*`,
    { twists: ['peaceful'] },
  )
})
