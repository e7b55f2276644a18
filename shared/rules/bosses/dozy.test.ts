import { expect, test } from 'vitest'
import { cellsOfKind, fightAfter, putSnake, steer, wait, wander } from '../../../tests/support/fights'
import { cellAt } from '../board'
import { addItem } from '../contents'
import { itemAt, Tile } from '../game'
import { headOf } from '../snake'
import { HOARD, isUnderDozy, KEYS, type State } from './dozy'

const start = (hits = 0) => fightAfter<State>('dozy', hits)

function withFirstKey() {
  const game = start()
  putSnake(game, 9, 3, 'down')
  steer(game, 'D')
  return game
}

test('the key opens the next cage alone, and taking its treat is a hit that feeds the snake', () => {
  const game = withFirstKey()
  expect([game.fight.hits, HOARD.filter((cell) => game.grid[cell] !== Tile.solid)]).toEqual([0, [HOARD[0]]])
  putSnake(game, 13, 1, 'up')
  steer(game, 'U')
  expect([game.fight.hits, game.fight.state.keys, game.snakes[0].growth]).toEqual([1, KEYS[1], 5])
})

test('a cage that still lacks one of its keys costs a life, and is no hit', () => {
  const game = start(1)
  putSnake(game, 6, 3, 'down')
  steer(game, 'D')
  expect(game.fight.state.keys).toHaveLength(1)
  putSnake(game, 2, 12, 'down')
  steer(game, 'D')
  expect(game.fight).toMatchObject({ hits: 1, lives: 2 })
})

test('a key makes him peek at that side of the blanket, which catches a head that stays on it', () => {
  const [stays, flees] = [withFirstKey(), withFirstKey()]
  expect(stays.fight.state.attack).toMatchObject({ type: 'peek', way: 'up', since: 1 })
  steer(stays, 'LLLULL')
  steer(flees, 'LUUURR')
  expect([stays.fight.hurt?.crash.cause, flees.fight.lives]).toEqual(['attack', 3])
})

test('after a lost life the open cage is shut again, and its key is back', () => {
  const game = withFirstKey()
  steer(game, 'DDDDD')
  expect([game.fight.lives, game.fight.state.keys, game.grid[HOARD[0]]]).toEqual([2, KEYS[0], Tile.solid])
})

test('from the second phase he sneezes toadstools, onto the cells that he has marked', () => {
  const [first, second] = [start(), start(2)]
  wait(first, 100)
  wait(second, 12)
  const marked = cellsOfKind(second, 'hazard').sort()
  expect([cellsOfKind(first, 'poison'), cellsOfKind(second, 'poison'), marked.length]).toEqual([[], [], 6])
  wait(second, 6)
  expect(cellsOfKind(second, 'poison').sort()).toEqual(marked)
})

test('a bite of a toadstool rouses him', () => {
  const game = start(2)
  addItem(game, { kind: 'poison', cell: cellAt(game, 4, 2) })
  steer(game, 'R')
  expect(game.fight.state.attack?.since).toBe(1)
})

test('in the third phase he rolls at once off the last key, and the cages stay as they are', () => {
  const game = start(5)
  const key = cellAt(game, 9, 5)
  game.fight = { ...game.fight, state: { ...game.fight.state, keys: [key] } }
  wait(game, 6)
  expect(game.grid[key]).toBe(Tile.solid)
  wait(game, 1)
  expect([game.fight.state.bed, game.grid[key]]).toEqual([0, Tile.free])
  expect(HOARD.filter((cell) => game.grid[cell] === Tile.solid)).toEqual(HOARD.slice(5))
})

test('the last treat ends the fight with no attack left on the board', () => {
  const game = start(7)
  game.fight = { ...game.fight, state: { ...game.fight.state, keys: [cellAt(game, 4, 2)] } }
  steer(game, 'R')
  putSnake(game, 10, 1, 'up')
  steer(game, 'U')
  expect([game.outcome?.type, cellsOfKind(game, 'hazard')]).toEqual(['won', []])
})

test('in random fights, with short snakes and long, he never lies on the head, and no toadstool on a key', () => {
  for (let seed = 0; seed < 240; seed++) {
    const game = start(seed % 8)
    game.snakes[0].growth = seed % 3 ? 0 : 45
    const faults: string[] = []
    wander(game, seed, () => {
      if (isUnderDozy(game.fight.state, headOf(game.snakes[0]))) faults.push(`head at ${game.steps}`)
      if (game.fight.state.keys.some((key) => itemAt(game, key, 'poison'))) faults.push(`key at ${game.steps}`)
    })
    expect(faults, `seed ${seed}`).toEqual([])
  }
})
