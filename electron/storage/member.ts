import { isDeepStrictEqual } from 'node:util'
import {
  FIRST_PLAYER,
  IDENTITY_FORMAT,
  NO_IDENTITY,
  TROPHIES_FORMAT,
  type Identity,
} from '../../shared/formats/players'
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, settingsOf, type Settings } from '../../shared/formats/settings'
import { mergeTrophies, type Trophies } from '../../shared/players/trophies'
import type { DataFolder } from './data-folder'

export const IDENTITY_FILE = 'player.json'
export const SETTINGS_FILE = 'settings.json'
const TROPHIES_FILE = 'trophies.json'
const TROPHIES_COPY = 'trophies.copy.json'

/** One player of the household: their folder, and the few small files in it that are needed even while another plays. */
export class Member {
  identity = NO_IDENTITY
  /** Those that belong to the computer count only in the first player's. */
  settings = DEFAULT_SETTINGS
  /** Undefined while none are stored. */
  trophies?: Trophies

  constructor(
    readonly id: string,
    readonly folder: DataFolder,
    private readonly onChange: () => void,
  ) {}

  async load(): Promise<this> {
    const { folder } = this
    this.identity = (await folder.read(IDENTITY_FILE, IDENTITY_FORMAT)) ?? NO_IDENTITY
    this.settings = (await folder.read(SETTINGS_FILE, SETTINGS_FORMAT)) ?? DEFAULT_SETTINGS
    const own = await folder.read(TROPHIES_FILE, TROPHIES_FORMAT)
    const copy = await folder.read(TROPHIES_COPY, TROPHIES_FORMAT, folder.isUntouchable(TROPHIES_FILE))
    const trophies = own && copy ? mergeTrophies(own, copy) : (own ?? copy)
    if (trophies && !isDeepStrictEqual(own, copy)) this.keepTrophies(trophies)
    this.trophies = trophies
    return this
  }

  changeIdentity(changes: Partial<Identity>): void {
    this.identity = { ...this.identity, ...changes }
    this.folder.write(IDENTITY_FILE, IDENTITY_FORMAT, this.identity)
    this.onChange()
  }

  changeSettings(changes: Partial<Settings>): void {
    const settings = { ...this.settings, ...changes }
    if (isDeepStrictEqual(settings, this.settings)) return
    this.settings = settings
    const stored = this.id === FIRST_PLAYER ? settings : settingsOf('player', settings)
    this.folder.write<Partial<Settings>>(SETTINGS_FILE, SETTINGS_FORMAT, stored)
    this.onChange()
  }

  keepTrophies(trophies: Trophies): void {
    if (trophies === this.trophies) return
    this.trophies = trophies
    for (const file of [TROPHIES_FILE, TROPHIES_COPY]) this.folder.write(file, TROPHIES_FORMAT, trophies)
    this.onChange()
  }
}
