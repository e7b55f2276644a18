import { DIRECTIONS } from '../../rules/board'
import type { Game } from '../../rules/game'
import type { Item } from '../../rules/items'
import { cellsOf } from '../../rules/snake'

/** Two 32-bit hashes of a sequence of whole numbers. */
class Hash {
  high = 0x811c9dc5
  low = 0x9e3779b9

  add(number: number): this {
    const high = Math.imul(this.high ^ number, 0x85ebca6b)
    const low = Math.imul(this.low + number, 0xc2b2ae35)
    this.high = Math.imul(high ^ (high >>> 15), 0x2c1b3c6d) ^ (high >>> 19)
    this.low = Math.imul(low ^ (low >>> 13), 0x297a2d39) ^ (low >>> 17)
    return this
  }

  addAll(numbers: readonly number[]): this {
    for (const number of numbers) this.add(number)
    return this.add(numbers.length)
  }

  addText(text: string): this {
    for (let index = 0; index < text.length; index++) this.add(text.charCodeAt(index))
    return this
  }

  /** 53 bits, which is as many as a number holds exactly. */
  get value(): number {
    return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0)
  }
}

/** An item never changes, so each is hashed once. */
const itemHashes = new WeakMap<Item, Hash>()

/** Step numbers and past moves. `stateOf` adds `until` as the time left, and the others only affect drawing. */
const LEFT_OUT = new Set(['until', 'since', 'moved', 'fell'])

function hashOf(item: Item): Hash {
  let hash = itemHashes.get(item)
  if (hash) return hash
  hash = new Hash()
  for (const field of Object.keys(item).sort() as (keyof Item)[]) {
    const value = item[field]
    if (value === undefined || LEFT_OUT.has(field)) continue
    if (typeof value === 'number') hash.addText(field).add(value)
    else hash.addText(JSON.stringify(value))
  }
  // A mouse would rather run on the way that it last went.
  if (item.kind === 'mouse' && item.moved) hash.addText(item.moved.way)
  itemHashes.set(item, hash)
  return hash
}

/**
 * A hash of all that decides a stage's future, so that equivalent states share it. In a search of a million
 * states, the chance that any two others share one is about 1 in 18,000.
 */
export function stateOf(game: Game): number {
  const { steps, foods, activeItems } = game
  const hash = new Hash().add(game.meals).add(game.snakes[0].meals).add(game.foodsServed).addAll(foods)
  for (const snake of game.snakes) {
    hash.add(Math.min(snake.growth, 999)).add(snake.rest).add(snake.hops.length).addAll(cellsOf(snake))
    hash.add(DIRECTIONS.indexOf(snake.heading)).add(snake.carried ? DIRECTIONS.indexOf(snake.carried.way) : -1)
    // The cap is for Infinity, which would hash as 0.
    for (const { kind, until } of snake.effects)
      if (until > steps) hash.addText(kind).add(Math.min(until - steps, 2 ** 30))
    for (const { at, way } of snake.hops) hash.add(snake.travelled - at).add(DIRECTIONS.indexOf(way))
  }
  if (game.fight) hash.addText(JSON.stringify([game.fight.hits, game.fight.lives, game.fight.state]))
  // Items that act do so in this order, and prowlers with every second step.
  for (const item of activeItems) hash.add(hashOf(item).low)
  if (game.setup.twists.includes('prowlers') || activeItems.some(({ kind }) => kind === 'prowler')) hash.add(steps % 2)

  // A sum, because the order in which the cells got their items means nothing.
  let [high, low] = [0, 0]
  for (const stack of game.items.values()) {
    for (let layer = 0; layer < stack.length; layer++) {
      const item = stack[layer]
      const weight = 1 + 2 * (layer + 8 * (item.until === undefined ? 0 : 1 + item.until - steps))
      const own = hashOf(item)
      high = (high + Math.imul(own.high, weight)) | 0
      low = (low + Math.imul(own.low, weight)) | 0
    }
  }
  return hash.add(high).add(low).value
}
