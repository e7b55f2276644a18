// Makes a puzzle of a grade from a seed. It counts its work and never looks at a clock, so every machine makes the same one.
import type { Measure } from '../../pilots/puzzles/measure'
import { DIRECTIONS, neighbour } from '../../rules/board'
import { sheetOf } from '../../rules/stage-format/lay-out'
import { FLOOR, MARKS, WALL } from '../../rules/stage-format/marks'
import type { Stage } from '../../rules/stage-format/stage'
import { rowsOf } from '../editing'
import { problemsOf } from '../problems'
import { decorationsOf } from './decoration'
import type { Grade, PuzzleOrder } from './grades'
import { RECIPES, type Recipe } from './recipes'
import { changed, measureSketch, pickerFor, stageOfSketch, strewn, type Picker, type Sketch } from './sketch'

/** The walker wins once in so many tries: 2 to the power of the depth, which is 3 to 6, 7 to 9, or 10 and more. Each keeps a margin. */
const AIMS: Record<Grade, { tries: [least: number, most: number]; traps: number; par: [least: number, most: number] }> =
  {
    easy: { tries: [11, 56], traps: 1, par: [10, 24] },
    medium: { tries: [150, 450], traps: 3, par: [14, 32] },
    hard: { tries: [1250, Infinity], traps: 5, par: [16, 50] },
  }

/** A candidate with more positions is dropped. It is slow to measure, and is mostly an open field. */
const MOST_POSITIONS = +process.env.MP
/** In positions: the work that one climb may do without gaining, and that one recipe may do before the next has its turn. */
const [STALE_WORK, RECIPE_WORK] = [+process.env.ST, 150_000]
/** Laying a candidate out costs about as much as so many positions. */
const WORK_PER_CANDIDATE = 12
const SNAKE_LENGTHS = [3, 3, 4, 5]

interface Candidate {
  sketch: Sketch
  measure?: Measure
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

/** Changes one mark at a time, and keeps each change that takes the puzzle no further from its grade. Undefined if its work runs out. */
export function climb(recipe: Recipe, grade: Grade, pick: Picker): Stage | undefined {
  const { ground, theme, rest, twists = [], scenery } = recipe
  let [work, gainedAt] = [0, 0]
  const seen = new Set<string>()
  function tried(rows: string[]): Candidate {
    seen.add(rows.join())
    const sketch = { rows, twists }
    const result = measureSketch(sketch, MOST_POSITIONS)
    work += result.work + WORK_PER_CANDIDATE
    return { sketch, measure: result.measure }
  }

  const costOf = (c) => missOf(c, grade) * (c.measure?.positions ?? 1) ** +process.env.PW
  let best: Candidate | undefined
  while (work < RECIPE_WORK) {
    if (!best?.measure || work > gainedAt + STALE_WORK) {
      best = tried(strewn(ground.split(' '), theme + rest + process.env.EX, pick(SNAKE_LENGTHS), pick))
      gainedAt = work
    }
    const rows = changed(best.sketch.rows, pick)
    work++
    const next = seen.has(rows.join()) ? undefined : tried(rows)
    if (!next || costOf(next) > costOf(best) * +process.env.TOL) continue
    if (costOf(next) < costOf(best)) gainedAt = work
    best = next
    if (missOf(best, grade) > 1) continue
    const tidy = tidied(best)
    work += best.measure!.positions * (theme + rest).length
    const stage = { ...stageOfSketch(withoutPockets(tidy.sketch), tidy.measure!.solution.length), scenery }
    if (missOf(tidy, grade) === 1 && keepsTheme(tidy.sketch, recipe) && problemsOf(stage).length === 0) {
      globalThis.W += work
      return stage
    }
  }
  globalThis.W += work
  if (process.env.D)
    console.log(
      best.sketch.rows.join(' '),
      best.measure?.solution.length,
      Math.log2(1 / best.measure?.winChance).toFixed(1),
      best.measure?.traps,
      best.measure?.positions,
      'n',
      seen.size,
      'miss',
      missOf(best, grade),
    )
  return undefined
}

/** The puzzle has no name yet. */
export function makePuzzle({ grade, seed, date }: PuzzleOrder): Stage {
  const pick = pickerFor(seed, date ? 'daily puzzle' : `${grade} puzzle`)
  for (;;) {
    const stage = climb(pick(RECIPES), grade, pick)
    if (stage) return stage
  }
}
