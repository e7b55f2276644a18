import { DIRECTIONS, neighbour, type Cell, type Direction } from '../board'
import { chance } from '../chance'
import { addItem, removeItem } from '../contents'
import { isOpen, itemAt, type Game } from '../game'
import { hasRunway, obstacleSites, rotated } from '../sites'
import { headOf } from '../snake'
import type { Twist } from './twist'

/** Every so many foods, a shell has a second open side. */
const WIDER_EVERY = 3

/** Sides with room to line up, and a way on for the head that comes in by them. */
function usableSides(game: Game, cell: Cell): Direction[] {
  const exits = DIRECTIONS.filter((side) => hasRunway(game, cell, side, 1))
  return exits.length > 1 ? exits.filter((side) => hasRunway(game, cell, side, 2)) : []
}

export const shells: Twist = {
  hinders: true,
  foodSites(game) {
    const isFair = obstacleSites(game)
    return (cell) => isFair(cell) && usableSides(game, cell).length > 0
  },
  onFood(game, cell) {
    const sides = rotated(usableSides(game, cell), chance(game.setup.seed, 'shells', game.foodsServed))
    const open = sides.slice(0, game.foodsServed % WIDER_EVERY === 0 ? 2 : 1)
    if (open.length > 0) addItem(game, { kind: 'shell', cell, open })
  },
  afterMeal: (tick, eater) => tick.show('shells', headOf(eater)),
  /** A shell falls off if something comes to stand before all its open sides. */
  afterStep({ game }) {
    for (const cell of game.foods) {
      const shell = itemAt(game, cell, 'shell')
      if (shell?.open.every((side) => !isOpen(game.grid[neighbour(game, cell, side)!]))) removeItem(game, shell)
    }
  },
}
