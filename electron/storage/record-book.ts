import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { RECORDS_FORMAT } from '../../shared/formats/records'
import { isRefusal, KEPT_REPLAY_FORMAT, recordingIn, type Refusal } from '../../shared/formats/replay'
import type { Recording } from '../../shared/play/recording'
import { playThrough } from '../../shared/play/timeline'
import { continuableOf } from '../../shared/records/enter'
import { mergeRecords, takeInReplays } from '../../shared/records/heal'
import { entryFor, isBlank, NO_RECORDS, type Entry, type Records } from '../../shared/records/records'
import { inSlices } from '../timing/slices'
import type { DataFolder } from './data-folder'

const FILE = 'records.json'
const COPY = 'records.copy.json'
const REPLAYS = 'replays'
const CLEARED_FILE = 'records.cleared.json'
const CLEARED_REPLAYS = 'replays.cleared'

const replayFile = (id: string, folder = REPLAYS): string => join(folder, `${id}.snake`)

/** Keeps the records on disk three times over: in their file, in its copy, and as a replay for each game in them. */
export class RecordBook {
  private stored = NO_RECORDS
  /** The games whose replays have come since the records were last stored. */
  private newReplays: string[] = []

  constructor(private readonly folder: DataFolder) {}

  /** Takes in whatever the copy and the replays hold and the records lack. `gameInProgress` is the id of the saved game. */
  async load(gameInProgress?: string): Promise<Records> {
    const { folder } = this
    const own = await folder.read(FILE, RECORDS_FORMAT)
    const isIntact = own !== undefined && (await folder.areAlike(FILE, COPY))
    // What keeps the one from being opened mostly keeps the other too, and is said once.
    const copy = isIntact
      ? own
      : await folder.read(COPY, RECORDS_FORMAT, folder.isUntouchable(FILE) ? () => {} : undefined)
    const known = own && copy && !isIntact ? mergeRecords(own, copy) : (own ?? copy ?? NO_RECORDS)
    const strays = await this.strayGames(known)
    // One that the copy still lists was counted, and has only not been deleted yet.
    const listed = new Set((isIntact ? undefined : copy)?.entries.map(({ id }) => id))
    const found = strays.filter(({ id }) => !listed.has(id) || known.entries.some((entry) => entry.id === id))
    const records = takeInReplays(known, found)

    this.stored = known
    if (isIntact && found.length === 0) return records
    // A kill can cut a save short between a game's replay and its entry. That is no damage.
    const wasOnlyCutShort = found.length === 1 && found[0].id === gameInProgress
    const lackedSomething = !isDeepStrictEqual(plain(wasOnlyCutShort ? known : records), plain(own ?? NO_RECORDS))
    if (lackedSomething && !isBlank(records) && !folder.isUntouchable(FILE)) folder.tell({ type: 'recordsRestored' })
    this.newReplays = strays.map(({ id }) => id)
    if (own || copy || found.length > 0) this.store(records)
    return records
  }

  keepReplay({ id, endedAt, daily, isLate, medal, match, shelved }: Entry, recording: Recording): void {
    this.folder.write(replayFile(id), KEPT_REPLAY_FORMAT, {
      ...recording,
      kept: { endedAt, daily, isLate, medal, match, shelved },
    })
    this.newReplays.push(id)
  }

  async readReplay(id: string): Promise<Recording | Refusal> {
    const file = await this.folder.peek(replayFile(id), KEPT_REPLAY_FORMAT)
    return isRefusal(file) ? file : recordingIn(file)
  }

  readCleared(): Promise<Records | undefined> {
    return this.folder.read(CLEARED_FILE, RECORDS_FORMAT)
  }

  /** Call after every change. */
  keepUp(records: Records): void {
    const { folder, stored } = this
    if (records === stored) return
    if (records.clears > stored.clears) return this.clear(records)
    const isRestored = stored.canRestore && !records.canRestore
    if (isRestored) {
      const present = new Set(stored.entries.map(({ id }) => id))
      for (const { id } of records.entries)
        if (!present.has(id)) folder.move(replayFile(id, CLEARED_REPLAYS), replayFile(id))
    }
    this.store(records)
    if (isRestored) for (const file of [CLEARED_FILE, CLEARED_REPLAYS]) folder.delete(file)
  }

  /** What is cleared takes the place of what was cleared before. */
  private clear(blank: Records): void {
    const { folder, stored } = this
    folder.delete(CLEARED_REPLAYS)
    folder.write(CLEARED_FILE, RECORDS_FORMAT, stored)
    this.stored = blank
    this.store(blank)
    for (const { id } of stored.entries) folder.move(replayFile(id), replayFile(id, CLEARED_REPLAYS))
  }

  private store(records: Records): void {
    const { folder } = this
    const dropped = new Set([...droppedBetween(this.stored.entries, records.entries), ...this.newReplays.splice(0)])
    for (const { id } of records.entries) dropped.delete(id)
    this.stored = records
    folder.write(FILE, RECORDS_FORMAT, records)
    // A file that could not be opened may name them, and must be able to take them in.
    if (!folder.isUntouchable(FILE)) for (const id of dropped) folder.delete(replayFile(id))
    // Last, so that after a kill it tells a dropped game's replay from that of a game which the records lack.
    folder.write(COPY, RECORDS_FORMAT, records)
  }

  /** The games whose replays are here, but which the records lack, or know only up to where they were shelved. */
  private async strayGames(records: Records): Promise<Entry[]> {
    const settled = new Set(records.entries.map(({ id }) => id))
    const continuable = continuableOf(records.entries)
    for (const { id } of continuable) settled.delete(id)
    const ids = (await this.folder.idsIn(REPLAYS, '.snake')).filter((id) => !settled.has(id))
    if (ids.length === 0) return []

    // A clearing that was cut short leaves replays behind.
    const former = records.canRestore ? await this.folder.peek(CLEARED_FILE, RECORDS_FORMAT) : NO_RECORDS
    const knownUntil = new Map(
      [...(isRefusal(former) ? [] : former.entries), ...continuable].map(({ id, endedAt }) => [id, endedAt]),
    )
    const games: Entry[] = []
    for (const id of ids) {
      const game = await this.gameOf(id, knownUntil.get(id))
      if (game) games.push(game)
    }
    return games
  }

  private async gameOf(id: string, knownUntil?: number): Promise<Entry | undefined> {
    const file = await this.folder.peek(replayFile(id), KEPT_REPLAY_FORMAT)
    // One without `kept` was saved by a player, and may be anyone's.
    if (isRefusal(file) || !file.kept || file.stage) return undefined
    if (knownUntil !== undefined && (file.kept.endedAt ?? knownUntil) === knownUntil) return undefined
    const run = await inSlices(playThrough(recordingIn(file)))
    if (isRefusal(run)) return undefined
    const endedAt = file.kept.endedAt ?? (await stat(join(this.folder.path, replayFile(id)))).mtime.getTime()
    return entryFor(id, run, { ...file.kept, endedAt })
  }
}

/** As it would be stored: without the fields that are undefined. */
const plain = (records: Records): unknown => JSON.parse(JSON.stringify(records))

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
