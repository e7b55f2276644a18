import { describe, expect, test } from 'vitest'
import { fightAfter, moveOnto, flawsOfRandomFights, wait } from '../../../tests/support/fights'
import { distance, ringAround } from '../board'
import { allItems } from '../game'
import { headOf } from '../snake'
import { lightOf } from '../twists'
import { LEAST_LIGHT } from '../twists/dark'
import type { State } from './murmur'

const stateOf = (game): State => game.fight.state
const kindsOn = (game) => new Set(allItems(game).map(({ kind }) => kind))
const looksOn = (game) => new Set(allItems(game).flatMap((item) => (item.kind === 'hazard' ? [item.look] : [])))
const fetchLantern = (game) => moveOnto(game, stateOf(game).lantern)
const reachHer = (game) => moveOnto(game, ringAround(game, stateOf(game).perch)[0])

describe('a hit on Murmur', () => {
  test('is earned by bringing the lantern to her roost, and leaves another lantern far away', () => {
    const game = fightAfter('murmur')
    fetchLantern(game)
    expect(stateOf(game).lantern).toBeUndefined()
    expect(distance(game, headOf(game.snakes[0]), stateOf(game).perch)).toBeGreaterThan(10)
    reachHer(game)
    expect(game.fight.hits).toBe(1)
    expect(distance(game, headOf(game.snakes[0]), stateOf(game).lantern!)).toBeGreaterThan(10)
  })

  test('is not earned without the lantern', () => {
    const game = fightAfter('murmur')
    reachHer(game)
    expect(game.fight.hits).toBe(0)
  })

  test('is not earned at a false echo', () => {
    const game = fightAfter('murmur', 3)
    fetchLantern(game)
    moveOnto(game, ringAround(game, stateOf(game).falseEchoes[0])[4])
    expect(game.fight.hits).toBe(3)
  })
})

test('the light closes in, and a meal brings it back', () => {
  const game = fightAfter('murmur')
  wait(game, 10)
  expect(lightOf(game)).toBe(LEAST_LIGHT)
  moveOnto(game, game.foods[0])
  expect(lightOf(game)).toBeGreaterThan(game.width)
})

describe('Murmur’s phases', () => {
  test('she screeches while the lantern lies there, and drops stalactites while she sings', () => {
    const [waiting, hunting] = [fightAfter('murmur'), fightAfter('murmur')]
    fetchLantern(hunting)
    for (const game of [waiting, hunting]) wait(game, 9)
    expect([looksOn(waiting), looksOn(hunting)]).toEqual([new Set(['screech']), new Set(['stalactite'])])
  })

  test.each([
    [0, false],
    [3, true],
  ])('after %i hits, false echoes with beetles: %s', (hits, hasThem) => {
    const game = fightAfter('murmur', hits)
    fetchLantern(game)
    expect([stateOf(game).falseEchoes.length > 0, kindsOn(game).has('prowler')]).toEqual([hasThem, hasThem])
  })

  test('in the third, the snake leaves an echo, and she slips away once', () => {
    const game = fightAfter('murmur', 6)
    fetchLantern(game)
    expect(kindsOn(game)).toContain('footprint')
    const { perch } = stateOf(game)
    reachHer(game)
    expect([game.fight.hits, stateOf(game).perch === perch]).toEqual([6, false])
    reachHer(game)
    expect(game.fight.hits).toBe(7)
  })
})

test.each([0, 3, 6])('random play against Murmur after %i hits keeps the board sound', (hits) => {
  expect(flawsOfRandomFights(() => fightAfter('murmur', hits))).toEqual([])
})
