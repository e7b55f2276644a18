import type { Cell } from './board'
import { chance, type Purpose } from './chance'
import { setTile, Tile, type Game } from './game'

/** Names a free cell for the next food. Called only while there is one. */
export type FoodPlacer = (game: Game) => Cell

/**
 * The first free candidate of draw `n`. The candidates do not depend on the board,
 * so two games on one seed agree wherever the cell is free in both.
 */
function drawFreeCell(game: Game, purpose: Purpose, n: number): Cell {
  for (let attempt = 0; ; attempt++) {
    const cell = Math.floor(chance(game.setup.seed, purpose, n, attempt) * game.grid.length)
    if (game.grid[cell] === Tile.free) return cell
  }
}

const placeByChance: FoodPlacer = (game) => drawFreeCell(game, 'food', game.foodsServed)

export function serveFood(game: Game, placeFood = placeByChance): void {
  while (game.foods.length < 1 && game.freeCells > 0) {
    const cell = placeFood(game)
    setTile(game, cell, Tile.food)
    game.foods.push(cell)
    game.foodsServed++
  }
}
