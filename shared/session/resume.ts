import { isRefusal, type Refusal } from '../formats/replay'
import { modeOf } from '../modes'
import type { PreparedGame, Results } from '../modes/mode'
import type { SavedGame } from '../modes/saved-game'
import { lengthOf, type Recording } from '../play/recording'
import { playThrough, Timeline } from '../play/timeline'
import type { Job } from '../rules/job'
import { isBestTry } from '../stages/progress'

/** Plays a saved game through, with its ghost. */
export function* reopen({ recording, occasion, ghost }: SavedGame): Job<PreparedGame | Refusal> {
  const run = yield* playThrough(recording)
  const rival = ghost && (yield* playThrough(ghost))
  if (isRefusal(run)) return run
  if (rival && isRefusal(rival)) return rival
  return { run, occasion, ghost: rival && new Timeline(rival, ghost) }
}

/**
 * What a launch goes on with. A kill can fall between the writes that move a game from one file to another, so the game that was
 * saved as in progress may have got further: `replay` is the one kept under its id, if any.
 */
export function gameToResume(
  saved: SavedGame,
  { records, progress }: Results,
  replay: Recording | Refusal,
): SavedGame | undefined {
  const entry = records.entries.find(({ id }) => id === saved.id)
  // A round that has ended is reopened, so that its match goes on.
  const isDone =
    entry !== undefined &&
    !entry.shelved &&
    (entry.winner === undefined || !modeOf(saved.occasion, saved.recording).hasRounds)
  if (isDone || isBestTry(progress, saved.id)) return undefined
  const isFurther = entry && !isRefusal(replay) && lengthOf(replay) >= lengthOf(saved.recording)
  return isFurther ? { ...saved, recording: replay, countedSteps: lengthOf(replay) } : saved
}
