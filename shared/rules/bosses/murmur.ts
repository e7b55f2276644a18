// Murmur puts out the lights of her cave. Fetch the lantern, and she hides and sings: follow the rings of her song, and reach her
// with the light. While the lantern lies unfetched she screeches down a lane, and while she sings stalactites fall.
// Second phase: false echoes sing too, and each hides a beetle.
// Third phase: the snake's own echo follows it, and once in each hunt she slips away to another roost.
import { cellAt, distance, neighbour, ringAround, wayBetween, type Cell, type Direction } from '../board'
import { chance } from '../chance'
import { Tile, type Game } from '../game'
import { patrolFrom } from '../items/prowler'
import { headOf, tailOf } from '../snake'
import type { Tick } from '../tick'
import { LEAST_LIGHT } from '../twists/dark'
import type { Boss, Fight } from './boss'
import { cellsAhead, laneOfSnake, threatenFairly, type Attack } from './aiming'
import { closingLight } from './closing-light'
import { landHit, removeAll } from './moves'

export interface State {
  /** Where the lantern lies. Unset while the snake carries it, which is when she hides and sings. */
  lantern?: Cell
  /** Where she is, where she was before, and the step at which she left there. She is in the air, and in nobody's way. */
  perch: Cell
  left: { cell: Cell; at: number }
  falseEchoes: Cell[]
  /** She has yet to slip away in this hunt. */
  isWary: boolean
  /** The first step at which she may attack again. */
  attacksAt: number
}

const ARENA = `
  #....#.....#....#
  .....#..#..#.....
  ........#........
  ....##.###.##....
  ..####.....####..
  #...#.......#...#
  ..#...#...#...#..
  ..###.#...#.###..
  ..#...#...#...#..
  #...#>>A....#...#
  ..####.....####..
  ....##.###.##....
  ........#........
  .....#..#..#.....
  #....#.....#....#
`
const HALL = { width: 17 }
const MIDDLE = cellAt(HALL, 8, 6)
/** Each has floor all round it, for a beetle to walk. */
const ROOSTS = [cellAt(HALL, 2, 2), cellAt(HALL, 14, 2), cellAt(HALL, 2, 12), cellAt(HALL, 14, 12), MIDDLE]
/** Off the ways that a snake takes by itself, so that it fetches a lantern only on purpose. */
const LANTERN_SITES = [0, 16].flatMap((x) => [3, 11].map((y) => cellAt(HALL, x, y)))
/** Once round a roost, from the cell above it. */
const BEETLE_ROUND: Direction[] = ['right', 'down', 'down', 'left', 'left', 'up', 'up', 'right']

const SCREECH: Attack = { look: 'screech', warning: 6, lasts: 3 }
const STALACTITES: Attack = { look: 'stalactite', warning: 5, lasts: 7 }
/** The cells that she takes up at the end of a lane. */
const HER_LENGTH = 3
const FIRST_ATTACK_AFTER = 8
/** By phase. */
const STEPS_BETWEEN_ATTACKS = [14, 12, 11]
const STALACTITE_COUNT = [3, 4, 4]

/** The steps for which a hit holds the snake still, while she is seen. */
export const DAZZLED_FOR = 5
const GROWTH_PER_HIT = 2
/** She slips away from a head that is so many moves off. */
const WARY_WITHIN = 4
/** In cells from the head. */
const LANTERN_LIGHT = 4.6
/** In steps: how far the snake's echo is behind its tail, and how long it is. */
const ECHO = { gap: 4, length: 8 }

const fightOf = (game: Game) => game.fight as Fight<State>

/** One of the two that are farthest from the head. */
function farOneOf(game: Game, cells: readonly Cell[], hits: number): Cell {
  const head = headOf(game.snakes[0])
  const farthest = cells.toSorted((a, b) => distance(game, head, b) - distance(game, head, a))
  return farthest[Math.floor(2 * chance(game.setup.seed, 'far', hits, cells.length))]
}

function dropLantern(game: Game, hits: number, from: Cell, now: number): State {
  return {
    lantern: farOneOf(game, LANTERN_SITES, hits),
    perch: MIDDLE,
    left: { cell: from, at: now },
    falseEchoes: [],
    isWary: false,
    attacksAt: now + FIRST_ATTACK_AFTER,
  }
}

/** She takes a far roost. From the second phase on, false echoes take the others that the snake is not at. */
function hide(tick: Tick, { state, hits, phase }: Fight<State>, isWary: boolean): State {
  const { game } = tick
  const perch = farOneOf(game, ROOSTS, hits)
  const isClear = (roost: Cell) => !ringAround(game, roost).some((cell) => tick.isNearHead(cell!))
  const falseEchoes = phase === 0 ? [] : ROOSTS.filter((roost) => roost !== perch && isClear(roost))
  removeAll(game, 'prowler', 'beat')
  for (const roost of falseEchoes) {
    const start = neighbour(game, roost, 'up')!
    if (game.grid[start] === Tile.free) for (const item of patrolFrom(game, start, BEETLE_ROUND)) tick.add(item)
  }
  return { perch, left: { cell: state.perch, at: game.steps }, falseEchoes, isWary, attacksAt: state.attacksAt }
}

/** From the far end of the row or column that the snake is travelling along. Returns that end, unless she holds back. */
function screech(tick: Tick): Cell | undefined {
  const cells = laneOfSnake(tick.game)
  const lane = cells.indexOf(headOf(tick.game.snakes[0])) < cells.length / 2 ? cells.toReversed() : cells
  return threatenFairly(tick, lane.slice(HER_LENGTH), SCREECH) ? lane[0] : undefined
}

function attack(tick: Tick, { state, phase }: Fight<State>): State {
  const { game } = tick
  if (game.steps < state.attacksAt) return state
  const attacksAt = game.steps + STEPS_BETWEEN_ATTACKS[phase]
  if (state.lantern === undefined) {
    const cells = cellsAhead(game, STALACTITE_COUNT[phase]).filter((cell) => distance(game, cell, state.perch) > 2)
    return threatenFairly(tick, cells, STALACTITES) ? { ...state, attacksAt } : state
  }
  const perch = screech(tick)
  return perch === undefined ? state : { ...state, attacksAt, perch, left: { cell: state.perch, at: game.steps } }
}

function dazzle(tick: Tick, { state, hits, health }: Fight<State>): State {
  const { game } = tick
  const [snake] = game.snakes
  landHit(tick, state.perch)
  removeAll(game, 'hazard', 'prowler', 'beat', 'footprint', 'echo')
  if (hits + 1 < health) snake.rest = DAZZLED_FOR
  snake.growth += GROWTH_PER_HIT
  return dropLantern(game, hits + 1, state.perch, game.steps + DAZZLED_FOR)
}

export const murmur: Boss<State> = {
  arena: ARENA,
  level: 4,
  foodCount: 1,
  hitsByPhase: [3, 3, 2],
  shows: ['prowlers', 'dark', 'echo'],
  hooks: {
    light: (game) =>
      closingLight(game, fightOf(game).state.lantern === undefined ? LANTERN_LIGHT : LEAST_LIGHT, DAZZLED_FOR),
    afterMove(tick, snake, left) {
      const { game } = tick
      if (left === undefined || fightOf(game).phase < 2) return
      const [way, until] = [wayBetween(game, left, tailOf(snake)), game.steps + ECHO.gap]
      tick.add({ kind: 'footprint', cell: left, seat: snake.seat, way, length: ECHO.length, until })
    },
  },
  begin: (game, { hits, since }) => dropLantern(game, hits, MIDDLE, since),
  act(tick, fight) {
    const { game } = tick
    const { lantern, perch, isWary } = fight.state
    const head = headOf(game.snakes[0])
    if (head === lantern) {
      tick.show('gem', head)
      return hide(tick, fight, fight.phase === 2)
    }
    if (isWary && distance(game, head, perch) <= WARY_WITHIN) {
      tick.show('echo', perch)
      return hide(tick, fight, false)
    }
    const isFound = lantern === undefined && ringAround(game, perch).includes(head)
    return isFound ? dazzle(tick, fight) : attack(tick, fight)
  },
}
