import { DIRECTIONS, neighbour } from '../../board'
import { itemAt, Tile, type Game } from '../../game'
import { headOf } from '../../snake'
import type { Perk } from './perk'

/** True if the head is beside a wall, a bramble or a fatal edge. */
export const isHugging = (game: Game): boolean =>
  DIRECTIONS.some((way) => {
    const cell = neighbour(game, headOf(game.snakes[0]), way)
    return cell === undefined || game.grid[cell] === Tile.wall || itemAt(game, cell, 'bramble') !== undefined
  })

/** Time slows beside a wall. */
export const hugger: Perk = { price: 15, worksOnBosses: true, slowsBy: (game) => 2 * Number(isHugging(game)) }
