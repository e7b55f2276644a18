// What a bot is told: the state of Battlesnake's API, version 1, with a few fields of our own. (0, 0) is at the bottom left.
import { sightOf } from '../pilots/pilot'
import { cellAt, columnOf, rowOf, type Board, type Cell, type Direction } from '../rules/board'
import { allItems, Tile, type Game } from '../rules/game'
import type { Item } from '../rules/items'
import { cellsOf, type Snake } from '../rules/snake'

export interface Point {
  x: number
  y: number
}

interface SnakeState {
  id: string
  name: string
  /** From 100 after a meal down to 0, where the game ends. */
  health: number
  /** Head first. */
  body: Point[]
  head: Point
  length: number
  latency: string
  shout: string
  squad: string
  customizations: { color: string; head: string; tail: string }
  /** Ours: the way from its neck to its head. */
  heading: Direction
}

export interface GameState {
  game: {
    id: string
    ruleset: { name: 'solo' | 'standard' | 'wrapped'; version: string; settings: Record<string, number> }
    map: string
    timeout: number
    source: string
  }
  turn: number
  board: {
    width: number
    height: number
    food: Point[]
    /** Walls, and all else that is solid. */
    hazards: Point[]
    /** The living ones, `you` among them. */
    snakes: SnakeState[]
    /** Ours: leaving one edge comes in at the opposite one. */
    wraps: boolean
    /** Ours: what the twists have put on the board. */
    items: (Point & { kind: Item['kind'] })[]
  }
  you: SnakeState
}

export const pointOf = (board: Pick<Board, 'width' | 'height'>, cell: Cell): Point => ({
  x: columnOf(board, cell),
  y: board.height - 1 - rowOf(board, cell),
})

export const cellOf = (board: Pick<Board, 'width' | 'height'>, { x, y }: Point): Cell =>
  cellAt(board, x, board.height - 1 - y)

/** In the Lab, a game ends once a bot has gone so many steps without a meal. */
export const hungerLimitOf = ({ width, height }: Pick<Board, 'width' | 'height'>): number => 2 * width * height

function snakeStateOf(game: Game, snake: Snake, index: number): SnakeState {
  const body = cellsOf(snake).map((cell) => pointOf(game, cell))
  return {
    id: `snake-${index + 1}`,
    name: game.setup.seats.at(snake.seat)?.bot?.name ?? game.setup.players[snake.seat],
    health: Math.max(0, Math.ceil(100 * (1 - snake.idle / hungerLimitOf(game)))),
    body,
    head: body[0],
    length: body.length,
    latency: '0',
    shout: '',
    squad: '',
    customizations: { color: '#14a079', head: 'default', tail: 'default' },
    heading: snake.heading,
  }
}

/** Like any pilot, a bot is told neither the seed nor what lies in the dark. */
export function gameStateOf(game: Game, seat: number): GameState {
  const sight = sightOf(game)
  const { width, height, wraps } = game
  const snakes = game.snakes.map((snake, index) => snakeStateOf(game, snake, index))
  const hazards: Point[] = []
  sight.grid.forEach((tile, cell) => tile >= Tile.wall && hazards.push(pointOf(game, cell)))
  const name = wraps ? 'wrapped' : game.setup.players.length > 1 ? 'standard' : 'solo'
  const settings = { foodSpawnChance: 0, minimumFood: game.foodCount, hazardDamagePerTurn: 100 }
  return {
    game: {
      id: 'greedsnake',
      ruleset: { name, version: 'v1', settings },
      map: 'standard',
      timeout: 500,
      source: 'custom',
    },
    turn: game.steps,
    board: {
      width,
      height,
      food: sight.foods.map((cell) => pointOf(game, cell)),
      hazards,
      snakes: snakes.filter((_, index) => game.snakes[index].alive),
      wraps,
      items: allItems(sight).map(({ kind, cell }) => ({ kind, ...pointOf(game, cell) })),
    },
    you: snakes[seat],
  }
}
