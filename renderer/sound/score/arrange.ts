import { DRUM_PITCH, type DrumName, type InstrumentName } from '../synth/instruments'
import type { Note } from '../synth/sampler'
import { barsOf, eighthsPerBar, isStrongBeat, readLine } from './notation'
import type { Line, Part, Piece, Section, Span } from './notation'
import { parseChord, parsePitch, scaleOf, type Pitch } from './pitch'
import { bassPitch, chordPitches } from './voicing'

/** `layer` is the one with which a part joins, `level` is in dB, and `pan` runs from -1 for left to 1 for right. */
export const PARTS: Record<Part, { layer: number; level: number; pan: number }> = {
  tune: { layer: 0, level: -24, pan: 0.05 },
  harmony: { layer: 0, level: -32.5, pan: -0.3 },
  bass: { layer: 0, level: -24.5, pan: 0 },
  rhythm: { layer: 1, level: -27, pan: 0.1 },
  arpeggio: { layer: 2, level: -31, pan: 0.5 },
  counter: { layer: 3, level: -30.5, pan: -0.45 },
}

export const TOP_LAYER = 3

/** F3 and C4. */
const LOWEST = { harmony: 53, arpeggio: 60 }
/** In seconds, from one note of a chord to the next: it is spread a little, as by a hand. */
const SPREAD = 0.009
const WEAK_BEAT = 0.86
const OFF_BEAT = 0.76
const LIGHT_STROKE = 0.5

/** A note whose `time` counts from the start of its bar. `eighth` is its place in its section, as written. */
export interface ScoredNote extends Note {
  part: Part
  eighth: number
}

export const barSecondsOf = (piece: Piece): number => (eighthsPerBar(piece) * 30) / piece.tempo

export const secondsOf = (piece: Piece): number =>
  barSecondsOf(piece) * piece.form.reduce((bars, { chords }) => bars + barsOf(chords).length, 0)

/** Gives the chord that sounds so many eighth notes into the section at `index` of the form, or after it. */
export function chordFinder(piece: Piece, index: number) {
  const { chords } = piece.form[index]
  const following = piece.form[(index + 1) % piece.form.length].chords
  const line = `${chords}|${barsOf(following)[0]}`
  const spans = readLine(line, eighthsPerBar(piece), barsOf(line).length)
  const parsed = spans.map(({ token }) => parseChord(token))
  return (eighth: number) => parsed[spans.findLastIndex(({ start }) => start <= eighth)]
}

/** The notes of each bar of the section at `index` of the form, in order of time. */
export function arrange(piece: Piece, index: number): ScoredNote[][] {
  const { instruments, balance = {}, tempo, swing = 0 } = piece
  const section: Section = piece.form[index]
  const eighths = eighthsPerBar(piece)
  const bars = barsOf(section.chords).map((): ScoredNote[] => [])
  const chordAt = chordFinder(piece, index)
  const scale = scaleOf(piece.key)
  const secondsAt = (eighth: number) => ((eighth + swing * (1 - Math.abs((eighth % 2) - 1))) * 30) / tempo

  function accentOf(part: Part, { token, start }: Span): number {
    if (part === 'rhythm') return token === 'X' ? 1 : LIGHT_STROKE
    const beatAccent = isStrongBeat(piece, start) ? 1 : (start % eighths) % 2 === 0 ? WEAK_BEAT : OFF_BEAT
    // Each phrase of four bars swells toward its middle.
    return beatAccent * (0.88 + 0.12 * Math.sin(Math.PI * ((start / (4 * eighths)) % 1)))
  }

  function add(part: Part, instrument: InstrumentName | DrumName, line: Line, pitchesOf: (span: Span) => Pitch[]) {
    const partLevel = 10 ** ((PARTS[part].level + (balance[part] ?? 0)) / 20)
    for (const span of readLine(line, eighths, bars.length)) {
      const start = span.start % eighths
      const seconds = secondsAt(start + span.length) - secondsAt(start)
      const level = partLevel * accentOf(part, span)
      pitchesOf(span).forEach((pitch, voice) => {
        const time = secondsAt(start) + voice * SPREAD
        bars[Math.floor(span.start / eighths)].push({
          part,
          eighth: span.start,
          instrument,
          pitch,
          time,
          seconds,
          level,
        })
      })
    }
  }

  const written = ({ token }: Span) => [parsePitch(token)]
  add('tune', section.lead, section.tune, written)
  add('counter', instruments.counter, section.counter, written)
  for (const part of ['harmony', 'arpeggio'] as const)
    add(part, instruments[part], section[part], ({ token, start }) => chordPitches(token, chordAt(start), LOWEST[part]))
  add('bass', instruments.bass, section.bass, ({ token, start, length }) => [
    bassPitch(token, chordAt(start), chordAt(start + length), scale),
  ])
  for (const [drum, line] of Object.entries(section.rhythm)) add('rhythm', drum as DrumName, line, () => [DRUM_PITCH])
  return bars.map((notes) => notes.sort((a, b) => a.time - b.time))
}
