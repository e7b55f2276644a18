import { isDeepStrictEqual } from 'node:util'
import { createStore } from 'zustand/vanilla'
import type { Profile } from '../../shared/contract/bridge'
import type { Handlers, ProfileCommand } from '../../shared/contract/commands'
import { isGoodNews, isPassing, type Notice } from '../../shared/contract/notice'
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from '../../shared/formats/settings'
import { CATALOGUES, languageFor, type Language } from '../../shared/messages'
import { en, type Messages } from '../../shared/messages/en'
import { DataFolder } from './data-folder'

const FILE = 'settings.json'
const GOOD_NEWS_MS = 4000

/** The player's settings and notices, and the folder that their data is in. */
export class PlayerProfile {
  readonly store = createStore<Profile>(() => ({
    settings: DEFAULT_SETTINGS,
    language: 'en',
    notices: [],
    isLoading: true,
    desktop: { isActive: true, mayHavePad: true, sizes: [] },
  }))
  readonly folder: DataFolder
  /** In the state's language. */
  messages: Messages = en
  /** For the changes that no command has asked for. */
  onNews = () => {}

  constructor(
    path: string,
    private readonly systemLanguages: () => string[],
  ) {
    this.folder = new DataFolder(path, this)
  }

  get state(): Profile {
    return this.store.getState()
  }

  get settings(): Settings {
    return this.state.settings
  }

  readonly handlers: Handlers<ProfileCommand> = {
    changeSettings: ({ settings }) => this.change(settings),
    toggleMute: () => this.change({ muted: !this.settings.muted }),
    toggleRoute: () => this.change({ showRoute: !this.settings.showRoute }),
    dismissNotices: () => this.store.setState({ notices: [] }),
  }

  /** True if a game, a result or a stage could not be saved. A setting is quickly made again, and does not count. */
  get hasUnsavedWork(): boolean {
    return this.folder.unwrittenFiles.some((file) => file !== FILE)
  }

  async load(): Promise<void> {
    this.store.setState({ settings: (await this.folder.read(FILE, SETTINGS_FORMAT)) ?? DEFAULT_SETTINGS })
    await this.followLanguage()
  }

  change(changes: Partial<Settings>): void {
    const settings = { ...this.settings, ...changes }
    if (isDeepStrictEqual(settings, this.settings)) return
    const isNewLanguage = settings.language !== this.settings.language
    this.store.setState({ settings })
    if (isNewLanguage) void this.followLanguage()
    this.folder.write(FILE, SETTINGS_FORMAT, settings)
  }

  tell(notice: Notice): void {
    const { notices } = this.state
    if (notices.some((shown) => isDeepStrictEqual(shown, notice))) return
    this.store.setState({ notices: [...notices.filter((shown) => !isPassing(shown)), notice] })
    this.onNews()
    if (isGoodNews(notice)) setTimeout(() => this.withdraw((shown) => shown === notice), GOOD_NEWS_MS).unref()
  }

  withdraw(isStale: (notice: Notice) => boolean): void {
    const { notices } = this.state
    if (!notices.some(isStale)) return
    this.store.setState({ notices: notices.filter((notice) => !isStale(notice)) })
    this.onNews()
  }

  noteDesktop(changes: Partial<Profile['desktop']>): void {
    const desktop = { ...this.state.desktop, ...changes }
    if (isDeepStrictEqual(desktop, this.state.desktop)) return
    this.store.setState({ desktop })
    this.onNews()
  }

  private get wantedLanguage(): Language {
    return languageFor(this.settings.language, this.systemLanguages())
  }

  private async followLanguage(): Promise<void> {
    const language = this.wantedLanguage
    const messages = await CATALOGUES[language].load()
    if (language !== this.wantedLanguage || language === this.state.language) return
    this.messages = messages
    this.store.setState({ language })
  }
}
