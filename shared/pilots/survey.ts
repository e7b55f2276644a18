import { DIRECTIONS, type Cell, type Direction } from '../rules/board'
import { itemsAt, Tile } from '../rules/game'
import { ruleOf } from '../rules/items'
import { forcedMoveAt, lookAhead, wayOf } from '../rules/movement'
import type { Snake } from '../rules/snake'
import { NOWHERE, type Chart, type Move, type Sight, type Work } from './pilot'
import { Terrain } from './terrain'

const UNCLAIMED = -1
const TIED = -2
const CELLS_PER_PIECE = 1024

/** What one snake can reach before any other can. */
export interface Claim {
  cells: number
  /** The steps to the nearest of the terrain's aims among them. */
  mealIn: number
}

/** Searches a board outwards from heads, knowing that bodies move on. */
export class Survey {
  private sight!: Sight
  private readonly terrain: Terrain
  private readonly reachedAt: Int16Array
  private readonly owner: Int8Array
  /** For a cell that carries a head on: the ways in which it has been entered, since each leads somewhere else. */
  private readonly passed: Uint8Array
  /** Links, as in the chart: a cell, and the way in which it was entered. */
  private readonly queue: Int32Array
  private readonly queuedAt: Int16Array

  constructor(private readonly chart: Chart) {
    const area = chart.width * chart.height
    this.terrain = new Terrain(area)
    this.reachedAt = new Int16Array(area)
    this.owner = new Int8Array(area)
    this.passed = new Uint8Array(area)
    this.queue = new Int32Array(4 * area)
    this.queuedAt = new Int16Array(4 * area)
  }

  look(sight: Sight, me: Snake): void {
    this.sight = sight
    this.terrain.read(sight, me)
  }

  /** After `look`, makes that cell the one meal. */
  aimOnlyAt(cell: Cell): void {
    this.terrain.aims.fill(0, 0, cell).fill(0, cell + 1)
  }

  /** What the snake would do if its player asked for that, unless it would hit something that is there now. */
  moveOf(snake: Snake, asked: Direction): Move | undefined {
    const direction = wayOf(this.sight, snake, asked)
    const cell = lookAhead(this.sight, snake, direction)
    return cell === undefined ? undefined : { direction, cell }
  }

  openMoves(snake: Snake): Move[] {
    return (snake.carried ? [snake.carried.way] : DIRECTIONS).flatMap((direction) => {
      const cell = lookAhead(this.sight, snake, direction)
      return cell === undefined ? [] : [{ direction, cell }]
    })
  }

  /** In steps of detour. */
  harmOf(move: Move): number {
    if (this.terrain.isAim(move)) return 0
    return itemsAt(this.sight, move.cell).reduce((harm, item) => harm + (ruleOf(item).harm ?? 0), 0)
  }

  /** Shares the board out among heads that have made these moves. What two reach together is neither's. It stops once the first has a meal and more than `enough` cells. */
  *claim(moves: Move[], enough = Infinity): Work<Claim[]> {
    const { reachedAt, owner, passed, queue, queuedAt, sight } = this
    const { opensAt, barred, aims, carries } = this.terrain
    const { links } = this.chart
    const claims = moves.map((move) => ({ cells: 0, mealIn: this.terrain.isAim(move) ? 1 : Infinity }))
    // A snake that eats keeps its tail for one more step.
    const delays = moves.map(({ cell }) => Number(sight.grid[cell] === Tile.food))
    owner.fill(UNCLAIMED)
    passed.fill(0)
    let queued = 0
    const enqueue = (cell: Cell, way: number, time: number) => {
      passed[cell] |= 1 << way
      queuedAt[queued] = time
      queue[queued++] = 4 * cell + way
    }
    moves.forEach(({ cell, direction }, index) => {
      if (owner[cell] === UNCLAIMED) enqueue(cell, DIRECTIONS.indexOf(direction), 1)
      owner[cell] = owner[cell] === UNCLAIMED ? index : TIED
      reachedAt[cell] = 1
    })

    for (let taken = 0; taken < queued; taken++) {
      if (claims[0].cells > enough && claims[0].mealIn < Infinity) break
      if ((taken + 1) % CELLS_PER_PIECE === 0) yield DIRECTIONS.length * CELLS_PER_PIECE
      const cell = queue[taken] >> 2
      const came = queue[taken] & 3
      const time = queuedAt[taken]
      const index = owner[cell]
      if (index === TIED) continue
      const claim = claims[index]
      if (time === reachedAt[cell]) claim.cells++
      const onlyWay = carries[cell] ? DIRECTIONS.indexOf(forcedMoveAt(sight, cell, DIRECTIONS[came])!.way) : -1
      for (let way = 0; way < 4; way++) {
        const next = links[4 * cell + way]
        if (next === NOWHERE || (onlyWay >= 0 && way !== onlyWay) || way === (came ^ 2)) continue
        if (opensAt[next] > time + 1 - delays[index] || barred[next] & (1 << way)) continue
        if (owner[next] === UNCLAIMED) {
          owner[next] = index
          reachedAt[next] = time + 1
          enqueue(next, way, time + 1)
        } else if (owner[next] !== index) {
          if (reachedAt[next] === time + 1) owner[next] = TIED
          continue
        } else if (carries[next] && !(passed[next] & (1 << way))) enqueue(next, way, time + 1)
        if (time + 1 < claim.mealIn && aims[next] & (1 << way)) claim.mealIn = time + 1
      }
    }
    return claims
  }
}
