// How a piece is written down. docs/developer/sound.md explains it with an example.
import type { DrumName, InstrumentName } from '../synth/instruments'
import type { Key } from './pitch'

/**
 * Bars, each ended by `|` or by the end of a line. A bar's tokens share its time equally: `-` holds the token before it, and `.` is
 * a rest. A line that is shorter than its section repeats.
 */
export type Line = string

/** What is written out for every bar of a section. */
interface Phrase {
  /** Symbols such as `Gm7` or `C/E`. */
  chords: Line
  /** Notes such as `F#5`. */
  tune: Line
  /** A second melody, in notes too. */
  counter: Line
}

export interface Section extends Phrase {
  /** Plays the tune. */
  lead: InstrumentName
  /** `x` is the whole chord, and `1` to `6` are its notes from the lowest up, over two octaves. */
  harmony: Line
  /** As `harmony`, a fifth higher. */
  arpeggio: Line
  /** `1` is the chord's bass note, `3`, `5` and `8` are its third, fifth and octave, and `>` steps into the next chord. */
  bass: Line
  /** `X` is a firm stroke, and `x` a light one. */
  rhythm: Partial<Record<DrumName, Line>>
}

export type Part = 'tune' | 'harmony' | 'bass' | 'rhythm' | 'arpeggio' | 'counter'

export interface Piece {
  key: Key
  /** Quarter notes a minute. */
  tempo: number
  /** The eighth notes from each strong beat of a bar to the next: `[4, 4]` is 4/4, and `[3, 3]` is 6/8. */
  metre: number[]
  /** How late every second eighth note comes, as a share of its length. */
  swing?: number
  /** The level of the room's sound, from 0 to 1. */
  room: number
  instruments: Record<Exclude<Part, 'tune' | 'rhythm'>, InstrumentName>
  /** In dB, beside each part's usual level. */
  balance?: Partial<Record<Part, number>>
  /** The sections of one loop. */
  form: Section[]
}

/** A token with its start and its length, in eighth notes. */
export interface Span {
  token: string
  start: number
  length: number
}

export const barsOf = (line: Line): string[] =>
  line
    .split(/[|\n]/)
    .map((bar) => bar.trim())
    .filter(Boolean)

const sumOf = (groups: number[]): number => groups.reduce((sum, group) => sum + group, 0)

export const eighthsPerBar = ({ metre }: Piece): number => sumOf(metre)

/** Whether a strong beat falls that many eighth notes after a bar line. */
export const isStrongBeat = ({ metre }: Piece, eighths: number): boolean =>
  metre.some((_, group) => sumOf(metre.slice(0, group)) === eighths % sumOf(metre))

/** Reads `line` over `barCount` bars of `eighths` each. Throws if it does not fit them. */
export function readLine(line: Line, eighths: number, barCount: number): Span[] {
  const bars = barsOf(line).map((bar) => bar.split(/ +/))
  if (barCount % bars.length !== 0) throw new Error(`${bars.length} bars do not fill ${barCount}: ${line}`)
  const spans: Span[] = []
  for (let bar = 0; bar < barCount; bar++) {
    const tokens = bars[bar % bars.length]
    const length = eighths / tokens.length
    if (!Number.isInteger(length) && length !== 0.5) throw new Error(`This bar does not add up: ${tokens.join(' ')}`)
    tokens.forEach((token, index) => {
      if (token === '-') spans.at(-1)!.length += length
      else spans.push({ token, start: bar * eighths + index * length, length })
    })
  }
  return spans.filter(({ token }) => token !== '.')
}

/** A repeat of `section` with other last bars. */
export function withEnding(section: Section, ending: Phrase): Section {
  const ended = (line: keyof Phrase) =>
    [...barsOf(section[line]).slice(0, -barsOf(ending[line]).length), ending[line]].join('|')
  return { ...section, chords: ended('chords'), tune: ended('tune'), counter: ended('counter') }
}
