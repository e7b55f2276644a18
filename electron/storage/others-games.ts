// Reads what another player has stored, and changes nothing in their folder.
import { PROGRESS_FORMAT } from '../../shared/formats/stage'
import { RECORDS_FORMAT } from '../../shared/formats/records'
import { isRefusal, type Refusal } from '../../shared/formats/replay'
import type { Recording } from '../../shared/play/recording'
import { bestsIn, type Bests } from '../../shared/players/bests'
import { NO_RECORDS } from '../../shared/records/records'
import type { Member } from './member'
import { PROGRESS_FILE, ProgressBook } from './progress-book'
import { RecordBook, RECORDS_FILE } from './record-book'

export async function readBests({ folder }: Member): Promise<Bests> {
  const records = await folder.peek(RECORDS_FILE, RECORDS_FORMAT)
  const progress = await folder.peek(PROGRESS_FILE, PROGRESS_FORMAT)
  return bestsIn(isRefusal(records) ? NO_RECORDS : records, isRefusal(progress) ? {} : progress.stages)
}

/** A game in the records, or a stage's best try. */
export async function readGame({ folder }: Member, id: string): Promise<Recording | Refusal> {
  const game = await new RecordBook(folder).readReplay(id)
  return isRefusal(game) ? new ProgressBook(folder).readTry(id) : game
}
