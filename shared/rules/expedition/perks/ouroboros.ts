import { Tile } from '../../game'
import { landingOf } from '../../movement'
import { cellsOf, headOf } from '../../snake'
import { fullLengthOf } from '../expedition'
import { loseTail } from '../tail'
import type { Perk } from './perk'

/** A bite of its own body cuts the snake off there, and is no crash. */
export const ouroboros: Perk = {
  price: 26,
  worksOnBosses: true,
  onCrash(tick, snake) {
    const { game } = tick
    const cell = landingOf(game, headOf(snake), snake.facing)
    if (cell === undefined || game.grid[cell] !== Tile.snake) return undefined
    const length = fullLengthOf(game)
    loseTail(game, length - cellsOf(snake).indexOf(cell))
    tick.show('perk', cell)
    return fullLengthOf(game) < length ? 'spared' : undefined
  },
}
