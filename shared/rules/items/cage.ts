import { allItems } from '../game'
import type { Tick } from '../tick'
import { kills, letsIn, type ItemRule, type Placed } from './item'

/** A cage, its keys, and its crates and their marks share a `lock`, and so a colour and a letter. */
export interface Locked extends Placed {
  readonly lock: number
}

export interface Cage extends Locked {
  readonly kind: 'cage'
}

export interface Key extends Locked {
  readonly kind: 'key'
}

/** With no food in it, it is a gate. */
export const cage: ItemRule<Cage> = { layer: 'solid', goesWithFood: true, meet: kills('cage') }

export const key: ItemRule<Key> = {
  layer: 'floor',
  isHarmless: true,
  isPrize: true,
  goesWithFood: true,
  meet: letsIn,
  onEnter(item, _snake, tick) {
    tick.remove(item)
    tick.show('keys', item.cell)
    openIfUnlocked(tick, item.lock)
  },
}

/** Cages open once all their keys are fetched and all their marks are filled. */
export function openIfUnlocked(tick: Tick, lock: number): void {
  const parts = allItems(tick.game).filter((item) => 'lock' in item && item.lock === lock)
  if (parts.some(({ kind }) => kind === 'key' || kind === 'mark')) return
  for (const part of parts.filter(({ kind }) => kind === 'cage')) {
    tick.remove(part)
    tick.show('keys', part.cell)
  }
}
