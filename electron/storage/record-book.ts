import { readdir, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import * as v from 'valibot'
import { createStore } from 'zustand/vanilla'
import type { Attempt } from '../../shared/arcade/attempt'
import { IdSchema } from '../../shared/formats/fields'
import { NO_RECORDS, RECORDS_FORMAT, type Entry, type Records } from '../../shared/formats/records'
import { REPLAY_FORMAT } from '../../shared/formats/replay'
import { Timeline } from '../../shared/play/timeline'
import { enterGame, entryFor } from '../../shared/records/enter'
import { inSlices } from '../timing/slices'
import type { DataFolder } from './data-folder'

const FILE = 'records.json'
const COPY = 'records.copy.json'
const REPLAYS = 'replays'

const replayFile = (id: string): string => join(REPLAYS, `${id}.snake`)

/** The player's records, and a replay for each game in them. */
export class RecordBook {
  readonly store = createStore<Records>(() => NO_RECORDS)

  constructor(private readonly folder: DataFolder) {}

  get records(): Records {
    return this.store.getState()
  }

  async load(): Promise<void> {
    const records = await this.folder.read(FILE, RECORDS_FORMAT)
    if (records) return this.store.setState(records, true)
    if (this.folder.isUntouchable(FILE)) return
    const restored = (await this.folder.read(COPY, RECORDS_FORMAT)) ?? (await this.rebuildFromReplays())
    if (restored.entries.length === 0) return
    this.save(restored)
    this.folder.tell({ type: 'recordsRestored' })
  }

  enter({ id, run, occasion }: Attempt): void {
    // The replay first, so that the records never name one that is missing.
    this.folder.write(replayFile(id), REPLAY_FORMAT, run.recording)
    this.save(enterGame(this.records, entryFor(id, run, Date.now(), occasion.daily)))
  }

  clear(): void {
    this.save(NO_RECORDS)
  }

  async timelineOf(id: string): Promise<Timeline | undefined> {
    const recording = await this.folder.read(replayFile(id), REPLAY_FORMAT)
    const timeline = recording && (await inSlices(Timeline.load(recording)))
    return timeline instanceof Timeline ? timeline : undefined
  }

  private save(records: Records): void {
    const kept = new Set(records.entries.map((entry) => entry.id))
    const dropped = this.records.entries.filter((entry) => !kept.has(entry.id))
    this.store.setState(records, true)
    if (this.folder.isUntouchable(FILE)) return
    for (const file of [FILE, COPY]) this.folder.write(file, RECORDS_FORMAT, records)
    for (const { id } of dropped) this.folder.delete(replayFile(id))
  }

  /** The last resort. It brings back every table, but not the totals of games that were in none, nor the streak. */
  private async rebuildFromReplays(): Promise<Records> {
    const files = await readdir(join(this.folder.path, REPLAYS)).catch(() => [])
    const ids = files.filter((file) => file.endsWith('.snake')).map((file) => basename(file, '.snake'))
    const entries: Entry[] = []
    for (const id of ids.filter((id) => v.is(IdSchema, id))) {
      const timeline = await this.timelineOf(id)
      if (!timeline) continue
      const { mtime } = await stat(join(this.folder.path, replayFile(id)))
      entries.push(entryFor(id, timeline.runAt(timeline.length), mtime.getTime()))
    }
    return entries.sort((a, b) => a.endedAt - b.endedAt).reduce(enterGame, NO_RECORDS)
  }
}
