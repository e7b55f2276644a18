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

/** The splits rounded as they are shown, so that each gap and segment is the difference of two figures on screen. */
export const splitsOf = ({ setup, splits = [] }: Pick<Entry, 'setup' | 'splits'>): readonly number[] =>
  splits.map(measureOf(setup).round)

export const segmentsOf = (splits: readonly number[]): number[] =>
  splits.map((split, index) => split - (splits[index - 1] ?? 0))

function bestSegments({ best }: Measure, a: number[], b: number[]): number[] {
  const [longer, shorter] = a.length > b.length ? [a, b] : [b, a]
  return longer.map((segment, index) => best(segment, shorter[index] ?? segment))
}

/** Logs the sprints in `games`. `counted` are earlier entries of continued games, which are not new attempts. */
export function logSprints(logs: Records['sprints'], games: Entry[], counted: Entry[]): Records['sprints'] {
  let logged = logs
  for (const game of games.filter((game) => game.splits && isCounted(game))) {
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

/** Merges logs by kind, keeping the best segments. `count` combines the two numbers of attempts. */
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
