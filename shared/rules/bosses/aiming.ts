// Aims attacks at the snake, in arenas so tight that it may have nowhere to go.
import { cellAt, columnOf, DIRECTIONS, distance, OFFSET, OPPOSITE, rowOf, type Cell, type Direction } from '../board'
import { chance } from '../chance'
import { Tile, type Game } from '../game'
import { entryFrom, forcedMoveAt } from '../movement'
import { WARNING_MOVES } from '../sites'
import { headOf } from '../snake'
import type { Tick } from '../tick'
import { blockAt, threaten } from './moves'

/** The moves that a snake makes before its player can answer a warning. */
const REACTION_MOVES = 2
/** A snake that is still moving so many steps after an attack has landed is clear of it. */
const CLEAR_AFTER = 2
/** In moves from the head. */
const FARTHEST_AIM = 8

export interface Attack {
  look: string
  /** In steps: from the warning to the landing, and for how long it is deadly. */
  warning: number
  lasts: number
}

/** Whether the snake has a way past those cells, whatever its first moves are. Its body counts as staying where it is. */
function canDodge(game: Game, cells: readonly Cell[], { warning }: Attack): boolean {
  function getsAway(path: Cell[], heading: Direction): boolean {
    if (path.length > warning + CLEAR_AFTER) return true
    const from = path.at(-1)!
    const forced = forcedMoveAt(game, from, heading)
    const moves = (forced ? [forced.way] : DIRECTIONS).flatMap((way) => {
      const cell = way === OPPOSITE[heading] ? undefined : entryFrom(game, from, way)
      return cell === undefined || path.includes(cell) ? [] : [{ cell, way }]
    })
    const isSafe = ({ cell, way }: (typeof moves)[0]) =>
      !(path.length >= warning && cells.includes(cell)) && getsAway([...path, cell], way)
    return path.length > REACTION_MOVES ? moves.some(isSafe) : moves.length > 0 && moves.every(isSafe)
  }
  const [snake] = game.snakes
  return getsAway([headOf(snake)], snake.heading)
}

/** Announces the attack only if it can be dodged, and tells whether it did. */
export function threatenFairly(tick: Tick, cells: readonly Cell[], attack: Attack): boolean {
  if (cells.length === 0 || !canDodge(tick.game, cells, attack)) return false
  threaten(tick, cells, attack.look, attack.warning, attack.lasts)
  return true
}

/** Up to `count` free cells that the snake could soon be on, mostly ahead of it, and well apart. */
export function cellsAhead(game: Game, count: number): Cell[] {
  const [snake] = game.snakes
  const head = headOf(snake)
  const { x, y } = OFFSET[snake.heading]
  const worthOf = (cell: Cell) =>
    x * (columnOf(game, cell) - columnOf(game, head)) +
    y * (rowOf(game, cell) - rowOf(game, head)) +
    6 * chance(game.setup.seed, 'aim', game.steps, cell)
  const candidates = [...game.grid.keys()]
    .filter((cell) => game.grid[cell] === Tile.free)
    .filter((cell) => distance(game, head, cell) > WARNING_MOVES && distance(game, head, cell) <= FARTHEST_AIM)
    .map((cell) => ({ cell, worth: worthOf(cell) }))
    .sort((a, b) => b.worth - a.worth)
  const chosen: Cell[] = []
  for (const { cell } of candidates)
    if (chosen.length < count && chosen.every((other) => distance(game, cell, other) > 2)) chosen.push(cell)
  return chosen
}

/** The whole row or column that the snake is travelling along. */
export function laneOfSnake(game: Game): Cell[] {
  const [snake] = game.snakes
  return OFFSET[snake.heading].y === 0
    ? blockAt(game, cellAt(game, 0, rowOf(game, headOf(snake))), game.width, 1)
    : blockAt(game, cellAt(game, columnOf(game, headOf(snake)), 0), 1, game.height)
}
