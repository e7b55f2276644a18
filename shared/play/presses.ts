// What a press would do to a lone snake.
import { afterPress, tryPress } from '../pilots/puzzles/press'
import { DIRECTIONS, neighbour, OPPOSITE, turnedBy, type Cell, type Direction } from '../rules/board'
import { cloneGame, isOpen, Tile, type DeathCause, type Game } from '../rules/game'
import { entryFrom, wouldCrash } from '../rules/movement'
import { cellsOf, headOf, isIntoNeck } from '../rules/snake'
import { step } from '../rules/step'
import { isImmortal } from '../rules/twists'

/** How far ahead a crash is told of, in steps. */
export const WARNING_STEPS = 4

export const isFatal = (game: Game, direction: Direction): boolean =>
  wouldCrash(game, 0, direction) && !isImmortal(game.setup)

/** The safe steps that are left in that direction, if they are fewer than `WARNING_STEPS`. */
export function stepsToCrashIn(game: Game, direction: Direction): number | undefined {
  if (game.outcome || !game.snakes[0].alive || isImmortal(game.setup)) return undefined
  let cell: Cell | undefined = headOf(game.snakes[0])
  for (let steps = 0; steps < WARNING_STEPS; steps++) {
    cell = entryFrom(game, cell, direction)
    if (cell === undefined) return steps
  }
  return undefined
}

function afterStep(game: Game, direction: Direction): Game {
  const after = cloneGame(game)
  step(after, [direction])
  return after
}

/** Why a puzzle refuses that step, if it does. On ice or an arrow there is only one way to go. */
export function refusalInPuzzle(game: Game, direction: Direction): DeathCause | 'carried' | undefined {
  const [snake] = game.snakes
  if (snake.carried && snake.carried.way !== direction) return 'carried'
  const after = isIntoNeck(snake, direction) ? 'self' : tryPress(game, direction)
  return typeof after === 'string' ? after : undefined
}

/** Where a refused step would have let the snake fall to, and by how many cells. */
export function fallAfter(
  game: Game,
  direction: Direction,
  cause: string,
): { cells: Cell[]; fell: number } | undefined {
  if (cause !== 'fall' && cause !== 'thorns') return undefined
  const [snake] = afterStep(game, direction).snakes
  return { cells: cellsOf(snake), fell: snake.fell }
}

/** A perk may make a way of what would be a crash, which only the step itself shows. */
function hurts(game: Game, direction: Direction): boolean {
  if (!isFatal(game, direction)) return false
  if (!game.expedition || isIntoNeck(game.snakes[0], direction)) return true
  const [{ alive, rest }] = afterStep(game, direction).snakes
  return !alive || rest > 0
}

/** A snake that waits refuses a step straight into something, unless there is no other. The game then ends as any does. */
export function refusalInWaiting(game: Game, direction: Direction): DeathCause | undefined {
  const [snake] = game.snakes
  if (!snake.carried && isIntoNeck(snake, direction)) return 'self'
  return hurts(game, direction) && !DIRECTIONS.every((way) => hurts(game, way)) ? 'wall' : undefined
}

const isShut = (game: Game, cell: Cell | undefined): boolean => cell === undefined || !isOpen(game.grid[cell])

const holdsSomething = (game: Game, cell: Cell | undefined): boolean =>
  cell !== undefined && (game.grid[cell] === Tile.food || game.items.has(cell))

/** True if a food or an item is the first thing that lies that way. */
function seesSomething(game: Game, from: Cell, way: Direction): boolean {
  let cell = neighbour(game, from, way)
  while (cell !== undefined && game.grid[cell] === Tile.free) cell = neighbour(game, cell, way)
  return holdsSomething(game, cell)
}

/**
 * The step that a held key takes, where one press is one step. It takes none where a turn is possible and worth a thought: where a side opens or is
 * about to close, in line with a food or an item, or just before one.
 */
export function wayToWalkOn(game: Game, held: Direction): Direction | undefined {
  const [snake] = game.snakes
  const way = snake.carried?.way ?? held
  if (way !== snake.facing || !afterPress(game, way)) return undefined
  const head = headOf(snake)
  const [behind, ahead] = [OPPOSITE[way], way].map((along) => neighbour(game, head, along))
  const isChoice = (side: Direction) =>
    afterPress(game, side) !== undefined &&
    (holdsSomething(game, ahead) ||
      seesSomething(game, head, side) ||
      [behind, ahead].some((cell) => cell === undefined || isShut(game, neighbour(game, cell, side))))
  return [-1, 1].some((quarters) => isChoice(turnedBy(way, quarters))) ? undefined : way
}
