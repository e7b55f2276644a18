import { createHash } from 'node:crypto'
import { join } from 'node:path'
import * as v from 'valibot'
import { IdSchema } from '../../shared/formats/fields'
import type { Format } from '../../shared/formats/format'
import { BUILT_IN } from '../../shared/stages/built-in'
import { Slicer } from '../timing/slices'
import type { DataFolder } from './data-folder'

const ENDING = '.json'

/** A subfolder with one JSON file for each of a list of things. A file is usually named for its id, but any name is read. */
export class Subfolder<Value extends object> {
  /** By id, the files that are named otherwise, such as `<id> (2).json`. */
  private readonly oddNames = new Map<string, string>()

  constructor(
    private readonly folder: DataFolder,
    private readonly name: string,
    private readonly format: Format<Value>,
    private readonly ids: { of(value: Value): string; given(value: Value, id: string): Value },
  ) {}

  fileOf(id: string): string {
    return join(this.name, `${this.oddNames.get(id) ?? id}${ENDING}`)
  }

  list(): Promise<string[]> {
    return this.folder.namesIn(this.name, ENDING)
  }

  /**
   * Reads the files of those names, and gives each value an id of its own: the file's name if that can be one, or else the id in the
   * file if nothing else has it, or else a new one, which is then saved in the file.
   */
  async load(names: string[], takenIds: string[] = []): Promise<Value[]> {
    const { folder, ids } = this
    const values: Value[] = []
    const taken = new Set([...names, ...takenIds])
    const slicer = new Slicer()
    for (const name of names.toSorted()) {
      await slicer.pauseIfDue()
      const found = await folder.read(join(this.name, `${name}${ENDING}`), this.format)
      if (!found) continue
      const own = ids.of(found)
      const id = this.canBeId(name) ? name : this.canBeId(own) && !taken.has(own) ? own : hashOf(name)
      const value = id === own ? found : ids.given(found, id)
      if (id !== name) this.oddNames.set(id, name)
      if (id !== name && id !== own) this.write(id, value)
      taken.add(id)
      values.push(value)
    }
    return values
  }

  /** An id is a key of the progress too, beside those of the built-in stages. */
  private canBeId(text: string): boolean {
    return v.is(IdSchema, text) && !BUILT_IN.has(text) && !(text in Object.prototype)
  }

  write(id: string, value: Value, when?: () => boolean): void {
    this.folder.write(this.fileOf(id), this.format, value, when)
  }

  delete(id: string, when?: () => boolean): void {
    this.folder.delete(this.fileOf(id), when)
  }
}

const hashOf = (name: string): string => createHash('sha256').update(name).digest('hex').slice(0, 32)

/** What has been added to a list or changed in it, and the ids of what has left it. */
export function changesBetween<Value>(
  before: readonly Value[],
  after: readonly Value[],
  idOf: (value: Value) => string,
): { changed: Value[]; removed: string[] } {
  const former = new Map(before.map((value) => [idOf(value), value]))
  const changed = after.filter((value) => former.get(idOf(value)) !== value)
  for (const value of after) former.delete(idOf(value))
  return { changed, removed: [...former.keys()] }
}
