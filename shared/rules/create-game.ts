import { serveFood, type FoodPlacer } from './food'
import { setTile, Tile, type Game } from './game'
import { MODES } from './modes'
import { boardOf, type Setup } from './setup'
import { createSnake, type Start } from './snake'

interface Overrides {
  starts?: Start[]
  placeFood?: FoodPlacer
}

export function createGame(setup: Setup, overrides: Overrides = {}): Game {
  const mode = MODES[setup.rules]
  const board = boardOf(setup)
  const area = board.width * board.height
  const starts = overrides.starts ?? [mode.start(board)]
  const game: Game = {
    ...board,
    setup,
    grid: new Uint8Array(area),
    freeCells: area,
    snakes: starts.map((start) => createSnake(start, area, mode.startScore)),
    foods: [],
    foodsServed: 0,
    level: setup.level,
    slowestLevel: setup.level,
    steps: 0,
    playMs: 0,
    outcome: undefined,
  }
  for (const cell of starts.flatMap((start) => start.cells)) setTile(game, cell, Tile.snake)
  serveFood(game, overrides.placeFood)
  return game
}
