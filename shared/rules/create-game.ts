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
  const twists = twistsOf(setup)
  const mazeWalls = maze ? wallsOf(maze) : []
  const usual = places.slice(0, setup.players.length)
  const starts = overrides.starts ?? twists.find((twist) => twist.starts)?.starts?.(usual, board, mazeWalls) ?? usual
  const hasHoles = twists.some((twist) => twist.hasHoles)
  // A body with holes can pass a cell twice.
  const longest = hasHoles ? 2 * area : area
  const game: Game = {
    ...board,
    setup,
    deal: overrides.deal ?? 0,
    goal: goalOf(setup),
    twists,
    items: new Map(),
    restless: [],
    nextExpiry: Infinity,
    grid: new Uint8Array(area),
    freeCells: area,
    openCells: area,
    mazeWalls,
    snakes: starts.map((start, index) => createSnake(start, start.seat ?? index, longest, ruleSet.startScore)),
    hasHoles,
    crossings: [],
    foods: [],
    foodCount: setup.foodCount,
    freshAt: 0,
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
  for (const twist of twists) twist.onStart?.(game)
  serveFood(game, overrides.placeFood)
  return game
}
