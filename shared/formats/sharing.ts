import * as v from 'valibot'
import { lengthOf, type Recording } from '../play/recording'
import type { Run } from '../play/run'
import { playThrough } from '../play/timeline'
import type { Job } from '../rules/job'
import { itemsDrawn, MOST_ITEMS } from '../rules/stage-format/marks'
import { setupOf } from '../rules/stage-format/stage'
import { exclusionIn } from '../rules/twists/exclusions'
import { clashOf, isValidSetup } from '../rules/valid-setup'
import type { OwnStage } from '../stages/collection'
import { SharedBotSchema, type SharedBot } from './bot'
import { IdSchema, NameSchema, TimeSchema } from './fields'
import { parse, unchanged, type Fields, type Format } from './format'
import { MAX_REPLAY_BYTES, MAX_REPLAY_STEPS, MOST_PROOF_STEPS } from './limits'
import { isRefusal, recordingIn, RecordingSchema, REPLAY_FORMAT, type Refusal, type ReplayFile } from './replay'
import { StoredDraftSchema, StoredStageSchema } from './stage'

const ProofSchema = v.array(v.pipe(v.string(), v.toUpperCase()))

/** A stage that can be won, with each snake's moves in a run that wins it. */
const SharedStageSchema = v.object({ stage: StoredStageSchema, proof: ProofSchema })
export type SharedStage = v.InferOutput<typeof SharedStageSchema>

/** All that a player can hand the game, as a file or as a code. A stage has a `proof`, a bot has `bot`, and a replay has neither. */
export const SNAKE_FILE_FORMAT: Format<SharedStage | SharedBot | ReplayFile> = {
  ...REPLAY_FORMAT,
  schema: v.lazy((fields) =>
    'proof' in (fields as Fields) ? SharedStageSchema : 'bot' in (fields as Fields) ? SharedBotSchema : RecordingSchema,
  ),
}

export const OWN_STAGE_FORMAT: Format<OwnStage> = {
  schema: v.object({
    id: IdSchema,
    stage: StoredDraftSchema,
    changedAt: TimeSchema,
    proof: v.optional(ProofSchema),
    giver: v.optional(NameSchema),
    isDeleted: v.optional(v.boolean()),
  }),
  upgrades: [unchanged, unchanged],
}

export const recordingOfProof = ({ stage, proof }: SharedStage): Recording => ({
  setup: setupOf(stage),
  stage,
  moves: proof,
  levels: [],
})

export interface Imported {
  run: Run
  /** True for a shared stage, whose proof is the run. False for a replay. */
  isStage: boolean
}

/** True if this version could have made the recording. Imports are checked more strictly than stored games. */
function isOffered({ setup, stage, assist }: Recording): boolean {
  if (stage) return !exclusionIn(stage.twists)
  const isLessonDuel = assist === 'bot' && clashOf(setup) === 'tooSmallForRivals'
  return isLessonDuel || setup.expedition !== undefined || isValidSetup(setup)
}

/** Parses an imported file or code, and plays its moves through to check them. */
export function* readImported(text: string): Job<Imported | SharedBot | Refusal> {
  if (text.length > MAX_REPLAY_BYTES) return { flaw: 'tooLarge' }
  const parsed = parse(SNAKE_FILE_FORMAT, text)
  if ('flaw' in parsed) return parsed
  const { value } = parsed
  if ('bot' in value) return value
  const isStage = 'proof' in value
  const recording = isStage ? recordingOfProof(value) : recordingIn(value)
  if (!isOffered(recording)) return { flaw: 'invalid', field: recording.stage ? 'stage.twists' : 'setup' }
  if (recording.moves.length !== recording.setup.players.length) return { flaw: 'invalid', field: 'proof' }
  if (recording.stage && itemsDrawn(recording.stage.rows) > MOST_ITEMS) return { flaw: 'tooManyItems' }
  if (lengthOf(recording) > (isStage ? MOST_PROOF_STEPS : MAX_REPLAY_STEPS))
    return { flaw: isStage ? 'longProof' : 'tooLong' }
  const run = yield* playThrough(recording)
  if (isStage && (isRefusal(run) || run.game.outcome?.type !== 'won')) return { flaw: 'unproven' }
  return isRefusal(run) ? run : { run, isStage }
}
