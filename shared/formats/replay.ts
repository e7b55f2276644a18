import * as v from 'valibot'
import { ASSISTS, type Recording } from '../play/recording'
import type { ImpossibleMove } from '../play/timeline'
import { DIRECTIONS, type Cell } from '../rules/board'
import { expeditionSetup } from '../rules/expedition/expedition'
import { startAt } from '../rules/lanes'
import { startsOf, wallsOf } from '../rules/mazes/maze'
import { boardOf, hasSeveralSnakes, isSameSetup } from '../rules/setup'
import { LEVELS } from '../rules/speed'
import { setupOf } from '../rules/stage-format/stage'
import { isWellFormedSetup } from '../rules/valid-setup'
import { CircumstancesSchema, CountSchema, IdSchema, SetupShape } from './fields'
import { unchanged, type Damage, type Format } from './format'
import { StoredStageSchema } from './stage'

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

function hasFittingSetup({ setup, stage, levels }: Recording): boolean {
  if (stage) return LEVELS.includes(setup.level) && isSameSetup(setup, setupOf(stage, setup.level))
  const { seed, expedition } = setup
  const isAsItsRulesSay = !expedition || (isSameSetup(setup, expeditionSetup(seed, expedition)) && levels.length === 0)
  return isAsItsRulesSay && isWellFormedSetup(setup)
}

function hasFittingMaze({ setup, maze, moves }: Recording): boolean {
  if (!maze || !setup.maze) return !maze && !setup.maze
  const isRow = (row: string) => row.length === setup.width && /^[.#o1-4]*$/.test(row)
  return maze.length === setup.height && maze.every(isRow) && startsOf(maze).length >= moves.length
}

function hasFittingLineUp({ setup, maze, lineUp }: Recording): boolean {
  if (!lineUp) return true
  const taken = new Set(wallsOf(maze ?? []))
  const isFree = (cell: Cell) => !taken.has(cell) && Boolean(taken.add(cell))
  return (
    hasSeveralSnakes(setup) &&
    lineUp.length === setup.players.length &&
    lineUp.every((place) => startAt(boardOf(setup), place, isFree, 0))
  )
}

export const RecordingSchema = v.pipe(
  v.object({
    setup: SetupShape,
    stage: v.optional(StoredStageSchema),
    maze: v.optional(v.array(v.string())),
    deal: v.optional(CountSchema),
    lineUp: v.optional(v.array(v.object({ cell: CountSchema, heading: v.picklist(DIRECTIONS) }))),
    moves: v.array(v.pipe(v.string(), v.toUpperCase())),
    levels: v.custom<Recording['levels']>(areLevelChanges),
    assist: v.optional(v.picklist(ASSISTS)),
    waits: v.optional(v.literal(true)),
    /** Only in the data folder's own replays, so that the records and the progress can be rebuilt from them. */
    kept: v.optional(v.partial(v.object({ ...CircumstancesSchema.entries, stage: IdSchema }))),
  }),
  v.forward(
    v.check((recording) => hasFittingSetup(recording)),
    ['setup'],
  ),
  v.forward(
    v.check(({ moves, setup }) => moves.length === setup.players.length),
    ['moves'],
  ),
  v.forward(
    v.check((recording) => hasFittingMaze(recording)),
    ['maze'],
  ),
  v.forward(
    v.check((recording) => hasFittingLineUp(recording)),
    ['lineUp'],
  ),
)

export type ReplayFile = v.InferOutput<typeof RecordingSchema>

export const REPLAY_FORMAT: Format<ReplayFile> = { schema: RecordingSchema, upgrades: [unchanged, unchanged] }

/** The format of the data folder's replays, where every file of format 1 is the player's own game. */
export const KEPT_REPLAY_FORMAT: Format<ReplayFile> = {
  ...REPLAY_FORMAT,
  upgrades: [(older) => ({ ...older, kept: {} }), unchanged],
}

export type Refusal =
  | Damage
  | ImpossibleMove
  | { flaw: 'tooLarge' | 'tooLong' | 'unreadable' }
  /** Flaws of a stage. */
  | { flaw: 'tooManyItems' | 'longProof' | 'unproven' }
  /** Flaws of a bot's source. */
  | { flaw: 'largeBot' | 'notText' }
  /** The flaw of a backup that is past its own limit. */
  | { flaw: 'largeBackup' }
  /** Flaws of a share code. */
  | { flaw: 'noCode' | 'altered' | 'longCode' | 'unpacksTooLarge' }

export const isRefusal = (result: object): result is Refusal => 'flaw' in result || 'impossibleStep' in result

export function recordingIn(file: ReplayFile): Recording {
  const recording = { ...file }
  delete recording.kept
  return recording
}
