import { isRacedForTime } from '../rules/setup'
import type { Entry, Records } from './records'
import { isOwnGame, kindOf } from './tables'

/** What is kept of all the tries at one kind of sprint. */
export interface SprintLog {
  attempts: number
  /** For each fifth, the least time that it has taken, or the most points that it has brought. */
  segments: number[]
}

export const segmentsOf = (splits: readonly number[]): number[] =>
  splits.map((split, index) => split - (splits[index - 1] ?? 0))

function bestSegments(isTimed: boolean, a: number[], b: number[]): number[] {
  const [longer, shorter] = a.length > b.length ? [a, b] : [b, a]
  return longer.map((segment, index) => (isTimed ? Math.min : Math.max)(segment, shorter[index] ?? segment))
}

/** `counted` are those of the games that have been logged before, when they were shorter. */
export function logSprints(logs: Records['sprints'], games: Entry[], counted: Entry[]): Records['sprints'] {
  let logged = logs
  for (const game of games.filter((game) => game.setup.sprint && isOwnGame(game))) {
    const kind = kindOf(game)
    const { attempts, segments } = logged[kind] ?? { attempts: 0, segments: [] }
    const log = {
      attempts: attempts + Number(!counted.some(({ id }) => id === game.id)),
      segments: bestSegments(isRacedForTime(game.setup), segments, segmentsOf(game.splits ?? [])),
    }
    logged = { ...logged, [kind]: log }
  }
  return logged
}

/** For each kind, the log that knows of more tries. */
export function mergeLogs(a: Records['sprints'], b: Records['sprints']): Records['sprints'] {
  const fuller = Object.entries(b).filter(([kind, log]) => log!.attempts > (a[kind]?.attempts ?? 0))
  return { ...a, ...Object.fromEntries(fuller) }
}
