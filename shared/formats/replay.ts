import * as v from 'valibot'
import type { Job } from '../play/job'
import { ASSISTS, lengthOf, type Recording } from '../play/recording'
import { Timeline } from '../play/timeline'
import { startsOf } from '../rules/mazes/maze'
import { LEVELS } from '../rules/speed'
import { SetupSchema } from './fields'
import { parse, type Damage, type Format } from './format'

export const MAX_REPLAY_BYTES = 16 * 2 ** 20
const MAX_REPLAY_STEPS = 5_000_000

/** A plain loop, because a schema would take seconds over a file that is all speed changes. */
function areLevelChanges(changes: unknown): boolean {
  if (!Array.isArray(changes)) return false
  let before = -1
  for (const change of changes as unknown[]) {
    if (!Array.isArray(change) || change.length !== 2) return false
    const [step, level] = change as number[]
    if (!Number.isInteger(step) || step <= before || !LEVELS.includes(level)) return false
    before = step
  }
  return true
}

function hasFittingMaze({ setup, maze, moves }: Recording): boolean {
  if (!maze || !setup.maze) return !maze && !setup.maze
  const isRow = (row: string) => row.length === setup.width && /^[.#o1-4]*$/.test(row)
  return maze.length === setup.height && maze.every(isRow) && startsOf(maze).length >= moves.length
}

export const RecordingSchema = v.pipe(
  v.object({
    setup: SetupSchema,
    maze: v.optional(v.array(v.string())),
    moves: v.array(v.string()),
    levels: v.custom<Recording['levels']>(areLevelChanges),
    assist: v.optional(v.picklist(ASSISTS)),
  }),
  v.forward(
    v.check(({ moves, setup }) => moves.length === setup.players.length),
    ['moves'],
  ),
  v.forward(
    v.check((recording) => hasFittingMaze(recording)),
    ['maze'],
  ),
)

export const REPLAY_FORMAT: Format<Recording> = { version: 1, schema: RecordingSchema }

export type Refusal = Damage | { flaw: 'tooLarge' | 'tooLong' | 'unreadable' } | { impossibleStep: number }

/** Reads a file that a player hands the game. */
export function* readReplay(text: string): Job<Timeline | Refusal> {
  if (text.length > MAX_REPLAY_BYTES) return { flaw: 'tooLarge' }
  const parsed = parse(REPLAY_FORMAT, text)
  if ('flaw' in parsed) return parsed
  if (lengthOf(parsed.value) > MAX_REPLAY_STEPS) return { flaw: 'tooLong' }
  return yield* Timeline.load(parsed.value)
}
