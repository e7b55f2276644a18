import { expect, test } from 'vitest'
import type { GameView } from '../../shared/contract/view'
import { DIRECTIONS } from '../../shared/rules/board'
import { PROOFS } from '../../tests/stages/checks'
import { drive } from '../../tests/support/driver'
import { EFFECT_NAMES, MOST_CLIMB, notesOfEffect } from './effects'
import { followGame, starDelayMs, starEffects } from './game-effects'
import { PIECES } from './pieces'
import { parsePitch, pitchClassOf, scaleOf } from './score/pitch'
import { DRUM_PITCH } from './synth/instruments'

test.each(Object.entries(PIECES))('every effect is in the key of %s, and none is shrill', (_, { key }) => {
  for (const name of EFFECT_NAMES) {
    for (const { pitch } of notesOfEffect({ name, climb: 99 }, key).filter(({ pitch }) => pitch !== DRUM_PITCH)) {
      expect(scaleOf(key), name).toContain(pitchClassOf(pitch))
      expect(pitch, name).toBeLessThanOrEqual(parsePitch('C#7'))
    }
  }
})

test('each direction has a note of its own', () => {
  const pitches = DIRECTIONS.map((name) => notesOfEffect({ name }, PIECES.home.key)[0].pitch)
  expect(new Set(pitches).size).toBe(4)
})

test('quick meals climb, up to a limit', () => {
  const pitchAt = (climb) => notesOfEffect({ name: 'ate', climb }, PIECES.home.key)[0].pitch
  expect([0, 1, 2, 3].map(pitchAt)).toEqual(['C5', 'D5', 'F5', 'G5'].map(parsePitch))
  expect(pitchAt(MOST_CLIMB + 1)).toBe(pitchAt(MOST_CLIMB))

  const { view } = drive({ width: 20, height: 20 })
  const effectsOf = followGame()
  const climbAt = (steps) =>
    effectsOf({ ...view, steps, events: [{ type: 'ate', player: 0, cell: 0, points: 1 }] })[0].climb
  expect([5, 10, 26, 43, 44].map(climbAt)).toEqual([0, 1, 2, 0, 1])
})

test("an effect is panned to its cell or its snake's head, and a step has each once, and one fanfare", () => {
  const { view } = drive({ width: 21, height: 20 })
  const events: GameView['events'] = [
    { type: 'sign', of: 'gem', cell: 21 },
    { type: 'sign', of: 'gem', cell: 42 },
    { type: 'sign', of: 'keys', cell: 20 },
    { type: 'sign', of: 'portals', cell: 20 },
    { type: 'turned', player: 0, direction: 'up' },
    { type: 'record' },
    { type: 'medal', medal: 'gold' },
  ]
  const effects = followGame()({ ...view, events, snakes: [{ ...view.snakes[0], cells: [15] }] })
  expect(effects.map(({ name, pan }) => `${name} ${pan}`)).toEqual(['gem -0.7', 'keys 0.7', 'up 0.35', 'medal 0'])
})

test('a cleared stage sounds each of its stars', async () => {
  const game = drive()
  await game.load('playStage', { id: '1-1' })
  expect(starEffects(game.view)).toEqual([])
  game.follow(PROOFS['1-1'][0])
  const { view } = game
  expect(starEffects(view).map(({ name }) => name)).toEqual(['star-1', 'star-2', 'star-3'])
  expect(starEffects({ ...view, stars: view.stars!.map((star) => ({ ...star, isMet: false })) })).toHaveLength(1)
  expect(starEffects({ ...view, assist: 'autopilot' })).toEqual([])
})

test("a fight sounds its warnings, hits and lost lives, and its stars wait for the boss's defeat", async () => {
  const game = drive()
  await game.load('playStage', { id: '1-1' })
  expect(starDelayMs(game.view, 0)).toBe(1100)
  await game.load('playStage', { id: '1-8' })
  expect([0, 1].map((index) => starDelayMs(game.view, index))).toEqual([2600, 2760])
  const cues = ['threat', 'hit', 'hurt'] as const
  const events = cues.map((of) => ({ type: 'sign' as const, of, cell: 0 }))
  expect(followGame()({ ...game.view, events }).map(({ name }) => name)).toEqual(cues)
})
