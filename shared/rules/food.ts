import type { Cell } from './board'
import { drawFreeCell } from './free-cells'
import { setTile, Tile, type Game } from './game'

/** Names a free cell for the next food. Called only while there is one. */
export type FoodPlacer = (game: Game) => Cell

const placeByChance: FoodPlacer = (game) => drawFreeCell(game, 'food', game.foodsServed)

/** Tops the food up to the setup's count, as far as there is room. */
export function serveFood(game: Game, placeFood = placeByChance): void {
  while (game.foods.length < game.setup.foodCount && game.freeCells > 0) {
    const cell = placeFood(game)
    setTile(game, cell, Tile.food)
    game.foods.push(cell)
    game.foodsServed++
  }
}
