import { expect, test } from 'vitest'
import { expectMoves } from '../../../tests/support/before-after'

const causeOf = ({ game }) => game.outcome?.cause

test('a shell lets a head in by its open side, and out by any', () => {
  expectMoves('RR', `aaA⊃..  .aaaA*`)
})

test.each(['⊂', '∪', '∩'])('%s is shut on the left', (shell) => {
  expect(causeOf(expectMoves('R', `aaA${shell}.  ...${shell}.`))).toBe('shell')
})

test('numbered foods are eaten in their order, and any other is solid', () => {
  expectMoves('RR', `aaA123  aaaaA3`)
  expect(causeOf(expectMoves('RR', `aaA132  ....32`))).toBe('order')
})

test('a mouse runs from a head at half its speed', () => {
  expectMoves('RRRR', `aaA...m....  ....aaA.m..`)
})

test('a mouse that is cornered is eaten', () => {
  expectMoves('RRRR', `aaA..m.  *..aaaA`)
})

test('a mouse that no head is near stays where it is', () => {
  expectMoves('RR', `aaA........m.  ..aaA......m.`)
})

test('a prickly food cannot be bitten', () => {
  expect(causeOf(expectMoves('R', `aaA&  ...&`))).toBe('burr')
})

test('a ring catches it, even one that closes at a corner', () => {
  const { game } = expectMoves(
    'U',
    `
    .....  *....
    .>>v.  ..aa.
    ..&v.  .A.a.
    .A<<.  .aaa.
    .....  .....`,
  )
  expect(game.snakes[0]).toMatchObject({ meals: 1, growth: 1 })
})

test('the second food in a ring is worth double', () => {
  const { events } = expectMoves(
    'U',
    `
    ......  *.....
    .>>>v.  ..aaa.
    ..&&v.  .A..a.
    .A<<<.  .aaaa.
    ......  ......`,
    { rules: 'wrap' },
  )
  expect(events.flatMap((event) => (event.type === 'ate' ? [event.points] : []))).toEqual([1, 2])
})

test('a wall is no part of a ring', () => {
  expectMoves(
    'U',
    `
    .....  .....
    ..#v<  ..#a.
    ..&v.  .A&a.
    .A<<.  .aaa.
    .....  .....`,
  )
})
