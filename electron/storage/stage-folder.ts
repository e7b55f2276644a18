import { join } from 'node:path'
import { OWN_STAGE_FORMAT } from '../../shared/formats/sharing'
import type { Collection, OwnStage } from '../../shared/stages/collection'
import type { DataFolder } from './data-folder'

const STAGES = 'stages'

const stageFile = (id: string): string => join(STAGES, `${id}.json`)

/** Keeps My Stages on disk, each in a file of its own, from the moment that it changes. */
export class StageFolder {
  private stored: Collection = []

  constructor(private readonly folder: DataFolder) {}

  async load(): Promise<Collection> {
    const stages: OwnStage[] = []
    for (const id of await this.folder.idsIn(STAGES, '.json')) {
      const own = await this.folder.read(stageFile(id), OWN_STAGE_FORMAT)
      if (own) stages.push({ ...own, id })
    }
    return (this.stored = stages.sort((a, b) => b.changedAt - a.changedAt))
  }

  /** Call after every change. */
  keepUp(collection: Collection): void {
    const { folder, stored } = this
    if (collection === stored) return
    this.stored = collection
    for (const own of collection) if (!stored.includes(own)) folder.write(stageFile(own.id), OWN_STAGE_FORMAT, own)
    for (const { id } of stored) if (!collection.some((own) => own.id === id)) folder.delete(stageFile(id))
  }
}
