import { expect, test } from 'vitest'
import { DEFAULT_SETTINGS } from '../../shared/formats/settings'
import { PROOFS } from '../../tests/stages/checks'
import { drive } from '../../tests/support/driver'
import { chooseMusic } from './music-choice'

function musicOf({ view }, { settings = {}, isActive = true, isIdle = false } = {}) {
  const desktop = { isActive, mayHavePad: false, sizes: [] }
  return chooseMusic({ view, desktop, settings: { ...DEFAULT_SETTINGS, ...settings } }, isIdle)
}

async function onStage(id) {
  const game = drive()
  await game.load('playStage', { id })
  return game
}

test.each([
  ['1-1', 'orchard'],
  ['4-3', 'glacier'],
  ['6-7', 'sky'],
  ['7-6', 'marsh'],
  ['2-8', 'boss'],
  ['p-9', 'puzzles'],
])('stage %s has the piece "%s", under a panel too, and Home has its own', async (id, piece) => {
  const game = await onStage(id)
  expect(musicOf(game)).toEqual({ piece, layer: 0, isPlaying: true })
  game.send('showPanel', { panel: 'journey' })
  expect(musicOf(game).piece).toBe(piece)
  game.send('goHome')
  expect(musicOf(game)).toEqual({ piece: 'home', layer: 2, isPlaying: true })
})

test('in a free game a layer joins at 3, 8 and 14 meals, and a crash leaves the first', () => {
  const game = drive({})
  const layers = Array.from({ length: 15 }, () => (game.eat(), musicOf(game).layer))
  expect(layers.join('')).toBe('001111122222233')
  game.crash()
  expect(musicOf(game)).toEqual({ piece: 'home', layer: 0, isPlaying: true })
})

test.each(['1-5', '4-3', '4-5', 'p-8'])('every layer joins on the way through %s, with no pause', async (id) => {
  const game = await onStage(id)
  const choices = [...PROOFS[id][0]].map((move) => (game.follow(move), musicOf(game)))
  expect(new Set(choices.map(({ layer }) => layer))).toEqual(new Set([0, 1, 2, 3]))
  expect(choices.every(({ isPlaying }) => isPlaying)).toBe(true)
})

test('a pause stops the music, but not under a panel or on Home', () => {
  const game = drive({})
  game.eat()
  game.send('pause')
  expect(musicOf(game).isPlaying).toBe(false)
  game.send('showPanel', { panel: 'settings' })
  expect(musicOf(game).isPlaying).toBe(true)
  game.send('showPanel')
  expect(musicOf(game).isPlaying).toBe(false)
  game.send('goHome')
  expect(musicOf(game).isPlaying).toBe(true)
})

test("a puzzle's replay has the puzzles' piece, and its pause is a pause", async () => {
  const game = await onStage('p-8')
  game.follow(PROOFS['p-8'][0])
  await game.load('watch')
  expect(musicOf(game, { isIdle: true })).toMatchObject({ piece: 'puzzles', isPlaying: true })
  game.send('togglePause')
  expect(musicOf(game).isPlaying).toBe(false)
})

test('idleness stops the music unless a game is moving; muting, no volume and an inactive window always do', () => {
  const game = drive({})
  expect(musicOf(game, { isIdle: true }).isPlaying).toBe(false)
  game.send('toggleAutopilot')
  expect(musicOf(game, { isIdle: true, settings: { volume: 0 } }).isPlaying).toBe(true)
  for (const facts of [{ settings: { muted: true } }, { settings: { musicVolume: 0 } }, { isActive: false }])
    expect(musicOf(game, facts).isPlaying).toBe(false)
})
