import type { Records } from '../../shared/formats/records'
import type { GameView } from '../../shared/play/view'
import { bestOf, kindOf } from '../../shared/records/tables'

/** How the game on show stands against the records. */
export interface Standing {
  /** The best score of its kind, this game's included. */
  best: number
  /** It has beaten an earlier best, or it has ended as the first of its kind. */
  isRecord: boolean
}

let cached: { records: Records; kind: string; entry: ReturnType<typeof bestOf> } | undefined

export function standingOf(view: GameView, records: Records): Standing {
  const kind = kindOf(view)
  // Every step asks, and the answer takes a sort of all the records.
  if (cached?.records !== records || cached.kind !== kind) cached = { records, kind, entry: bestOf(records, view) }
  const { entry } = cached
  if (!entry) return { best: 0, isRecord: false }
  const [{ score }] = view.snakes
  const isRecord = entry.id === view.id || (!view.replay && !view.assist && score > entry.score)
  return { best: isRecord ? score : entry.score, isRecord }
}
