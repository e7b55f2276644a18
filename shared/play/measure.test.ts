import { expect, test } from 'vitest'
import { kindOf, measureOfKind } from '../records/tables'
import { DEFAULT_SETUP, SPRINTS } from '../rules/setup'
import { measureOf } from './measure'
import { medalOf } from './medal-targets'

test.each([null, ...SPRINTS])('a stored kind gives the measure of its setup, with the sprint %s', (sprint) => {
  const setup = { ...DEFAULT_SETUP, sprint }
  expect(measureOfKind(kindOf({ setup, slowestLevel: 4 }))).toBe(measureOf(setup))
})

test('a time that is shown as the target earns its medal, but only at the goal', () => {
  const game = { setup: { ...DEFAULT_SETUP, sprint: 25 as const }, snakes: [{ score: 0 }] }
  const targets = { bronze: 3000, silver: 2000, gold: 1000 }
  const medals = [1009.9, 1010, 3010].map((playMs) => medalOf({ ...game, playMs, outcome: { type: 'won' } }, targets))
  expect(medals).toEqual(['gold', 'silver', undefined])
  expect(medalOf({ ...game, playMs: 500 }, targets)).toBeUndefined()
})
