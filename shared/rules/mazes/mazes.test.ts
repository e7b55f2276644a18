import { describe, expect, test } from 'vitest'
import { deadEndsOf, isConnected } from '../../../tests/support/invariants'
import { neighbour } from '../board'
import { createGame } from '../create-game'
import { changeSetup, DEFAULT_SETUP } from '../setup'
import { isValidSetup } from '../valid-setup'
import { MAZE_NAMES, MAZES } from '.'
import { startsOf } from './maze'

// Under Classic's edges, since Wrap's only add ways.
describe.each(MAZE_NAMES)('%s', (maze) => {
  const { rows, medals } = MAZES[maze]
  const setup = changeSetup(DEFAULT_SETUP, { maze })
  const game = createGame(setup)

  test('is a rectangle that fixes the board’s size', () => {
    expect(rows.map((row) => row.length)).toEqual(Array(setup.height).fill(setup.width))
    expect([isValidSetup(setup), isValidSetup({ ...setup, width: setup.width + 1 })]).toEqual([true, false])
  })

  test('has every open cell within reach, with a second way back from each', () => {
    expect(isConnected(game)).toBe(true)
    expect(deadEndsOf(game)).toEqual([])
    expect([...game.grid.keys()].filter((cell) => !isConnected(game, cell))).toEqual([])
  })

  test('has four starts, each with three clear cells ahead', () => {
    const ahead = startsOf(rows).map(({ cells: [head], heading }) => {
      let cell: number | undefined = head
      return [1, 2, 3].map(() => rows.join('')[(cell = neighbour(game, cell!, heading))!]).join('')
    })
    expect(ahead).toEqual(['...', '...', '...', '...'])
  })

  test('has rising medals that fit in it, and room for portals', () => {
    expect(medals.bronze < medals.silver && medals.silver < medals.gold && medals.gold < game.openCells).toBe(true)
    for (let seed = 0; seed < 20; seed++)
      expect(createGame({ ...setup, seed, twists: ['portals'] }).items).toHaveLength(4)
  })
})
