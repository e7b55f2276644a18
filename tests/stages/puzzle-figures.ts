// The slow checks of the built-in puzzles: each one's depth and traps, and what a chapter must add up to.
import { MOST_POSITIONS } from '../../shared/pilots/puzzles/graph'
import { depthOf } from '../../shared/pilots/puzzles/measure'
import { BUILT_IN, chapterOf, puzzlesOf } from '../../shared/stages/built-in'
import { decorationsOf } from '../../shared/stages/endless/decoration'
import { measureSketch } from '../../shared/stages/endless/sketch'
import { median, report } from '../bench/measure'

const MOST_PAR = 60
/** What a chapter's last three must reach. */
const FINALS = { from: 9, depth: 10, traps: 5 }
/** The puzzles up to this id were released as they are. A change would make their best tries old ones. */
const LAST_RELEASED = 24

export function figuresOfPuzzle(id) {
  const stage = BUILT_IN.get(id)!
  const { measure } = measureSketch(stage, MOST_POSITIONS)
  if (!measure) return { depth: 0, cells: [], flaws: [`it has no solution within ${MOST_POSITIONS} positions`] }
  const { solution, traps, positions } = measure
  const [depth, chapter] = [depthOf(measure), chapterOf(id)!]
  const place = puzzlesOf(chapter).indexOf(id)
  const flaws = {
    [`its par is over ${MOST_PAR}`]: solution.length > MOST_PAR,
    'it is too shallow to end a chapter': place >= FINALS.from && (depth < FINALS.depth || traps < FINALS.traps),
    'an item is mere decoration':
      Number(id.slice(2)) > LAST_RELEASED && !decorationsOf(stage, measure, MOST_POSITIONS).next().done,
  }
  const cells = [
    `${chapter} ${place + 1}`.padEnd(10),
    `par ${solution.length}`.padEnd(6),
    `depth ${depth.toFixed(1).padStart(4)}`,
    `${traps} traps`.padStart(8),
    `${positions} positions`.padStart(15),
  ]
  return { depth, cells, flaws: Object.keys(flaws).filter((flaw) => flaws[flaw]) }
}

/** `depths` is by id. */
export function reportMedians(depths: Map<string, number>): void {
  const medians = [true, false].map((withGravity) =>
    median(
      [...depths]
        .filter(([id]) => withGravity || !BUILT_IN.get(id)!.twists.includes('gravity'))
        .map(([, depth]) => depth),
    ),
  )
  report(
    'The puzzles’ median depth, with the gravity chapters and without',
    medians.map((depth) => depth.toFixed(1)).join(', '),
    'at least 6',
    medians.every((depth) => depth >= 6),
  )
}
