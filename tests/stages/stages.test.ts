import fc from 'fast-check'
import { expect, test } from 'vitest'
import { en } from '../../shared/messages/en'
import { vi } from '../../shared/messages/vi'
import { zh } from '../../shared/messages/zh'
import { bossOf } from '../../shared/rules/bosses/boss-stage'
import { twistsShownBy } from '../../shared/rules/stage-format/marks'
import { RIVAL_NAMES } from '../../shared/rules/stage-format/named-rivals'
import {
  BUILT_IN,
  JOURNEY_IDS,
  MAIN_WORLDS,
  PUZZLE_IDS,
  puzzlesOf,
  worldOf,
  WORLDS,
} from '../../shared/stages/built-in'
import { CHAPTER_NAMES } from '../../shared/stages/chapters'
import { openStages } from '../../shared/stages/open-stages'
import { flawsOfStage, LONG_MS, PROOFS } from './checks'
import { runAlong } from './planner'

test.each([...BUILT_IN.keys()])('%s passes its checks', (id) => {
  expect(flawsOfStage(id)).toEqual([])
})

const journey = JOURNEY_IDS.map((id) => BUILT_IN.get(id)!)

test('there are seven worlds of eight, six ending with a boss of their own', () => {
  expect(WORLDS.map(({ designs }) => designs.length)).toEqual([8, 8, 8, 8, 8, 8, 8])
  expect(journey.filter((_, index) => index % 8 === 7).flatMap((stage) => bossOf(stage) ?? [])).toEqual(RIVAL_NAMES)
})

test('there are eight chapters of twelve puzzles, p-1 to p-96, and two of them have gravity throughout', () => {
  const withGravity = (ids) => ids.filter((id) => BUILT_IN.get(id)!.twists.includes('gravity')).length
  expect(CHAPTER_NAMES.map(puzzlesOf).map((ids) => [ids.length, withGravity(ids)])).toEqual(
    [0, 0, 12, 0, 0, 0, 0, 12].map((count) => [12, count]),
  )
  expect(new Set(PUZZLE_IDS)).toEqual(new Set(Array.from({ length: 96 }, (_, index) => `p-${index + 1}`)))
})

test('no two stages have one name, in any language', () => {
  for (const { stageNames } of [en, vi, zh])
    expect(Object.values(stageNames).filter((name, index, names) => names.indexOf(name) < index)).toEqual([])
})

test('no goal comes three times running', () => {
  const goals = journey.map(({ goal }) => goal.type)
  expect(
    JOURNEY_IDS.filter((_, index) => goals[index] === goals[index - 1] && goals[index] === goals[index - 2]),
  ).toEqual([])
})

test('the worlds bring in 16 twists or more. Each is met alone, comes back, and joins another', () => {
  expect(MAIN_WORLDS.flatMap(({ twists }) => twists).length).toBeGreaterThanOrEqual(16)
  for (const [world, { twists }] of MAIN_WORLDS.entries()) {
    for (const twist of twists) {
      const uses = JOURNEY_IDS.filter((id) => twistsShownBy(BUILT_IN.get(id)!).includes(twist))
      const company = uses.map((id) => twistsShownBy(BUILT_IN.get(id)!).length - 1)
      expect([worldOf(uses[0]), company[0], uses.length >= 3, company.some(Boolean)], twist).toEqual([
        world,
        0,
        true,
        true,
      ])
    }
  }
})

test('no pair of kinds of star is on more than 16 stages of the six worlds', () => {
  const pairs = journey.slice(0, 48).map(({ stars }) => String(stars.map(({ type }) => type).sort()))
  expect(pairs.filter((pair) => pairs.filter((other) => other === pair).length > 16)).toEqual([])
})

test('each of the six worlds has two long stages before its boss', () => {
  const long = JOURNEY_IDS.slice(0, 48).filter((id) => {
    const { fight, playMs } = runAlong(BUILT_IN.get(id)!, PROOFS[id][0]).game
    return !fight && playMs >= LONG_MS
  })
  expect(long.map(worldOf)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5])
})

test('each stage of the seventh world joins one or two twists of its own with one or two of the others', () => {
  const [own, earlier] = [WORLDS[6].twists, MAIN_WORLDS.flatMap(({ twists }) => twists)]
  const shown = journey.slice(48).map(twistsShownBy)
  expect(own.filter((twist) => earlier.includes(twist) || !shown.flat().includes(twist))).toEqual([])
  for (const twists of shown)
    for (const list of [own, earlier]) expect([1, 2]).toContain(twists.filter((twist) => list.includes(twist)).length)
})

test('no pair of kinds of star is on more than two stages of the seventh world', () => {
  const pairs = journey.slice(48).map(({ stars }) => String(stars.map(({ type }) => type).sort()))
  expect(pairs.filter((pair) => pairs.filter((other) => other === pair).length > 2)).toEqual([])
})

test('no stage is another one turned round', () => {
  const shapeOf = (rows) => rows.map((row) => row.replace(/[^.#]/g, '*'))
  const flipped = (rows) => rows.map((row) => [...row].reverse().join(''))
  const turned = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''))
  const formsOf = (rows) => [rows, turned(rows)].flatMap((a) => [a, flipped(a)]).flatMap((a) => [a, a.toReversed()])
  const shapes = [...BUILT_IN.values()].map(({ rows }) => formsOf(shapeOf(rows)).map(String).sort()[0])
  expect(new Set(shapes).size).toBe(BUILT_IN.size)
})

test('whatever is cleared, two or three stages are open, and none closes again', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.nat(2)), { minLength: 47, maxLength: 47 }), (clears) => {
      const progress = {}
      let before: string[] = []
      for (const [choice, extraStars] of clears) {
        const open = openStages(progress)
        const waiting = JOURNEY_IDS.slice(0, 48).filter((id) => open.includes(id) && !progress[id])
        expect([2, 3]).toContain(waiting.length)
        expect(before.filter((id) => !open.includes(id as never))).toEqual([])
        before = open
        progress[waiting[choice % waiting.length]] = { met: [extraStars > 0, extraStars > 1] }
      }
    }),
    { numRuns: 30 },
  )
})
