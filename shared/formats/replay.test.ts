import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finish, readReplay, spiralRun } from '../../tests/support/recordings'
import { Timeline } from '../play/timeline'
import { serialise } from './format'
import { REPLAY_FORMAT } from './replay'

const { recording, game } = spiralRun(8, ({ steps }) => steps === 120)
const clean = serialise(REPLAY_FORMAT, recording)
const read = (text) => finish(readReplay(text))
const withFields = (fields) => JSON.stringify({ ...JSON.parse(clean), ...fields })

test('the score is what playing it gives, whatever the file claims', () => {
  expect(read(withFields({ score: 9999 })).game).toEqual(game)
})

test('moves in lower case read as in upper case', () => {
  expect(read(withFields({ moves: [recording.moves[0].toLowerCase()] }))).toEqual(
    expect.objectContaining({ game, recording }),
  )
})

test('long lists are written in pieces that make the same JSON', () => {
  const levels = Array.from({ length: 1001 }, (_, step): [number, number] => [step, 1 + (step % 10)])
  expect(serialise(REPLAY_FORMAT, { ...recording, levels })).toBe(
    `${JSON.stringify({ format: 3, ...recording, levels })}\n`,
  )
})

test('new indentation and CRLF change nothing', () => {
  expect(read(JSON.stringify(JSON.parse(clean), null, '\t').replaceAll('\n', '\r\n')).game).toEqual(game)
})

test.each([
  ['cut off', clean.slice(0, -30), { flaw: 'cutOff' }],
  ['not JSON', 'Dear diary', { flaw: 'notJson' }],
  ['newer', withFields({ format: 4, moves: 7 }), { flaw: 'newer' }],
  [
    'on a board too large',
    withFields({ setup: { ...recording.setup, width: 1e6 } }),
    { flaw: 'invalid', field: 'setup' },
  ],
  ['at a level that does not exist', withFields({ levels: [[3, 11]] }), { flaw: 'invalid', field: 'levels' }],
  ['into its neck', withFields({ moves: ['RRUD'] }), { impossibleStep: 4 }],
  ['with a letter that is no move', withFields({ moves: ['RX'] }), { impossibleStep: 2 }],
  [
    'moving after its death',
    withFields({ setup: { ...recording.setup, rules: 'classic' }, moves: ['UUUUUU'] }),
    { impossibleStep: 6 },
  ],
  ['too long', withFields({ moves: ['R'.repeat(5_000_001)] }), { flaw: 'tooLong' }],
  ['too large', clean.padEnd(16 * 2 ** 20 + 1), { flaw: 'tooLarge' }],
])('a replay that is %s is refused before any work, or at its bad step', (_, text, refusal) => {
  expect(readReplay(text).next()).toEqual({ done: true, value: refusal })
})

test('whatever it is given, the reader gives a run or a refusal', () => {
  const spliced = fc
    .tuple(fc.nat(clean.length), fc.nat(8), fc.string({ maxLength: 4 }))
    .map(([at, cut, text]) => clean.slice(0, at) + text + clean.slice(at + cut))
  const refilled = fc
    .tuple(fc.constantFrom('format', 'setup', 'moves', 'levels', 'assist', 'maze'), fc.jsonValue())
    .map(([key, value]) => withFields({ [key]: value }))
  const reset = fc
    .tuple(
      fc.constantFrom(...Object.keys(recording.setup)),
      fc.oneof(fc.jsonValue(), fc.integer({ min: -5, max: 130 })),
    )
    .map(([key, value]) => withFields({ setup: { ...recording.setup, [key]: value } }))
  const wandering = fc.stringMatching(/^[URDL]{0,40}$/).map((moves) => withFields({ moves: [moves] }))
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), spliced, refilled, reset, wandering), (text) => {
      const result = read(text)
      if ('game' in result) expect(new Timeline(result).runAt(result.game.steps).game).toEqual(result.game)
      else expect(Object.keys(result).join()).toMatch(/^(flaw|flaw,field|impossibleStep)$/)
    }),
    { numRuns: 3000 },
  )
})
