import { serveFood, type FoodPlacer } from './food'
import { setTile, Tile, type Game } from './game'
import { goalOf } from './goals'
import { MAZES } from './mazes'
import { startsOf, wallsOf, type MazeRows } from './mazes/maze'
import { rivalStarts } from './rivals'
import { RULE_SETS } from './rule-sets'
import { boardOf, isMatch, type Setup } from './setup'
import { createSnake, type Start } from './snake'
import { twistsOf } from './twists'

interface Overrides {
  /** In place of today's text of the setup's maze. */
  maze?: MazeRows
  deal?: number
  starts?: Start[]
  placeFood?: FoodPlacer
}

export const mazeOf = ({ maze }: Setup): MazeRows | undefined => (maze ? MAZES[maze].rows : undefined)

export function createGame(setup: Setup, overrides: Overrides = {}): Game {
  const ruleSet = RULE_SETS[setup.rules]
  const board = boardOf(setup)
  const area = board.width * board.height
  const maze = overrides.maze ?? mazeOf(setup)
  const places = maze ? startsOf(maze) : isMatch(setup) ? rivalStarts(board) : [ruleSet.start(board)]
  const starts = overrides.starts ?? places.slice(0, setup.players.length)
  const game: Game = {
    ...board,
    setup,
    deal: overrides.deal ?? 0,
    goal: goalOf(setup),
    items: new Map(),
    nextExpiry: Infinity,
    grid: new Uint8Array(area),
    freeCells: area,
    openCells: area,
    mazeWalls: maze ? wallsOf(maze) : [],
    snakes: starts.map((start, index) => createSnake(start, start.seat ?? index, area, ruleSet.startScore)),
    foods: [],
    foodsServed: 0,
    meals: 0,
    level: setup.level,
    slowestLevel: setup.level,
    steps: 0,
    playMs: 0,
    outcome: undefined,
  }
  for (const cell of game.mazeWalls) setTile(game, cell, Tile.wall)
  for (const cell of starts.flatMap((start) => start.cells)) setTile(game, cell, Tile.snake)
  for (const twist of twistsOf(setup)) twist.onStart?.(game)
  serveFood(game, overrides.placeFood)
  return game
}
