import type { Run } from '../play/run'
import { playThrough } from '../play/timeline'
import { finish } from '../rules/job'
import type { Stage } from '../rules/stage-format/stage'
import { currentBest, editionOf, type Progress } from './progress'

export interface OwnStage {
  /** A received stage's id is its edition. */
  id: string
  stage: Stage
  /** In ms since 1970. */
  changedAt: number
  /** Only for a received stage: each snake's moves in its author's winning run. */
  proof?: string[]
  /** The name of the player in the house who gave it. */
  giver?: string
  /** The stage is in the bin, and can be restored. */
  isDeleted?: boolean
}

/** My Stages, most recently changed first. */
export type Collection = readonly OwnStage[]

/** Puts a stage at the front, replacing any stage with its id. */
export function withStage(collection: Collection, own: OwnStage): Collection {
  // Always the latest, even if the clock has been set back, because the collection is read back in this order.
  const changedAt = Math.max(own.changedAt, (collection.at(0)?.changedAt ?? 0) + 1)
  return [{ ...own, changedAt }, ...collection.filter(({ id }) => id !== own.id)]
}

/** True if `run` wins its stage sooner than `proof` does, or as soon and with more food eaten. */
export function beatsProof({ game, recording }: Run, proof: string[]): boolean {
  if (game.steps !== proof[0].length) return game.steps < proof[0].length
  if (recording.moves.join() === proof.join()) return false
  const theirs = finish(playThrough({ ...recording, moves: proof }))
  return 'game' in theirs && game.snakes[0].meals > theirs.game.snakes[0].meals
}

/**
 * The entry for My Stages when a stage arrives with its winning run. A duplicate keeps the local name, and takes the
 * newer scenery and the better run. The player's own stage, received back under its name, stays their own.
 */
export function asReceived(collection: Collection, run: Run): Omit<OwnStage, 'changedAt'> {
  const [stage, proof] = [run.recording.stage!, run.recording.moves]
  const edition = editionOf(stage)
  const alike = collection.filter(
    (own) => own.stage.rows.join() === stage.rows.join() && editionOf(own.stage) === edition,
  )
  const received = alike.find((own) => own.proof)
  if (!received)
    return alike.find((own) => !own.isDeleted && own.stage.name === stage.name) ?? { id: edition, stage, proof }
  return {
    id: received.id,
    giver: received.giver,
    stage: { ...received.stage, scenery: stage.scenery },
    proof: beatsProof(run, received.proof!) ? proof : received.proof,
  }
}

/** Whether there is a winning run of the stage as it is now, at its own speed. */
export function canBeShared(
  { id, stage, proof }: Pick<OwnStage, 'id' | 'stage' | 'proof'>,
  progress: Progress,
): boolean {
  const best = currentBest(progress, id, stage)
  return proof !== undefined || (best !== undefined && best.help !== 'slower')
}

/** Not one that is in the bin. */
export const findStage = (collection: Collection, id: string | undefined): OwnStage | undefined =>
  collection.find((own) => own.id === id && !own.isDeleted)
