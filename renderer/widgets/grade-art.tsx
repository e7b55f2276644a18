import type { Grade } from '../../shared/stages/endless/grades'
import { AppleArt, SnakeArt } from './art'

/** The harder the grade, the more tangled its snake. */
const TANGLES: Record<
  Grade,
  { path: string; head: [number, number, number]; colour: string; apple: [number, number]; ground: string }
> = {
  easy: { path: 'M22 66H52V42H84', head: [86, 42, 0], colour: '#14a079', apple: [120, 42], ground: '#d9f0b4' },
  medium: {
    path: 'M20 78V24H46V78H72V50H98V68',
    head: [98, 70, 90],
    colour: '#f0a020',
    apple: [124, 26],
    ground: '#ffe9b0',
  },
  hard: {
    path: 'M16 84V18H136V84H42V41H110V62H76',
    head: [72, 62, 180],
    colour: '#9a5fe0',
    apple: [148, 14],
    ground: '#e8d8fb',
  },
}

export function GradeArt({ grade }: { grade: Grade }) {
  const { apple, ground, ...snake } = TANGLES[grade]
  return (
    <svg class="grade-art" viewBox="0 0 160 100" aria-hidden="true">
      <rect width="160" height="100" rx="12" fill={ground} />
      <SnakeArt {...snake} girth={12} />
      <AppleArt x={apple[0]} y={apple[1]} />
    </svg>
  )
}
