import { expect, test } from 'vitest'
import { JOURNEY_IDS, PUZZLE_IDS } from './built-in'
import { knownWorlds, openStages, stageAfter, starsOnOffer } from './open-stages'
import type { Progress } from './progress'

/** Three stars on each, won on an edition that is no longer the stage's own. */
const cleared = (...ids: string[]): Progress =>
  Object.fromEntries(ids.map((id) => [id, { id, edition: 'old', met: [true, true], steps: 1, meals: 1 }]))

const inMarsh = (progress: Progress) => openStages(progress).filter((id) => id.startsWith('7-'))
const SIX_WORLDS = JOURNEY_IDS.slice(0, 48)

test('every other star does not open the seventh world, nor tell of it', () => {
  const progress = cleared(...SIX_WORLDS.slice(0, -1), ...PUZZLE_IDS)
  expect([inMarsh(progress), knownWorlds(progress).length, starsOnOffer(progress)]).toEqual([[], 6, 144])
})

test('any clear of 6-8 opens its first two stages, even with earlier ones left, which stay open', () => {
  for (const progress of [cleared(...SIX_WORLDS), cleared('6-8')])
    expect([inMarsh(progress), knownWorlds(progress).length, starsOnOffer(progress)]).toEqual([['7-1', '7-2'], 7, 168])
  expect(openStages(cleared('6-8'))).toEqual(expect.arrayContaining(['1-1', '1-2']))
})

test('each clear in the seventh world opens one more of its stages', () => {
  expect(inMarsh(cleared('6-8', '7-2'))).toEqual(['7-1', '7-2', '7-3'])
})

test('a stage of it that was cleared from a file, before the ending, opens no other', () => {
  expect(inMarsh(cleared('7-1'))).toEqual(['7-1'])
})

test.each(['6-8', '7-8', 'p-96'])('no stage follows %s, whatever else is cleared', (last) => {
  for (const progress of [cleared(last), cleared(...SIX_WORLDS, last), cleared(...JOURNEY_IDS, ...PUZZLE_IDS)])
    expect(stageAfter(last, progress)).toBeUndefined()
})

test('after any other stage comes the next uncleared one, or else simply the next', () => {
  expect(stageAfter('6-7', cleared(...SIX_WORLDS.slice(0, -1)))).toBe('6-8')
  expect(stageAfter('7-1', cleared('6-8', '7-1', '7-2'))).toBe('7-3')
  expect(stageAfter('7-1', cleared(...JOURNEY_IDS))).toBe('7-2')
})
