import type { Run } from '../play/run'
import { playThrough } from '../play/timeline'
import { finish } from '../rules/job'
import type { Stage } from '../rules/stage-format/stage'
import { currentBest, editionOf, type Progress } from './progress'

/** One of My Stages. */
export interface OwnStage {
  /** For one that was received, its edition. */
  id: string
  stage: Stage
  /** In ms since 1970. */
  changedAt: number
  /** Only for one that was received: each snake's moves in its author's winning run. */
  proof?: string[]
  /** It is in the bin, and can be brought back. */
  isDeleted?: boolean
}

/** The one that was changed last comes first. */
export type Collection = readonly OwnStage[]

/** With that stage in place of any other of its id, at the front. */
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
 * What My Stages should hold once a stage has come with that winning run. The same stage twice is one, with the name that it has
 * here, the scenery that came last and the better run. The player's own stage, come back under its name, stays their own.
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
