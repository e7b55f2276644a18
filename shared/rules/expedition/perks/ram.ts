import { itemAt, setTile, Tile } from '../../game'
import { landingOf } from '../../movement'
import { headOf } from '../../snake'
import { fullLengthOf, LEAST_LENGTH } from '../expedition'
import { loseTail } from '../tail'
import { isCharging } from './charge'
import { clearBramble, type Perk } from './perk'

const CELLS_PER_BLOW = 3

/** The head breaks a wall or a bramble, for some tail. With Charge, a charging snake does it for nothing. */
export const ram: Perk = {
  price: 20,
  onCrash(tick, snake) {
    const { game } = tick
    const cell = landingOf(game, headOf(snake), snake.facing)
    const cost = isCharging(game) ? 0 : CELLS_PER_BLOW
    if (cell === undefined || fullLengthOf(game) - cost < LEAST_LENGTH) return undefined
    const bramble = itemAt(game, cell, 'bramble')
    if (bramble) clearBramble(tick, bramble)
    else if (game.grid[cell] === Tile.wall) {
      game.mazeWalls = game.mazeWalls.filter((wall) => wall !== cell)
      setTile(game, cell, Tile.free)
      tick.show('perk', cell)
    } else return undefined
    loseTail(game, cost)
    return 'spared'
  },
}
