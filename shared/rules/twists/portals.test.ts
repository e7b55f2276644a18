import { expect, test } from 'vitest'
import { dealGame } from '../deal'
import { itemAt } from '../game'
import { DEFAULT_SETUP } from '../setup'

test.each([
  ['classic', 6, 2],
  ['wrap', 6, 2],
  ['classic', 20, 4],
] as const)('%s on a side of %i always has %i, each the twin of its twin', (rules, side, count) => {
  for (let seed = 0; seed < 300; seed++) {
    const { items } = dealGame({ ...DEFAULT_SETUP, rules, width: side, height: side, seed, twists: ['portals'] })
    const twinOf = (cell) => itemAt({ items }, cell, 'portal')!.twin
    expect([...items.keys()].filter((cell) => twinOf(twinOf(cell)) === cell)).toHaveLength(count)
  }
})
