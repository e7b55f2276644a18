import type { Cell } from './board'
import { addFood } from './contents'
import type { Game } from './game'
import { drawFreeCell, findFreeCell } from './sites'

/** Names a free cell for the next food. Called only while there is one. */
export type FoodPlacer = (game: Game) => Cell

/** Tops the food up to the game's count, as far as there is room. */
export function serveFood(game: Game, placeFood?: FoodPlacer): void {
  while (game.foods.length < game.foodCount && game.freeCells > 0) {
    const site = placeFood ? undefined : siteFor(game)
    const cell = placeFood?.(game) ?? site ?? drawFreeCell(game, 'food', game.foodsServed)
    addFood(game, cell)
    game.foodsServed++
    // If no cell suits every twist, the food is served without guards.
    if (site !== undefined) for (const twist of game.twists) twist.onFood?.(game, cell)
  }
}

function siteFor(game: Game): Cell | undefined {
  const { twists } = game
  if (!twists.some((twist) => twist.onFood || twist.foodSites)) return undefined
  const tests = twists.flatMap((twist) => twist.foodSites?.(game) ?? [])
  return findFreeCell(game, 'food', game.foodsServed, (cell) => tests.every((suits) => suits(cell)))
}
