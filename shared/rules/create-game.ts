import type { Cell } from './board'
import { fightRulesOf } from './bosses/fight'
import { contestRulesOf } from './contests'
import { serveFood, type FoodPlacer } from './food'
import { setTile, Tile, type Game } from './game'
import { goalOf } from './goals'
import { rivalStarts, startAt, type StartPlace } from './lanes'
import { startsOf, wallsOf, type MazeRows } from './mazes/maze'
import { RULE_SETS } from './rule-sets'
import { boardOf, hasSeveralSnakes, mazeOf, type Setup } from './setup'
import { createSnake, type Start } from './snake'
import { drawnSnakes, placeDrawnItems } from './stage-format/lay-out'
import { rivalRulesOf } from './stage-format/named-rivals'
import { rivalsOf, setupOf, type Stage } from './stage-format/stage'
import { twistsOf } from './twists'
import type { Twist } from './twists/twist'

interface Overrides {
  /** In place of today's text of the setup's maze. */
  maze?: MazeRows
  /** The setup must be that stage's. */
  stage?: Stage
  deal?: number
  lineUp?: StartPlace[]
  starts?: Start[]
  placeFood?: FoodPlacer
  /** For an expedition's room: the game so far, and rules that come after the twists and before a boss's. */
  room?: Pick<Game, 'expedition' | 'steps' | 'playMs'> & { rules: Twist[] }
}

function startsFor(setup: Setup, walls: readonly Cell[], { maze, stage, lineUp }: Overrides): Start[] {
  const board = boardOf(setup)
  const { starts, twins } = twistsOf(setup).find((twist) => twist.twins) ?? {}
  const drawn = stage
    ? drawnSnakes(stage.rows)
    : (lineUp?.map((place) => startAt(board, place, () => true, 0)!) ?? (maze && startsOf(maze)))
  const places = drawn ?? (hasSeveralSnakes(setup) ? rivalStarts(board) : [RULE_SETS[setup.rules].start(board)])
  const usual = places.slice(0, setup.players.length)
  const own = stage || !starts ? usual : starts(usual, board, walls)
  return own ? [...own, ...(twins?.(own, board) ?? [])] : usual
}

export function createGame(setup: Setup, overrides: Overrides = {}): Game {
  const { stage, maze = mazeOf(setup), room } = overrides
  const { expedition, rules = [], steps = 0, playMs = 0 } = room ?? {}
  const board = boardOf(setup)
  const area = board.width * board.height
  const mazeWalls = wallsOf(stage?.rows ?? maze ?? [])
  const starts = overrides.starts ?? startsFor(setup, mazeWalls, { ...overrides, maze })
  const rivalRules = stage ? rivalsOf(stage).map((name, index) => rivalRulesOf(name, index + 1)) : []
  const fightRules = stage?.goal.type === 'boss' ? fightRulesOf(stage.goal.boss) : []
  const twists = [...twistsOf(setup), ...rules, ...rivalRules, ...fightRules, ...contestRulesOf(setup)]
  const canCross = twists.find((twist) => twist.canCross)?.canCross
  // A body that can be crossed can pass a cell twice.
  const longest = canCross ? 2 * area : area
  const { startScore } = RULE_SETS[setup.rules]
  const game: Game = {
    ...board,
    setup,
    stage,
    deal: overrides.deal ?? 0,
    lineUp: overrides.lineUp,
    goal: stage?.goal ?? goalOf(setup),
    twists,
    items: new Map(),
    activeItems: [],
    nextExpiry: Infinity,
    grid: new Uint8Array(area),
    freeCells: area,
    openCells: area,
    mazeWalls,
    snakes: starts.map((start, index) => createSnake(start, start.seat ?? index, longest, startScore)),
    canCross,
    crossings: [],
    foods: [],
    foodCount: Math.max((stage ?? setup).foodCount, ...twists.map((twist) => twist.leastFoods ?? 0)),
    freshAt: steps,
    foodsServed: 0,
    meals: 0,
    crashes: 0,
    splits: [],
    fight: undefined,
    expedition,
    level: setup.level,
    slowestLevel: setup.level,
    steps,
    startedAt: steps,
    playMs,
    outcome: undefined,
  }
  for (const cell of game.mazeWalls) setTile(game, cell, Tile.wall)
  for (const cell of starts.flatMap((start) => start.cells)) setTile(game, cell, Tile.snake)
  if (stage) placeDrawnItems(game, stage)
  for (const twist of twists) twist.onStart?.(game)
  serveFood(game, overrides.placeFood)
  return game
}

export const createStageGame = (stage: Stage, level?: number): Game => createGame(setupOf(stage, level), { stage })
