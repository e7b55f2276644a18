// Makes a puzzle of a grade from a seed. It counts its work and never looks at a clock, so every machine makes the same one.
import type { Measure } from '../../pilots/puzzles/measure'
import { DIRECTIONS, neighbour } from '../../rules/board'
import { sheetOf } from '../../rules/stage-format/lay-out'
import { FLOOR, FOOD, foodsDrawn, MARKS, WALL } from '../../rules/stage-format/marks'
import type { Stage } from '../../rules/stage-format/stage'
import { needsPuzzle } from '../../rules/twists'
import { rowsOf } from '../editing'
import { problemsOf } from '../problems'
import { decorationsOf } from './decoration'
import type { Grade, PuzzleOrder } from './grades'
import { RECIPES, type Recipe } from './recipes'
import {
  changed,
  measureSketch,
  pickerFor,
  stageOfSketch,
  strewn,
  withOneReplaced,
  type Picker,
  type Sketch,
} from './sketch'

/** The walker wins once in so many tries: 2 to the power of the depth, which is 3 to 6, 7 to 9, or 10 and more. Each keeps a margin. */
const AIMS: Record<Grade, { tries: [least: number, most: number]; traps: number; par: [least: number, most: number] }> =
  {
    easy: { tries: [11, 56], traps: 1, par: [10, 28] },
    medium: { tries: [150, 450], traps: 3, par: [14, 40] },
    hard: { tries: [1250, Infinity], traps: 5, par: [16, 48] },
  }

/** A candidate with more positions is dropped. It is slow to measure, and is mostly an open field. */
const MOST_POSITIONS = 1500
/** Work is counted in positions. Laying a candidate out costs about as much as so many. */
const WORK_PER_CANDIDATE = 12
/** A climb is given up if, after so much work, it still misses its grade by more than that. */
const CHECKS = [
  { work: 50_000, miss: 400 },
  { work: 120_000, miss: 40 },
  { work: 220_000, miss: 6 },
  { work: 350_000, miss: 0 },
]
/** Once a puzzle has taken so much work, its own recipe is given up for the quick ones. */
const PATIENT_WORK = 500_000
/** A change may raise the cost by this factor, so that a climb can get off a small peak. */
const TOLERANCE = 1.23
const MOST_FOODS = 6
const SNAKE_LENGTHS = [3, 3, 4, 5]

interface Candidate {
  sketch: Sketch
  measure?: Measure
  isTooOpen?: boolean
}

/** How many times over a candidate misses its grade's aims: 1 if it meets them all. It only multiplies and divides, which is exact everywhere. */
function missOf({ measure }: Candidate, grade: Grade): number {
  if (!measure) return Infinity
  const { tries, traps, par } = AIMS[grade]
  const { winChance, solution } = measure
  const stepsOff = Math.max(0, par[0] - solution.length, solution.length - par[1])
  return (
    Math.max(1, tries[0] * winChance, 1 / (tries[1] * winChance)) *
    (1 + Math.max(0, traps - measure.traps)) *
    (1 + stepsOff / 2)
  )
}

/** Walls up the floor that nothing can get to. */
function withoutPockets({ rows, twists }: Sketch): Sketch {
  const marks = [...rows.join('')]
  const open = new Set([...marks.keys()].filter((cell) => marks[cell] !== FLOOR && marks[cell] !== WALL))
  for (const cell of open)
    for (const side of DIRECTIONS.map((way) => neighbour(sheetOf(rows), cell, way)))
      if (side !== undefined && marks[side] === FLOOR) open.add(side)
  return {
    twists,
    rows: rowsOf(
      marks.map((mark, cell) => (open.has(cell) ? mark : WALL)),
      rows[0].length,
    ),
  }
}

/** Takes away one item after another that makes no difference. */
function tidied(candidate: Candidate): Candidate {
  for (const { plainer, measure } of decorationsOf(candidate.sketch, candidate.measure!, 4 * MOST_POSITIONS))
    return tidied({ sketch: plainer, measure })
  return candidate
}

const kindOf = (mark: string): string => MARKS[mark]?.item?.kind ?? mark

function keepsTheme({ rows }: Sketch, { theme, ground }: Recipe): boolean {
  const kinds = [...rows.join('')].map(kindOf)
  return [...theme, ...(ground.includes('~') ? '~' : '')].every((mark) => kinds.includes(kindOf(mark)))
}

/** A first drawing. Beyond the easy grade it has one more row and column, since depth takes room. */
function firstRows({ ground, theme, rest }: Recipe, grade: Grade, pick: Picker): string[] {
  const rows = ground.split(' ')
  if (grade === 'easy') return strewn(rows, theme + rest, pick(SNAKE_LENGTHS), pick)
  const roomier = [rows[0], rows[1], ...rows.slice(1)].map((row) => row.slice(0, 2) + row.slice(1))
  return strewn(roomier, `${theme}${rest}*######`, pick(SNAKE_LENGTHS), pick)
}

function nextRows({ sketch: { rows }, measure, isTooOpen }: Candidate, pick: Picker): string[] {
  if (!measure) return isTooOpen ? withOneReplaced(rows, FLOOR, WALL, pick) : withOneReplaced(rows, WALL, FLOOR, pick)
  const addsFood = pick([true, ...Array<boolean>(7).fill(false)]) && foodsDrawn(rows) < MOST_FOODS
  return addsFood ? withOneReplaced(rows, FLOOR, FOOD, pick) : changed(rows, pick)
}

/** Changes one mark at a time, and keeps each change that does not take the puzzle much further from its grade. */
function climb(recipe: Recipe, grade: Grade, pick: Picker): { work: number; stage?: Stage } {
  const { twists = [], scenery } = recipe
  const seen = new Set<string>()
  let work = 0
  function tried(rows: string[], most: number): Candidate {
    const sketch = { rows, twists }
    const { measure, work: positions } = seen.has(rows.join())
      ? { measure: undefined, work: 0 }
      : measureSketch(sketch, most)
    seen.add(rows.join())
    work += positions + WORK_PER_CANDIDATE
    return { sketch, measure, isTooOpen: positions >= most && !measure }
  }
  // Of two puzzles that are as deep, the one with fewer positions is quicker to go on from, and tighter to play.
  const costOf = (candidate: Candidate) => missOf(candidate, grade) * (candidate.measure?.positions ?? 1)

  let best = tried(firstRows(recipe, grade, pick), MOST_POSITIONS)
  // Walls are added or taken away until it has a solution. Under gravity that seldom helps.
  for (let tries = 1; !best.measure && work < CHECKS[0].work; tries++) {
    const isAfresh = tries % 12 === 0 || needsPuzzle(best.sketch)
    best = tried(isAfresh ? firstRows(recipe, grade, pick) : nextRows(best, pick), MOST_POSITIONS)
  }
  while (CHECKS.every((check) => work < check.work || missOf(best, grade) <= check.miss)) {
    const next = tried(nextRows(best, pick), Math.min(MOST_POSITIONS, 100 + 1.6 * best.measure!.positions))
    if (missOf(next, grade) > 1) {
      if (costOf(next) <= TOLERANCE * costOf(best)) best = next
      continue
    }
    best = tidied(next)
    work += next.measure!.positions * MOST_FOODS
    const stage = { ...stageOfSketch(withoutPockets(best.sketch), best.measure!.solution.length), scenery }
    if (missOf(best, grade) === 1 && problemsOf(stage).length === 0) return { work, stage }
  }
  return { work }
}

/** The puzzle has no name yet. */
export function makePuzzle({ grade, seed, date }: PuzzleOrder): Stage {
  const pick = pickerFor(seed, date ? 'daily puzzle' : `${grade} puzzle`)
  const own = pick(RECIPES)
  for (let total = 0; ;) {
    const recipe = total < PATIENT_WORK ? own : pick(RECIPES.filter(({ isQuick }) => isQuick))
    const { work, stage } = climb(recipe, grade, pick)
    total += work
    if (stage && (total > PATIENT_WORK || keepsTheme(stage, recipe))) return stage
  }
}
