import { randomUUID } from 'node:crypto'
import { rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { IdSchema } from '../../shared/formats/fields'
import { FIRST_PLAYER, HOUSEHOLD_FORMAT, NO_IDENTITY } from '../../shared/formats/players'
import { DEFAULT_SETTINGS, settingsOf, type Settings } from '../../shared/formats/settings'
import { DataFolder, type Notices } from './data-folder'
import { Member, SETTINGS_FILE } from './member'
import { whenReleased } from './text-files'

const FILE = 'household.json'
const PLAYERS = 'players'
/** Where a player's folder is while it is not whole: on its way in from a backup, or on its way out. No launch reads it. */
const SCRATCH = '.scratch'

/** All of a player's own files and subfolders but their name and settings. */
export const PLAYER_FILES = [
  'game.json',
  'records.json',
  'records.copy.json',
  'records.cleared.json',
  'progress.json',
  'progress.copy.json',
  'trophies.json',
  'trophies.copy.json',
]
export const PLAYER_SUBFOLDERS = {
  shelf: '.json',
  stages: '.json',
  bots: '.json',
  ghosts: '.snake',
  replays: '.snake',
  'replays.cleared': '.snake',
  tries: '.snake',
}

const removeAll = (path: string): Promise<void> => whenReleased(() => rm(path, { recursive: true, force: true }))

/** Everyone who plays on this computer. The first player's files lie in the data folder itself, and each other's in a subfolder. */
export class Household {
  /** Its folder is the data folder, and its settings hold the computer's, even once the player is gone. */
  readonly first: Member
  current: Member
  /** In the order in which they were added, with those in the bin. */
  members: Member[]

  constructor(
    private readonly path: string,
    private readonly notices: Notices,
    private readonly onChange: () => void,
  ) {
    this.first = this.current = new Member(FIRST_PLAYER, new DataFolder(path, notices), onChange)
    this.members = [this.first]
  }

  /** Those who are not in the bin. */
  get players(): Member[] {
    return this.members.filter(({ identity }) => !identity.isDeleted)
  }

  /** The computer's settings, with those of one player. */
  settingsOf({ settings }: Member): Settings {
    return { ...settings, ...settingsOf('machine', this.first.settings) }
  }

  changeSettings(changes: Partial<Settings>): void {
    this.first.changeSettings(settingsOf('machine', changes))
    this.current.changeSettings(settingsOf('player', changes))
  }

  find(id: string | undefined): Member | undefined {
    return this.members.find((member) => member.id === id)
  }

  async load(): Promise<void> {
    const { first } = this
    const names = await first.folder.subfoldersOf(PLAYERS)
    const ids = names.filter((name) => v.is(IdSchema, name) && name !== FIRST_PLAYER)
    const members = await Promise.all([first, ...ids.map((id) => this.memberFor(id))].map((member) => member.load()))
    // Someone must be there to play, whatever has been done to the folder.
    if (members.every(({ identity }) => identity.isDeleted)) first.changeIdentity({ isDeleted: false, isErased: false })
    this.members = members.filter(({ identity }) => !identity.isErased)
    this.members.sort((a, b) => Number(b === first) - Number(a === first) || a.identity.addedAt - b.identity.addedAt)
    const { lastPlayer } = (await first.folder.read(FILE, HOUSEHOLD_FORMAT)) ?? {}
    this.current = this.players.find(({ id }) => id === lastPlayer) ?? this.players[0]
    this.giveTags()
  }

  switchTo(member: Member): void {
    this.current = member
    this.first.folder.write(FILE, HOUSEHOLD_FORMAT, { lastPlayer: member.id })
    this.onChange()
  }

  add(name: string, settings: Partial<Settings>): Member {
    const member = this.memberFor(randomUUID())
    member.changeIdentity({ name, addedAt: Date.now() })
    member.changeSettings(settings)
    return this.admit(member)
  }

  /** Adds the player whose files `write` puts in the folder that it is given. They appear all at once, or not at all. */
  async addWhole(id: string, write: (folder: string) => Promise<void>): Promise<Member> {
    const scratch = this.folderOf(SCRATCH)
    try {
      await removeAll(scratch)
      await write(scratch)
      await whenReleased(() => rename(scratch, this.folderOf(id)))
    } finally {
      await removeAll(scratch)
    }
    return this.admit(await this.memberFor(id).load())
  }

  /** Deletes all that a player in the bin has stored. */
  async erase(member: Member): Promise<void> {
    const { folder } = member
    if (member === this.first) {
      await folder.abandonWrites([FILE, SETTINGS_FILE])
      // The mark comes first, so that a kill cannot leave a part of the player in the bin.
      member.changeIdentity({ ...NO_IDENTITY, tag: undefined, formerTag: undefined, isErased: true })
      member.changeSettings(settingsOf('player', DEFAULT_SETTINGS))
      await folder.allWritten()
      for (const name of [...PLAYER_FILES, ...Object.keys(PLAYER_SUBFOLDERS)]) await removeAll(join(folder.path, name))
    } else {
      await folder.abandonWrites()
      await removeAll(this.folderOf(SCRATCH))
      await whenReleased(() => rename(folder.path, this.folderOf(SCRATCH)))
      await removeAll(this.folderOf(SCRATCH))
    }
    this.members = this.members.filter((other) => other !== member)
    this.onChange()
  }

  /** True if a game, a result or a stage could not be saved. A setting is quickly made again, and does not count. */
  get hasUnsavedWork(): boolean {
    return this.folders.some((folder) => folder.unwrittenFiles.some((file) => file !== SETTINGS_FILE && file !== FILE))
  }

  retryFailed(): void {
    for (const folder of this.folders) folder.retryFailed()
  }

  async allWritten(): Promise<void> {
    await Promise.all(this.folders.map((folder) => folder.allWritten()))
  }

  private get folders(): DataFolder[] {
    return [...new Set([this.first, ...this.members])].map(({ folder }) => folder)
  }

  private folderOf(id: string): string {
    return join(this.path, PLAYERS, id)
  }

  private memberFor(id: string): Member {
    return new Member(id, new DataFolder(this.folderOf(id), this.notices), this.onChange)
  }

  private admit(member: Member): Member {
    this.members = [...this.members, member]
    this.giveTags()
    this.onChange()
    return member
  }

  /** Once there are two players, each has a tag of their own. Of a player and their copy, the one who came first keeps it, unless they are in the bin. */
  private giveTags(): void {
    const taken = new Set<string | undefined>([undefined])
    const inBinLast = this.members.toSorted(
      (a, b) => Number(a.identity.isDeleted ?? 0) - Number(b.identity.isDeleted ?? 0),
    )
    for (const member of this.members.length > 1 ? inBinLast : []) {
      const { tag } = member.identity
      if (taken.has(tag)) member.changeIdentity({ tag: randomUUID(), formerTag: tag })
      taken.add(member.identity.tag)
    }
  }
}
