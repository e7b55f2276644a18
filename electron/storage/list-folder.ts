import type { Format } from '../../shared/formats/format'
import type { DataFolder } from './data-folder'
import { changesBetween, Subfolder } from './subfolder'

/** Keeps a list of things that the player makes, such as My Stages, on disk: each in a file of its own, from the moment that it changes. */
export class ListFolder<Member extends { id: string; changedAt: number }> {
  readonly files: Subfolder<Member>
  private stored: readonly Member[] = []

  constructor(folder: DataFolder, name: string, format: Format<Member>) {
    this.files = new Subfolder(folder, name, format, { of: ({ id }) => id, given: (member, id) => ({ ...member, id }) })
  }

  /** The one changed last comes first. */
  async load(names: string[]): Promise<readonly Member[]> {
    const members = await this.files.load(names)
    return (this.stored = members.sort((a, b) => b.changedAt - a.changedAt))
  }

  /** Call after every change. */
  saveChanges(members: readonly Member[]): void {
    if (members === this.stored) return
    const { changed, removed } = changesBetween(this.stored, members, ({ id }) => id)
    this.stored = members
    for (const member of changed) this.files.write(member.id, member)
    for (const id of removed) this.files.delete(id)
  }
}
