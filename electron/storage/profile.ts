import { isDeepStrictEqual } from 'node:util'
import { createStore } from 'zustand/vanilla'
import type { Profile } from '../../shared/contract/bridge'
import type { Handlers, ProfileCommand } from '../../shared/contract/commands'
import { isGoodNews, isPassing, type Notice } from '../../shared/contract/notice'
import { FIRST_PLAYER } from '../../shared/formats/players'
import { DEFAULT_SETTINGS, type Settings } from '../../shared/formats/settings'
import { CATALOGUES, languageFor, type Language } from '../../shared/messages'
import { en, type Messages } from '../../shared/messages/en'
import { Household } from './household'
import type { Member } from './member'

const GOOD_NEWS_MS = 4000

/** Who is playing, with their settings and their language, and the notices. */
export class PlayerProfile {
  readonly store = createStore<Profile>(() => ({
    players: [],
    player: FIRST_PLAYER,
    settings: DEFAULT_SETTINGS,
    language: 'en',
    notices: [],
    isLoading: true,
    desktop: { isActive: true, mayHavePad: true, sizes: [] },
  }))
  readonly household: Household
  /** In the state's language. */
  messages: Messages = en
  private readonly catalogues: Partial<Record<Language, Messages>> = { en }
  private isLoaded = false
  /** For the changes that no command has asked for. */
  onNews = () => {}

  constructor(
    path: string,
    private readonly systemLanguages: () => string[],
  ) {
    this.household = new Household(path, this, () => this.isLoaded && this.followHousehold())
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

  async load(): Promise<void> {
    await this.household.load()
    await this.loadLanguageOf(this.household.current)
    this.isLoaded = true
    this.followHousehold()
  }

  change(changes: Partial<Settings>): void {
    this.household.changeSettings(changes)
  }

  /** Call before switching to a player, so that their language comes at the same moment as all else of theirs. */
  async loadLanguageOf(member: Member): Promise<void> {
    const language = this.languageFor(member)
    this.catalogues[language] ??= await CATALOGUES[language].load()
  }

  /** A player who has been given no name is called by their place in the household. Namesakes are numbered from the second on. */
  nameOf(member: Member): string {
    const { members, players } = this.household
    const givenTo = (one: Member) => one.identity.name.trim() || this.messages.match.person(members.indexOf(one) + 1)
    const name = givenTo(member)
    const place = players.filter((player) => givenTo(player) === name).indexOf(member) + 1
    return place > 1 ? `${name} (${place})` : name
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

  private followHousehold(): void {
    const { household, state, catalogues } = this
    const { current } = household
    const kept = <Value>(before: Value, after: Value) => (isDeepStrictEqual(before, after) ? before : after)
    const wanted = this.languageFor(current)
    const language = catalogues[wanted] ? wanted : state.language
    if (language !== wanted) void this.loadLanguageOf(current).then(() => this.followHousehold())
    this.messages = catalogues[language]!
    const players = household.players.map((member) => ({ id: member.id, name: this.nameOf(member) }))
    this.store.setState({
      players: kept(state.players, players),
      player: current.id,
      settings: kept(state.settings, household.settingsOf(current)),
      language,
    })
  }

  private languageFor({ settings }: Member): Language {
    return languageFor(settings.language, this.systemLanguages())
  }
}
