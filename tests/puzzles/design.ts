// `npm run -s puzzle -- 'ROW ROW …' [--twists a,b] [--try MOVES] [--search SECONDS]`: a puzzle designer's tool. See docs/developer/puzzles.md.
import { parseArgs } from 'node:util'
import { MOST_POSITIONS } from '../../shared/pilots/puzzles/graph'
import { depthOf, type Measure } from '../../shared/pilots/puzzles/measure'
import { LETTER_OF } from '../../shared/play/recording'
import { decorationsOf } from '../../shared/stages/endless/decoration'
import { changed, measureSketch, pickerFor, stageOfSketch, type Sketch } from '../../shared/stages/endless/sketch'
import { problemsOf } from '../../shared/stages/problems'
import { greedyWalk } from '../stages/greedy-walk'
import { storyboard } from './storyboard'

const text = (fallback?: string) => ({ type: 'string', default: fallback }) as const
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    twists: text(),
    try: text(),
    search: text(),
    seed: text('1'),
    depth: text('11'),
    par: text('32'),
    free: text(),
  },
})
const given = { rows: positionals[0].trim().split(/\s+/), twists: values.twists?.split(',') ?? [] } as Sketch

/** Larger candidates are slow to measure, and are mostly open fields. */
const MOST_CANDIDATE_POSITIONS = 6000
/** The search starts again from the given drawing after so many changes that gain nothing. */
const PATIENCE = 500
const SHOWN = 4

function describe(sketch: Sketch, measure: Measure): void {
  const { solution, traps, positions } = measure
  const moves = solution.map((way) => LETTER_OF[way]).join('')
  const stage = stageOfSketch(sketch)
  const place = (cell) =>
    `${sketch.rows.join('')[cell]} at ${cell % sketch.rows[0].length},${Math.floor(cell / sketch.rows[0].length)}`
  const notes = [
    ...[...decorationsOf(sketch, measure, MOST_POSITIONS)].map(({ cell }) => `decoration: ${place(cell)}`),
    ...problemsOf(stage).map(({ type }) => `problem: ${type}`),
    ...(greedyWalk(stage) ? ['a greedy walk solves it'] : []),
  ]
  console.log(`'${sketch.rows.join(' ')}'`)
  console.log(
    [
      `par ${moves.length}`,
      `depth ${depthOf(measure).toFixed(1)}`,
      `${traps} traps`,
      `${positions} positions`,
      moves,
      ...notes,
    ].join(' · '),
  )
  console.log(storyboard(stage, moves))
}

/** Depth and traps count up to what is asked. Beyond that, a shorter solution is better. */
const worthOf = (measure?: Measure): number =>
  measure
    ? Math.min(depthOf(measure), Number(values.depth)) +
      0.5 * Math.min(measure.traps, 6) -
      0.5 * Math.max(0, measure.solution.length - Number(values.par)) -
      (depthOf(measure) >= Number(values.depth) ? 0.02 * measure.solution.length - 1.2 : 0)
    : -Infinity

/** Changes one mark at a time, and keeps each change that does not lower the worth. Gives the best of each climb, the best first. */
function search(seconds: number): { sketch: Sketch; measure: Measure }[] {
  const pick = pickerFor(Number(values.seed), 'design')
  const mask = values.free?.replace(/\s/g, '')
  const tried = (sketch: Sketch) => ({ sketch, measure: measureSketch(sketch, MOST_CANDIDATE_POSITIONS).measure! })
  const climbs = [tried(given)]
  for (let stale = 0; process.cpuUsage().user < 1e6 * seconds; stale++) {
    if (stale === PATIENCE) [stale] = [0, climbs.unshift(tried(given))]
    // From a drawing with no solution, it strays only a few changes at a time.
    const from = climbs[0].measure || stale % 12 > 0 ? climbs[0].sketch : given
    const next = tried({ ...given, rows: changed(from.rows, pick, (cell) => !mask || mask[cell] === '?') })
    if (worthOf(next.measure) > worthOf(climbs[0].measure)) stale = 0
    if (worthOf(next.measure) >= worthOf(climbs[0].measure)) climbs[0] = next
  }
  return climbs.filter(({ measure }) => measure).sort((a, b) => worthOf(b.measure) - worthOf(a.measure))
}

if (values.try) console.log(storyboard(stageOfSketch(given), values.try))
else if (values.search)
  for (const { sketch, measure } of search(Number(values.search)).slice(0, SHOWN)) describe(sketch, measure)
else {
  const { measure, work } = measureSketch(given)
  if (measure) describe(given, measure)
  else
    console.log(
      work > MOST_POSITIONS
        ? 'It has too many positions.'
        : `No solution in ${work} positions, or something starts in mid-air.`,
    )
}
