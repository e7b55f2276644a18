// What can be computed of the pieces' craft.
import { describe, expect, test } from 'vitest'
import { arrange, barSecondsOf, chordFinder, PARTS, secondsOf, TOP_LAYER, type ScoredNote } from '../score/arrange'
import { barsOf, eighthsPerBar, isStrongBeat, type Part, type Piece, type Section } from '../score/notation'
import { parsePitch, pitchClassOf, scaleOf } from '../score/pitch'
import { PIECES } from '.'

const RANGES: Partial<Record<Part, [string, string]>> = {
  tune: ['C4', 'D6'],
  counter: ['G3', 'A5'],
  harmony: ['F3', 'E5'],
  arpeggio: ['C4', 'B5'],
  bass: ['D2', 'E4'],
}

/** Every note of a part in order, with its chord, its time in the loop, and a name for its place. */
function notesOf(piece: Piece, part: Part) {
  const bars = piece.form.flatMap((_, section) => {
    const chordAt = chordFinder(piece, section)
    return arrange(piece, section).map((notes, bar) =>
      notes.map((note) => ({ ...note, chord: chordAt(note.eighth), place: `section ${section + 1}, bar ${bar + 1}` })),
    )
  })
  return bars
    .flatMap((notes, bar) => notes.map((note) => ({ ...note, time: bar * barSecondsOf(piece) + note.time })))
    .filter((note) => note.part === part)
}

type Placed = ReturnType<typeof notesOf>[number]

const placesOf = (notes: Placed[]) => notes.map(({ part, pitch, place }) => `${part} ${pitch} in ${place}`)
const isChordTone = ({ pitch, chord }: Placed) => [...chord.tones, chord.bass].includes(pitchClassOf(pitch))
const soundingAt = (notes: Placed[], moment: number) =>
  notes.find(({ time, seconds }) => time < moment + 0.01 && moment + 0.01 < time + seconds)

/** The share of one section's bars of tune that the other has too. */
const likeness = (one: Section, other: Section, of = (bar: string) => bar) =>
  barsOf(one.tune).filter((bar) => barsOf(other.tune).map(of).includes(of(bar))).length / barsOf(one.tune).length

describe.each(Object.entries(PIECES))('%s', (_, piece) => {
  const [tune, counter, bass] = (['tune', 'counter', 'bass'] as const).map((part) => notesOf(piece, part))
  const scale = scaleOf(piece.key)

  test('runs from one to two minutes, in sections of eight whole bars, each with every part', () => {
    expect(secondsOf(piece)).toBeGreaterThanOrEqual(60)
    expect(secondsOf(piece)).toBeLessThan(120)
    piece.form.forEach((section, index) => {
      expect([section.chords, section.tune, section.counter].map((line) => barsOf(line).length)).toEqual([8, 8, 8])
      const bars = arrange(piece, index)
      expect(new Set(bars.flat().map(({ part }) => part))).toEqual(new Set(Object.keys(PARTS)))
      expect(bars.every((notes) => notes.some(({ part }) => PARTS[part].layer === 0))).toBe(true)
    })
  })

  test('keeps each part in its range', () => {
    for (const [part, range] of Object.entries(RANGES)) {
      const [lowest, highest] = range.map(parsePitch)
      const outside = ({ pitch }: ScoredNote) => pitch < lowest || pitch > highest
      expect(placesOf(notesOf(piece, part as Part).filter(outside)), part).toEqual([])
    }
  })

  test('has a note of the chord on each strong beat, in both melodies', () => {
    const disagrees = (note: Placed) => isStrongBeat(piece, note.eighth) && !isChordTone(note)
    expect(placesOf([...tune, ...counter].filter(disagrees))).toEqual([])
  })

  test('keeps other notes to the scale, and reaches or leaves them by a step', () => {
    for (const line of [tune, counter, bass]) {
      const isStray = (note: Placed, index: number) =>
        !isChordTone(note) &&
        (!scale.includes(pitchClassOf(note.pitch)) ||
          [index - 1, (index + 1) % line.length].every((other) => Math.abs(line.at(other)!.pitch - note.pitch) > 2))
      expect(placesOf(line.filter(isStray))).toEqual([])
    }
  })

  test('has a tune that can be sung: it breathes, and leaps no more than an octave within a phrase', () => {
    const gaps = tune.slice(1).map((note, index) => note.time - tune[index].time - tune[index].seconds)
    const leaps = tune
      .slice(1)
      .filter((note, index) => gaps[index] < 0.01 && Math.abs(note.pitch - tune[index].pitch) > 12)
    expect(placesOf(leaps)).toEqual([])
    expect(gaps.filter((gap) => gap > 0.01).length).toBeGreaterThanOrEqual(piece.form.length)
  })

  test('never sets its melodies a semitone apart for more than an eighth note', () => {
    const eighth = barSecondsOf(piece) / eighthsPerBar(piece)
    const clashes = (one: Placed, other: Placed) =>
      [1, 13].includes(Math.abs(one.pitch - other.pitch)) &&
      Math.min(one.time + one.seconds, other.time + other.seconds) - Math.max(one.time, other.time) > 1.3 * eighth
    expect(placesOf(tune.filter((note) => counter.some((other) => clashes(note, other))))).toEqual([])
  })

  test('has no parallel fifths or octaves among its tune, second melody and bass', () => {
    for (const [upper, lower] of [
      [tune, bass],
      [tune, counter],
      [counter, bass],
    ]) {
      const isParallel = (note: Placed, index: number) => {
        const before = upper.at(index - 1)!
        const [from, to] = [soundingAt(lower, note.time - 0.03), soundingAt(lower, note.time)]
        if (!from || !to || soundingAt(upper, note.time - 0.03) !== before || note.pitch === before.pitch) return false
        const interval = Math.abs(note.pitch - to.pitch) % 12
        return note.pitch - before.pitch === to.pitch - from.pitch && (interval === 0 || interval === 7)
      }
      expect.soft(placesOf(upper.filter(isParallel)), `${upper[0].part} and ${lower[0].part}`).toEqual([])
    }
  })

  test('has a bass that moves, and closes on the tonic chord', () => {
    expect(new Set(bass.map(({ pitch }) => pitch)).size).toBeGreaterThanOrEqual(7)
    expect(tune.at(-1)!.chord.tones[0]).toBe(scale[0])
    expect(isChordTone(tune.at(-1)!)).toBe(true)
  })

  test('has a second part that differs from the first in its tune, rhythm, instrument and accompaniment', () => {
    const [first] = piece.form
    const second = piece.form.find((section) => likeness(first, section) === 0)!
    expect(likeness(first, second, (bar) => bar.replace(/[A-G]\S+/g, 'x').replace(/ +/g, ''))).toBeLessThanOrEqual(0.25)
    for (const field of ['lead', 'chords', 'arpeggio', 'bass', 'rhythm'] as const)
      expect(second[field]).not.toEqual(first[field])
  })
})

test('no two pieces share a key or a tempo, and every layer brings a part', () => {
  const pieces = Object.values(PIECES)
  expect(new Set(pieces.map(({ key }) => `${key.tonic} ${key.mode}`)).size).toBe(pieces.length)
  expect(new Set(pieces.map(({ tempo }) => tempo)).size).toBe(pieces.length)
  expect(new Set(Object.values(PARTS).map(({ layer }) => layer)).size).toBe(TOP_LAYER + 1)
})
