import { measureOf, type Measure } from '../play/measure'
import type { Entry, Records } from './records'
import { isCounted, kindOf, measureOfKind } from './tables'

/** What is kept of all the tries at one kind of sprint. */
export interface SprintLog {
  attempts: number
  /** For each fifth, the least time that it has taken, or the most points that it has brought. */
  segments: number[]
}

const NO_LOG: SprintLog = { attempts: 0, segments: [] }

/** The splits as they are shown, so that each gap and each leg is the difference of two figures on the screen. */
export const splitsOf = ({ setup, splits = [] }: Pick<Entry, 'setup' | 'splits'>): readonly number[] =>
  splits.map(measureOf(setup).round)

export const segmentsOf = (splits: readonly number[]): number[] =>
  splits.map((split, index) => split - (splits[index - 1] ?? 0))

function bestSegments({ best }: Measure, a: number[], b: number[]): number[] {
  const [longer, shorter] = a.length > b.length ? [a, b] : [b, a]
  return longer.map((segment, index) => best(segment, shorter[index] ?? segment))
}

/** `counted` are those of the games that have been logged before, when they were shorter. */
export function logSprints(logs: Records['sprints'], games: Entry[], counted: Entry[]): Records['sprints'] {
  let logged = logs
  for (const game of games.filter((game) => game.setup.sprint && isCounted(game))) {
    const kind = kindOf(game)
    const { attempts, segments } = logged[kind] ?? NO_LOG
    const log = {
      attempts: attempts + Number(!counted.some(({ id }) => id === game.id)),
      segments: bestSegments(measureOf(game.setup), segments, segmentsOf(splitsOf(game))),
    }
    logged = { ...logged, [kind]: log }
  }
  return logged
}

/** For each kind, the best legs of both logs, and the attempts that `count` makes of theirs. */
export function mergeLogs(
  a: Records['sprints'],
  b: Records['sprints'],
  count: (a: number, b: number) => number,
): Records['sprints'] {
  const merged = { ...a }
  for (const [kind, log] of Object.entries(b)) {
    const { attempts, segments } = a[kind] ?? NO_LOG
    merged[kind] = {
      attempts: Math.max(0, count(attempts, log!.attempts)),
      segments: bestSegments(measureOfKind(kind), segments, log!.segments),
    }
  }
  return merged
}
