import type { Cell } from '../rules/board'
import { isEnterable, isOpen, Tile } from '../rules/game'
import { ruleOf } from '../rules/items'
import { cellsOf, headOf, type Snake } from '../rules/snake'
import { movesFrom, NOWHERE, type Chart, type Move, type Sight } from './pilot'

const NEVER = 0x7fff
const UNCLAIMED = -1
const TIED = -2

/** What one snake can reach before any other can. */
export interface Claim {
  cells: number
  /** The steps to the nearest food or prize among them. */
  mealIn: number
}

/** Searches a board outwards from heads, knowing that bodies move on. It reuses its arrays, so that a move allocates little. */
export class Survey {
  private grid: Uint8Array = new Uint8Array()
  private items: Sight['items'] = new Map()
  /** The first step from now at which each cell can be entered, if no snake grows. */
  private readonly opensAt: Int16Array
  private readonly reachedAt: Int16Array
  private readonly owner: Int8Array
  private readonly queue: Int16Array

  constructor(private readonly chart: Chart) {
    const area = chart.width * chart.height
    this.opensAt = new Int16Array(area)
    this.reachedAt = new Int16Array(area)
    this.owner = new Int8Array(area)
    this.queue = new Int16Array(area)
  }

  look({ grid, items, snakes }: Sight): void {
    this.grid = grid
    this.items = items
    for (let cell = 0; cell < grid.length; cell++) this.opensAt[cell] = isOpen(grid[cell]) ? 0 : NEVER
    for (const snake of snakes) {
      // The tail leaves with the first step, but is still fatal during it.
      if (snake.alive) cellsOf(snake).forEach((cell, index) => (this.opensAt[cell] = snake.length - index + 1))
    }
  }

  /** The moves that hit nothing that is there now. */
  openMoves(snake: Snake): Move[] {
    return movesFrom(this.chart, headOf(snake)).filter(({ cell }) => isEnterable(this.grid[cell]))
  }

  /** Shares the board out among heads that are on these cells after the next step. What two reach together is neither's. */
  claim(heads: Cell[]): Claim[] {
    const { grid, opensAt, reachedAt, owner, queue } = this
    const { links } = this.chart
    const claims = heads.map(() => ({ cells: 0, mealIn: Infinity }))
    // A snake that eats keeps its tail for one more step.
    const delays = heads.map((head) => Number(grid[head] === Tile.food))
    owner.fill(UNCLAIMED)
    let queued = 0
    heads.forEach((head, index) => {
      if (owner[head] === UNCLAIMED) queue[queued++] = head
      owner[head] = owner[head] === UNCLAIMED ? index : TIED
      reachedAt[head] = 1
    })

    for (let taken = 0; taken < queued; taken++) {
      const cell = queue[taken]
      const index = owner[cell]
      if (index === TIED) continue
      const claim = claims[index]
      const time = reachedAt[cell]
      claim.cells++
      if (time < claim.mealIn && this.isWorthFetching(cell)) claim.mealIn = time
      for (let link = 4 * cell; link < 4 * cell + 4; link++) {
        const next = links[link]
        if (next === NOWHERE || opensAt[next] > time + 1 - delays[index]) continue
        if (owner[next] === UNCLAIMED) {
          owner[next] = index
          reachedAt[next] = time + 1
          queue[queued++] = next
        } else if (owner[next] !== index && reachedAt[next] === time + 1) {
          owner[next] = TIED
        }
      }
    }
    return claims
  }

  private isWorthFetching(cell: Cell): boolean {
    const tile = this.grid[cell]
    return tile === Tile.food || (tile === Tile.floor && ruleOf(this.items.get(cell)!).isPrize === true)
  }
}
