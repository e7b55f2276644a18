import { expect, test } from 'vitest'
import { readLine } from './notation'
import { parseChord, parsePitch, pentatonicDegree, pitchOfDegree, scaleOf } from './pitch'
import { bassPitch, chordPitches } from './voicing'

const pitches = (names: string) => names.split(' ').map(parsePitch)

test('a bar is shared among its tokens, a dash holds over the bar line, and a short line repeats', () => {
  expect(readLine('a . b | - - - - c .', 6, 4).map(({ token, start, length }) => [token, start, length])).toEqual([
    ['a', 0, 2],
    ['b', 4, 6],
    ['c', 10, 1],
    ['a', 12, 2],
    ['b', 16, 6],
    ['c', 22, 1],
  ])
})

test('slips of the pen are refused', () => {
  expect(() => readLine('a b c d e f g', 8, 1)).toThrow('does not add up')
  expect(() => readLine('a | b | c', 8, 8)).toThrow('3 bars do not fill 8')
  expect(() => parsePitch('H4')).toThrow('not a note')
  expect(() => parseChord('Cx')).toThrow('not a chord')
})

test('notes, chords and degrees have their usual pitches', () => {
  expect(pitches('C4 A4 Bb3 F#5')).toEqual([60, 69, 58, 78])
  expect(parseChord('Gm7/Bb')).toEqual({ tones: [7, 10, 2, 5], bass: 10 })
  const key = { tonic: 'D', mode: 'dorian' } as const
  expect([-6, 0, 1, 6, 10].map((degree) => pitchOfDegree(key, 55, degree))).toEqual(pitches('D3 C4 D4 B4 F5'))
  expect([0, 1, 2, 3, 4, 5].map((steps) => pentatonicDegree(key, steps))).toEqual([1, 3, 4, 5, 7, 8])
})

test('chords keep their common tones', () => {
  expect(['C', 'F', 'G7'].map((symbol) => chordPitches('x', parseChord(symbol), 53))).toEqual(
    ['G3 C4 E4', 'F3 A3 C4', 'F3 B3 D4'].map(pitches),
  )
})

test('the bass steps into a chord from its own side, by a note that the present chord has altered', () => {
  const scale = scaleOf({ tonic: 'A', mode: 'minor' })
  const stepOf = (from, to) => bassPitch('>', parseChord(from), parseChord(to), scale)
  expect([stepOf('Em', 'Am'), stepOf('E', 'Am'), stepOf('Dm', 'Am')]).toEqual(pitches('G2 G#2 B2'))
})
