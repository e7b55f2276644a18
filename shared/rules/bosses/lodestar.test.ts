import { describe, expect, test } from 'vitest'
import { cellsOfKind, fightAfter, layBody, moveOnto, flawsOfRandomFights, wait } from '../../../tests/support/fights'
import { deadEndsOf } from '../../../tests/support/invariants'
import { cellAt, DIRECTIONS, neighbour, OPPOSITE } from '../board'
import { removeItem } from '../contents'
import { allItems, itemAt, Tile } from '../game'
import { forcedMoveAt } from '../movement'
import { cellsNearHeads } from '../sites'
import { step } from '../step'
import { lightOf } from '../twists'
import { isStunned } from './boss'
import { RING, type State } from './lodestar'
import { removeAll } from './moves'

const WORLDS = [0, 1, 2, 3, 4, 5]
const stateOf = (game): State => game.fight.state

/** The ring's cells in the order that a body lies on them. */
const LAP = [
  [6, 5],
  [7, 5],
  [8, 5],
  [9, 5],
  [10, 5],
  [10, 6],
  [10, 7],
  [10, 8],
  [10, 9],
  [9, 9],
  [8, 9],
  [7, 9],
  [6, 9],
  [6, 8],
  [6, 7],
  [6, 6],
].map(([x, y]) => cellAt({ width: 17 }, x, y))

function opened(world) {
  const game = fightAfter('lodestar', world)
  removeAll(game, 'key', 'shell', 'mark', 'burr')
  wait(game, 1)
  return game
}

function ring(game, cells = LAP) {
  layBody(game, cells)
  wait(game, 1)
}

describe('a hit on Lodestar', () => {
  test('needs every key to open her cage', () => {
    const game = fightAfter('lodestar')
    for (const key of cellsOfKind(game, 'key')) {
      expect(cellsOfKind(game, 'cage')).toHaveLength(RING.length)
      moveOnto(game, key)
    }
    expect([cellsOfKind(game, 'cage'), stateOf(game).prizes]).toEqual([[], []])
  })

  test.each(WORLDS)('in world %i is earned by covering the whole ring once the cage is open', (world) => {
    const game = opened(world)
    ring(game, LAP.slice(1))
    expect(game.fight.hits).toBe(world)
    ring(game)
    expect(game.fight.hits).toBe(world + 1)
  })

  test('is not earned again by staying on the ring, and nothing solid appears near the head', () => {
    const game = opened(0)
    ring(game)
    wait(game, 3)
    expect(game.fight.hits).toBe(1)
    expect(
      [...cellsOfKind(game, 'wall'), ...cellsOfKind(game, 'cage')].filter((cell) => cellsNearHeads(game).has(cell)),
    ).toEqual([])
  })
})

test('a lost life keeps what was won, and leaves a crate for each mark', () => {
  const game = fightAfter('lodestar', 2)
  const [won, ...left] = stateOf(game).prizes
  removeItem(game, itemAt(game, won, 'mark')!)
  wait(game, 1)
  while (game.fight.lives === 3 || isStunned(game.fight)) step(game, ['right'])
  expect(cellsOfKind(game, 'mark').sort()).toEqual(left.sort())
  layBody(game, [LAP[15], LAP[14]])
  wait(game, 9)
  expect(cellsOfKind(game, 'crate')).toHaveLength(left.length)
})

describe('Lodestar’s worlds', () => {
  test('each has only its own things, and only the Cavern is dark', () => {
    const games = WORLDS.map((world) => fightAfter('lodestar', world))
    const ownKinds = (game) =>
      [...new Set(allItems(game).map(({ kind }) => kind))]
        .filter((kind) => !['boss', 'cage', 'wall'].includes(kind))
        .sort()
    expect(games.map(ownKinds)).toEqual([
      ['key', 'poison'],
      ['arrow', 'portal', 'shell'],
      ['mark', 'pad'],
      ['ice', 'key'],
      ['beat', 'key', 'prowler'],
      ['burr'],
    ])
    expect(games.map((game) => lightOf(game) !== undefined)).toEqual([false, false, false, false, true, false])
  })

  test.each(WORLDS)('world %i has no dead end, with its cage shut or open', (world) => {
    expect([deadEndsOf(fightAfter('lodestar', world)), deadEndsOf(opened(world))]).toEqual([[], []])
  })

  test('the dark lifts with the Cavern’s jewel', () => {
    const game = opened(4)
    ring(game)
    expect(lightOf(game)).toBeUndefined()
  })

  test.each([1, 3])('in world %i no arrow or ice carries a head into a wall', (world) => {
    const game = opened(world)
    const isOpen = (cell) => cell !== undefined && game.grid[cell] < Tile.wall
    const traps = [...cellsOfKind(game, 'ice'), ...cellsOfKind(game, 'arrow')].filter((cell) =>
      DIRECTIONS.some(
        (way) =>
          isOpen(neighbour(game, cell, OPPOSITE[way])) &&
          !isOpen(neighbour(game, cell, forcedMoveAt(game, cell, way)!.way)),
      ),
    )
    expect(traps).toEqual([])
  })

  test('a food is worth more cells while the snake is too short for the ring', () => {
    const game = fightAfter('lodestar')
    moveOnto(game, game.foods[0])
    expect(game.snakes[0].growth).toBe(3)
  })

  test.each([
    [0, ['star']],
    [2, ['beam', 'star']],
  ])('in world %i she attacks with %j, and never on the ring', (world, looks) => {
    const game = opened(world)
    layBody(game, [LAP[15], LAP[14], LAP[13]])
    const hazards = Array.from({ length: 60 }, () => (wait(game, 1), allItems(game)))
      .flat()
      .filter((item) => item.kind === 'hazard')
    expect([...new Set(hazards.map(({ look }) => look))].sort()).toEqual(looks)
    expect(hazards.filter(({ cell }) => RING.includes(cell) || itemAt(game, cell, 'boss'))).toEqual([])
  })
})

test.each(WORLDS)('random play against Lodestar in world %i keeps the board sound', (world) => {
  expect(flawsOfRandomFights(() => fightAfter('lodestar', world))).toEqual([])
})
