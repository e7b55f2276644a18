import type { Stage } from '../rules/stages/stage'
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

/** The same stage twice is one, with the name that it has here and the shorter of its proofs. */
export function asReceived(collection: Collection, stage: Stage, proof: string[]): Omit<OwnStage, 'changedAt'> {
  const edition = editionOf(stage)
  const known = collection.find((own) => editionOf(own.stage) === edition && (own.proof || !own.isDeleted))
  if (!known) return { id: edition, stage, proof }
  const isShorter = known.proof && proof[0].length < known.proof[0].length
  return { ...known, proof: isShorter ? proof : known.proof, isDeleted: undefined }
}

/** Whether there is a winning run of the stage as it is now, at its own speed. */
export function canBeShared(
  { id, stage, proof }: Pick<OwnStage, 'id' | 'stage' | 'proof'>,
  progress: Progress,
): boolean {
  const best = currentBest(progress, id, stage)
  return proof !== undefined || (best !== undefined && best.help !== 'slower')
}
