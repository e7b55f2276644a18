import type { Format } from '../../shared/formats/format'
import type { DataFolder } from './data-folder'
import { changesBetween, Subfolder } from './subfolder'

/** Keeps a list of things that the player makes, such as My Stages, on disk: each in a file of its own, from the moment that it changes. */
export class ListFolder<Value extends { id: string; changedAt: number }> {
  readonly files: Subfolder<Value>
  private stored: readonly Value[] = []

  constructor(folder: DataFolder, name: string, format: Format<Value>) {
    this.files = new Subfolder(folder, name, format, { of: ({ id }) => id, given: (value, id) => ({ ...value, id }) })
  }

  /** The one changed last comes first. */
  async load(names: string[]): Promise<readonly Value[]> {
    const values = await this.files.load(names)
    return (this.stored = values.sort((a, b) => b.changedAt - a.changedAt))
  }

  /** Call after every change. */
  saveChanges(values: readonly Value[]): void {
    if (values === this.stored) return
    const { changed, removed } = changesBetween(this.stored, values, ({ id }) => id)
    this.stored = values
    for (const value of changed) this.files.write(value.id, value)
    for (const id of removed) this.files.delete(id)
  }
}
