import { expect, test } from 'vitest'
import { cellsOfKind, fightAfter, putSnake, steer, wait, wander } from '../../../tests/support/fights'
import { cellAt, distance } from '../board'
import { headOf } from '../snake'
import { pearlOf, sideOf, type State } from './barnacle'

/** His opening faces down at first, with the pearl at (8, 10). */
const start = (hits = 0) => fightAfter<State>('barnacle', hits)

test('ramming the pearl from its open side is a hit, after which he shuts and turns to another side', () => {
  const game = start()
  putSnake(game, 8, 11, 'up')
  steer(game, 'U')
  expect([game.fight.hits, game.fight.state.isOpen, cellsOfKind(game, 'shell')]).toEqual([1, false, []])
  expect(sideOf(game.fight.state)).not.toBe('down')
  steer(game, 'L')
  expect(game.fight).toMatchObject({ hits: 1, lives: 3 })
})

test.each([
  [0, 3],
  [50, 49],
])('a snake with %i cells to grow has %i after a pearl', (before, after) => {
  const game = start()
  putSnake(game, 8, 11, 'up')
  game.snakes[0].growth = before
  steer(game, 'U')
  expect(game.snakes[0].growth).toBe(after)
})

test('the pearl from the side costs a life', () => {
  const game = start()
  putSnake(game, 7, 10, 'right')
  steer(game, 'R')
  expect(game.fight).toMatchObject({ hits: 0, lives: 2, hurt: { crash: { cause: 'shell' } } })
})

test('the opening squirts a jet and moves on clockwise', () => {
  const game = start()
  wait(game, 25)
  expect(game.fight.state.attacks).toContainEqual(expect.objectContaining({ type: 'jet', way: 'down', lands: 32 }))
  wait(game, 12)
  expect(cellsOfKind(game, 'shell')).toEqual([cellAt(game, 5, 7)])
})

test('it does not open close to the head, and opens once the head has gone', () => {
  const game = start()
  putSnake(game, 3, 7, 'right')
  wait(game, 40)
  expect(game.fight.state.isOpen).toBe(false)
  putSnake(game, 1, 1, 'right')
  wait(game, 1)
  expect(game.fight.state.isOpen).toBe(true)
})

test('a wave runs along the head’s row, and catches a snake that keeps to it', () => {
  const [keeps, leaves] = [start(), start()]
  for (const game of [keeps, leaves]) wait(game, 7)
  steer(keeps, 'RRRRRRR')
  steer(leaves, 'RRDRRRR')
  expect([keeps.fight.hurt?.crash.cause, leaves.fight.lives]).toEqual(['attack', 3])
})

test('in the second phase a current sweeps a straight run aside, and its gap lets a snake in', () => {
  const [straight, round] = [start(4), start(4)]
  putSnake(straight, 8, 13, 'up')
  steer(straight, 'UUU')
  expect([straight.fight.hits, headOf(straight.snakes[0])]).toEqual([4, cellAt(straight, 6, 12)])
  putSnake(round, 10, 13, 'up')
  steer(round, 'UULLU')
  expect(round.fight.hits).toBe(5)
})

test('in the third phase only the far whirlpool, entered the right way, leads to the pearl', () => {
  const [right, wrong] = [start(8), start(8)]
  expect(right.fight.state.whirlpool).toBe(cellAt(right, 14, 12))
  putSnake(right, 14, 13, 'up')
  steer(right, 'U')
  putSnake(wrong, 15, 12, 'left')
  steer(wrong, 'L')
  expect([right.fight.hits, right.snakes[0].rest]).toEqual([9, 3])
  expect(wrong.fight).toMatchObject({ hits: 8, lives: 3 })
})

test('whirlpools stay for as long as the body passes through them, however it grows meanwhile', () => {
  const game = start(8)
  putSnake(game, 14, 13, 'up')
  steer(game, 'U')
  wait(game, 12)
  expect(cellsOfKind(game, 'portal')).toHaveLength(2)
  putSnake(game, 1, 1, 'right')
  wait(game, 1)
  expect(cellsOfKind(game, 'portal')).toEqual([])
})

test('in random fights, with short snakes and long, the pearl never appears near the head, and food never under anything', () => {
  for (let seed = 0; seed < 240; seed++) {
    const game = start(seed % 12)
    game.snakes[0].growth = seed % 5 ? 0 : 45
    const faults: string[] = []
    let wasOpen = true
    wander(game, seed, () => {
      const { state } = game.fight
      if (state.isOpen && !wasOpen && distance(game, pearlOf(state), headOf(game.snakes[0])) <= 3)
        faults.push(`pearl at ${game.steps}`)
      if (game.foods.some((cell) => game.items.get(cell)?.some(({ kind }) => kind !== 'hazard')))
        faults.push(`food at ${game.steps}`)
      wasOpen = state.isOpen
    })
    expect(faults, `seed ${seed}`).toEqual([])
  }
})
