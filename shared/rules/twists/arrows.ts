import { DIRECTIONS, type Cell } from '../board'
import { chance } from '../chance'
import { addItem } from '../contents'
import { stepsFromNow, type Game } from '../game'
import { findCellAround, findFreeCell, hasRunway, obstacleSites, rotated } from '../sites'
import type { Twist } from './twist'

const CELLS_PER_FIRST_ARROW = 45
const MOST_FIRST_ARROWS = 60
/** Of an arrow that comes with a food, in steps for each cell of width and height. */
const LIFETIME = 4
/** The cells that are clear ahead of an arrow, so that there is time to turn again. */
const RUNWAY = 3

function placeArrow(
  game: Game,
  n: number,
  find: (fits: (cell: Cell) => boolean) => Cell | undefined,
  until?: number,
): void {
  const ways = rotated(DIRECTIONS, chance(game.setup.seed, 'pointing', n))
  const wayAt = (cell: Cell) => ways.find((way) => hasRunway(game, cell, way, RUNWAY))
  const isFair = obstacleSites(game)
  const cell = find((cell) => isFair(cell) && wayAt(cell) !== undefined)
  if (cell !== undefined) addItem(game, { kind: 'arrow', cell, way: wayAt(cell)!, until })
}

export const arrows: Twist = {
  hinders: true,
  onStart(game) {
    const count = Math.min(MOST_FIRST_ARROWS, game.grid.length / CELLS_PER_FIRST_ARROW)
    for (let n = 0; n < count; n++) placeArrow(game, -1 - n, (fits) => findFreeCell(game, 'arrows', n, fits))
  },
  onFood(game, food) {
    const find = (fits: (cell: Cell) => boolean) => findCellAround(game, 'arrows', food, [2, 3], fits)
    placeArrow(game, game.foodsServed, find, stepsFromNow(game, LIFETIME))
  },
}
