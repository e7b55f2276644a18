import { DIRECTIONS, type Direction } from '../rules/board'
import { allItems, Tile } from '../rules/game'
import { ruleOf, type Item } from '../rules/items'
import { cellsOf, type Snake } from '../rules/snake'
import type { Move, Sight } from './pilot'

const NEVER = 0x7fff

/** A set of directions is a bit for each, in the order of `DIRECTIONS`. */
const ANY_WAY = 0b1111

const bitOf = (way: Direction): number => 1 << DIRECTIONS.indexOf(way)

/** The obstacles and targets for one snake, derived from the item rules. It reuses its arrays, so that a move allocates little. */
export class Terrain {
  /** The first step from now at which each cell can be entered. */
  readonly opensAt: Int16Array
  /** The ways in which a cell cannot be entered, or had better not be. */
  readonly barred: Uint8Array
  /** The ways in which entering a cell is a meal, or a step toward one. */
  readonly aims: Uint8Array
  /** Whether a head there cannot choose its way on. */
  readonly carries: Uint8Array

  constructor(area: number) {
    this.opensAt = new Int16Array(area)
    this.barred = new Uint8Array(area)
    this.aims = new Uint8Array(area)
    this.carries = new Uint8Array(area)
  }

  read(sight: Sight, me: Snake): void {
    const { grid, foods, snakes } = sight
    const { opensAt, barred, aims, carries } = this
    for (let cell = 0; cell < grid.length; cell++) opensAt[cell] = grid[cell] === Tile.wall ? NEVER : 0
    for (const marks of [barred, aims, carries]) marks.fill(0)
    for (const cell of foods) aims[cell] = ANY_WAY

    const items = allItems(sight)
    const kinds = [...new Set(items.map(ruleOf))].map((rule) => ({
      rule,
      all: items.filter((item) => ruleOf(item) === rule),
    }))
    for (const item of items) this.readItem(item, sight)
    for (const { cell } of kinds.flatMap(({ rule, all }) => rule.refusing?.(all, sight) ?? [])) barred[cell] = ANY_WAY
    for (const { cell, way } of kinds.flatMap(({ rule, all }) => rule.aims?.(all, me, sight) ?? [])) {
      aims[cell] |= way ? bitOf(way) : ANY_WAY
      if (way) barred[cell] &= ~bitOf(way)
    }
    for (const snake of snakes.filter(({ alive }) => alive)) {
      cellsOf(snake).forEach((cell, index) => {
        // The tail leaves with the first step, but is still fatal during it.
        const leftAt = Math.min(NEVER, snake.length + snake.growth - index + 1)
        if (index === 0 || !sight.canCross?.(sight, cell)) opensAt[cell] = Math.max(opensAt[cell], leftAt)
      })
    }
  }

  private readItem(item: Item, sight: Sight): void {
    const { cell, until } = item
    const rule = ruleOf(item)
    if (rule.isPrize) this.aims[cell] = ANY_WAY
    if (rule.carries) this.carries[cell] = 1
    if (rule.harm) this.barred[cell] = ANY_WAY
    else if (rule.layer === 'solid' && until) this.opensAt[cell] = Math.max(this.opensAt[cell], until - sight.steps + 1)
    else if (!rule.refusing)
      for (const way of DIRECTIONS) if (rule.meet(item, way, sight) !== 'enter') this.barred[cell] |= bitOf(way)
  }

  isAim({ cell, direction }: Move): boolean {
    return (this.aims[cell] & bitOf(direction)) !== 0
  }
}
