import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { IdSchema } from '../../shared/formats/fields'
import { RECORDS_FORMAT } from '../../shared/formats/records'
import { isRefusal, KEPT_REPLAY_FORMAT, recordingIn, type Refusal } from '../../shared/formats/replay'
import type { Recording } from '../../shared/play/recording'
import { playThrough } from '../../shared/play/timeline'
import { mergeRecords, takeInReplays } from '../../shared/records/heal'
import { entryFor, isBlank, NO_RECORDS, type Entry, type Records } from '../../shared/records/records'
import { inSlices } from '../timing/slices'
import type { DataFolder } from './data-folder'
import { areStoredAlike } from './text-files'

export const RECORDS_FILE = 'records.json'
const COPY = 'records.copy.json'
const REPLAYS = 'replays'
const CLEARED_FILE = 'records.cleared.json'
const CLEARED_REPLAYS = 'replays.cleared'

const replayFile = (id: string, folder = REPLAYS): string => join(folder, `${id}.snake`)

/** Keeps the records on disk three times over: in their file, in its copy, and as a replay for each game in them. */
export class RecordBook {
  private stored = NO_RECORDS
  /** What was last cleared, for as long as it can be brought back. */
  private cleared?: Records
  /** The games whose replays have come since the records were last stored. */
  private newReplays: string[] = []

  constructor(private readonly folder: DataFolder) {}

  /**
   * Takes in whatever the copy and the replays hold and the records lack. `gameInProgress` is the id of the saved game, and
   * `shelved` are the names of the shelf's files.
   */
  async load(gameInProgress?: string, shelved: string[] = []): Promise<Records> {
    const { folder } = this
    const contents = await folder.load(RECORDS_FILE, RECORDS_FORMAT)
    const own = contents?.value
    const isIntact = contents?.badParts.length === 0 && (await folder.isCopyOf(COPY, RECORDS_FILE))
    // Whatever blocks the file mostly blocks its copy too, so the player is told only once.
    const copy = isIntact ? own : await folder.read(COPY, RECORDS_FORMAT, folder.isUntouchable(RECORDS_FILE))
    const versions = [own, copy].filter((records) => records !== undefined).sort((a, b) => b.clears - a.clears)
    if (versions.at(0)?.canRestore) this.cleared = await folder.read(CLEARED_FILE, RECORDS_FORMAT)
    const known =
      versions.length < 2 || isIntact ? (versions.at(0) ?? NO_RECORDS) : this.merge(versions[0], versions[1])

    // While the two files agree, a game that waits on the shelf has got no further than they say.
    const waiting = new Set(isIntact ? shelved.filter((id) => id !== gameInProgress) : [])
    const strays = await this.strayGames(known, waiting)
    // A game that the copy still lists was counted already. Its replay has only not been deleted yet.
    const listed = new Set((isIntact ? undefined : copy)?.entries.map(({ id }) => id))
    const found = strays.filter(({ id }) => !listed.has(id) || known.entries.some((entry) => entry.id === id))
    const unreadable = contents?.badParts.map(({ content }) => (content as Partial<Entry> | null)?.id)
    const records = takeInReplays(known, found, unreadable)

    this.stored = known
    if (isIntact && found.length === 0) return records
    // A kill can cut a save short between a game's replay and its entry. That is no damage.
    const wasOnlyCutShort = found.length === 1 && found[0].id === gameInProgress
    const lackedSomething = !areStoredAlike(wasOnlyCutShort ? known : records, own ?? NO_RECORDS)
    if (lackedSomething && !isBlank(records) && !folder.isUntouchable(RECORDS_FILE))
      folder.notices.tell({ type: 'recordsRestored' })
    this.newReplays = strays.map(({ id }) => id)
    if (own || copy || found.length > 0) this.store(records)
    return records
  }

  /** True if a launch would find all that the records know of that game: as its replay, or as its entry. */
  isSaved(id: string): boolean {
    return !this.folder.isUnwritten(replayFile(id)) || this.folder.areSaved(RECORDS_FILE)
  }

  keepReplay(
    { id, endedAt, daily, isLate, medal, isRace, wasPaused, match, shelved, isPart }: Entry,
    recording: Recording,
  ): void {
    this.folder.write(replayFile(id), KEPT_REPLAY_FORMAT, {
      ...recording,
      kept: { endedAt, daily, isLate, medal, isRace, wasPaused, match, shelved, isPart },
    })
    this.newReplays.push(id)
  }

  async readReplay(id: string): Promise<Recording | Refusal> {
    const file = await this.folder.peek(replayFile(id), KEPT_REPLAY_FORMAT)
    return isRefusal(file) ? file : recordingIn(file)
  }

  readCleared(): Records | undefined {
    return this.cleared
  }

  /** Call after every change. */
  saveChanges(records: Records): void {
    const { stored } = this
    if (records === stored) return
    if (records.clears > stored.clears) this.clear(records)
    else if (stored.canRestore && !records.canRestore) this.restore(records)
    else this.store(records)
  }

  /** A file from before the last clearing joins what was cleared, unless that has been brought back. */
  private merge(later: Records, earlier: Records): Records {
    if (earlier.clears === later.clears || !later.canRestore) return mergeRecords(later, earlier)
    const cleared = this.cleared ? mergeRecords(this.cleared, earlier) : earlier
    if (!this.cleared || !areStoredAlike(cleared, this.cleared)) {
      this.folder.write(CLEARED_FILE, RECORDS_FORMAT, (this.cleared = cleared))
      this.folder.notices.tell({ type: 'recordsFromBeforeClearing' })
    }
    return later
  }

  /** What is cleared takes the place of what was cleared before. */
  private clear(blank: Records): void {
    const { folder, stored, cleared } = this
    const isDone = () => folder.areSaved(CLEARED_FILE, RECORDS_FILE)
    folder.write(CLEARED_FILE, RECORDS_FORMAT, (this.cleared = stored))
    this.stored = blank
    this.store(blank)
    for (const { id } of cleared?.entries ?? []) folder.delete(replayFile(id, CLEARED_REPLAYS), isDone)
    for (const { id } of stored.entries) folder.move(replayFile(id), replayFile(id, CLEARED_REPLAYS), isDone)
  }

  private restore(records: Records): void {
    const { folder } = this
    const [before, after] = [this.stored, records].map(({ entries }) => new Set(entries.map(({ id }) => id)))
    const ids = this.cleared!.entries.map(({ id }) => id)
    this.cleared = undefined
    for (const id of ids)
      if (after.has(id) && !before.has(id)) folder.move(replayFile(id, CLEARED_REPLAYS), replayFile(id))
    this.store(records)
    for (const id of ids)
      folder.delete(replayFile(id, CLEARED_REPLAYS), () => folder.areSaved(RECORDS_FILE, replayFile(id)))
    folder.delete(CLEARED_FILE, () => folder.areSaved(RECORDS_FILE))
  }

  private store(records: Records): void {
    const { folder } = this
    const dropped = new Set([...droppedBetween(this.stored.entries, records.entries), ...this.newReplays.splice(0)])
    for (const { id } of records.entries) dropped.delete(id)
    this.stored = records
    const isClearedSafe = () => !folder.isUnwritten(CLEARED_FILE)
    folder.write(RECORDS_FILE, RECORDS_FORMAT, records, isClearedSafe)
    // A file that could not be opened may name them, and must be able to take them in.
    if (!folder.isUntouchable(RECORDS_FILE))
      for (const id of dropped) folder.delete(replayFile(id), () => folder.areSaved(RECORDS_FILE))
    // Last, so that after a kill it tells a dropped game's replay from that of a game which the records lack.
    folder.write(COPY, RECORDS_FORMAT, records, isClearedSafe)
  }

  /** The games whose replays are here, but which the records lack, or know only up to where they were shelved. */
  private async strayGames({ entries }: Records, waiting: Set<string>): Promise<Entry[]> {
    const settled = new Set(entries.filter(({ id, shelved }) => !shelved || waiting.has(id)).map(({ id }) => id))
    const ids = (await this.folder.namesIn(REPLAYS, '.snake')).filter((id) => !settled.has(id) && v.is(IdSchema, id))
    if (ids.length === 0) return []

    // A clearing that was cut short leaves replays behind.
    const knownUntil = new Map([...(this.cleared?.entries ?? []), ...entries].map(({ id, endedAt }) => [id, endedAt]))
    const games: Entry[] = []
    for (const id of ids) {
      const game = await this.gameOf(id, knownUntil.get(id))
      if (game) games.push(game)
    }
    return games
  }

  private async gameOf(id: string, knownUntil?: number): Promise<Entry | undefined> {
    const file = await this.folder.peek(replayFile(id), KEPT_REPLAY_FORMAT)
    // A replay without `kept` was saved by a player, and may be anyone's.
    if (isRefusal(file) || !file.kept || file.stage) return undefined
    if (knownUntil !== undefined && (file.kept.endedAt ?? knownUntil) === knownUntil) return undefined
    const run = await inSlices(playThrough(recordingIn(file)))
    if (isRefusal(run)) return undefined
    const endedAt = file.kept.endedAt ?? (await stat(join(this.folder.path, replayFile(id)))).mtime.getTime()
    return entryFor(id, run, { ...file.kept, endedAt })
  }
}

/** The ids of the entries that are gone or have moved. Those that stay keep their order, so one pass finds them. */
function droppedBetween(before: Entry[], after: Entry[]): string[] {
  let next = 0
  const dropped: string[] = []
  for (const entry of before) {
    if (entry.id === after[next]?.id) next++
    else dropped.push(entry.id)
  }
  return dropped
}
