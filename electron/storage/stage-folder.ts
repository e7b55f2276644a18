import { OWN_STAGE_FORMAT } from '../../shared/formats/sharing'
import type { Collection, OwnStage } from '../../shared/stages/collection'
import type { DataFolder } from './data-folder'
import { changesBetween, Subfolder } from './subfolder'

/** Keeps My Stages on disk, each in a file of its own, from the moment that it changes. */
export class StageFolder {
  readonly files: Subfolder<OwnStage>
  private stored: Collection = []

  constructor(folder: DataFolder) {
    this.files = new Subfolder(folder, 'stages', OWN_STAGE_FORMAT, {
      of: ({ id }) => id,
      given: (own, id) => ({ ...own, id }),
    })
  }

  async load(names: string[]): Promise<Collection> {
    const stages = await this.files.load(names)
    return (this.stored = stages.sort((a, b) => b.changedAt - a.changedAt))
  }

  /** Call after every change. */
  saveChanges(collection: Collection): void {
    if (collection === this.stored) return
    const { changed, removed } = changesBetween(this.stored, collection, ({ id }) => id)
    this.stored = collection
    for (const own of changed) this.files.write(own.id, own)
    for (const id of removed) this.files.delete(id)
  }
}
