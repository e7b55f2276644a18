import type { Handlers, LabCommand, PlayerCommand } from '../../shared/contract/commands'
import type { HouseholdView, MemberView } from '../../shared/contract/household-view'
import { isRefusal } from '../../shared/formats/replay'
import { accessSettingsOf } from '../../shared/formats/settings'
import { recordingOfProof } from '../../shared/formats/sharing'
import { playThrough } from '../../shared/play/timeline'
import { bestsIn } from '../../shared/players/bests'
import { openSnakeLooks } from '../../shared/players/looks'
import { NO_TROPHIES, withRivalsJoined, type Trophies } from '../../shared/players/trophies'
import type { Platform } from '../../shared/session/platform'
import { outfitOf } from '../../shared/themes/wardrobe'
import { playerIdOf, readBackup, unpackBackup } from '../storage/backup'
import type { Member } from '../storage/member'
import { readBests, readGame } from '../storage/others-games'
import type { PlayerProfile } from '../storage/profile'
import { codeOf } from '../storage/text-files'
import { OpenPlayer, type SharedPlatform } from './open-player'

type HouseholdPlatform = Pick<Platform, 'changeTrophiesOf' | 'readGameOf' | 'nameOfOther' | 'openBackup'>

export interface Surroundings {
  platform: Omit<SharedPlatform, keyof HouseholdPlatform>
  /** Makes all commands wait until the work is done. */
  holdCommands(work: () => Promise<void>): void
}

/** Switches between the household's players. One who has played stays open, so that even what could not be saved comes back. */
export class Players {
  current!: OpenPlayer
  private readonly opened = new Map<Member, OpenPlayer>()
  private bests: HouseholdView['bests'] = {}
  private readonly bestsAsked = new Set<Member>()
  private lastView?: { sources: unknown[]; view: HouseholdView }

  constructor(
    private readonly profile: PlayerProfile,
    private readonly surroundings: Surroundings,
  ) {}

  private get household() {
    return this.profile.household
  }

  readonly handlers: Handlers<
    Exclude<PlayerCommand, { type: 'saveBackup' }> | Extract<LabCommand, { type: 'changeBot' }>
  > = {
    addPlayer: ({ name }) => this.switchTo(this.add(name)),
    switchPlayer: ({ id }) => this.switchTo(this.household.players.find((member) => member.id === id)),
    nextPlayer: () => this.switchTo(this.next),
    renamePlayer: ({ id, name }) => this.household.find(id)?.changeIdentity({ name }),
    removePlayer: ({ id }) =>
      this.surroundings.holdCommands(async () => {
        const member = this.household.find(id)
        if (member === this.current.member) await this.open(this.next, 'players')
        if (member && member !== this.current.member) this.putInBin(member)
      }),
    restorePlayer: ({ id }) => this.household.find(id)?.changeIdentity({ isDeleted: undefined }),
    emptyPlayerBin: () => this.surroundings.holdCommands(() => this.emptyBin()),
    giveStage: ({ stage }) => this.surroundings.holdCommands(() => this.giveStage(stage)),
    changeBot: (command, now) => {
      const member = command.player ? this.household.find(command.player) : this.current.member
      if (member) this.opened.get(member)?.model.lab.handlers.changeBot(command, now)
    },
  }

  /** Opens whoever played last, but for their lists. */
  async load(): Promise<void> {
    this.current = await this.loadPlayer(this.household.current)
  }

  /** Call after every change. A player who was left may still be given badges. */
  saveChanges(): void {
    for (const player of this.opened.values()) player.saveChanges()
  }

  /** The household's feed. It keeps its identity until something in it changes, so that it costs a step nothing. */
  view(): HouseholdView {
    const { members } = this.household
    const sources = [
      this.bests,
      this.profile.messages,
      ...members.flatMap((member) => [member.identity, member.settings, member.trophies]),
    ]
    const before = this.lastView?.sources
    if (before?.length !== sources.length || sources.some((source, index) => source !== before[index]))
      this.lastView = {
        sources,
        view: { members: members.map((member) => this.viewMember(member)), bests: this.bests },
      }
    return this.lastView!.view
  }

  /** Reads the other players' bests, each once. A long history takes a frame or two, so call it only while the game is still. */
  async readBests(): Promise<void> {
    for (const member of this.household.players) {
      if (this.bestsAsked.has(member) || this.opened.has(member)) continue
      this.bestsAsked.add(member)
      const bests = await readBests(member)
      if (!this.opened.has(member)) this.bests = { ...this.bests, [member.id]: bests }
      this.surroundings.platform.onChange()
    }
  }

  private get next(): Member {
    const { players, current } = this.household
    return players[(players.indexOf(current) + 1) % players.length]
  }

  private viewMember(member: Member): MemberView {
    const { id, identity, settings, trophies: { badges, headToHead } = NO_TROPHIES } = member
    const name = this.profile.nameOf(member)
    return { ...identity, ...outfitOf(settings), id, name, headToHead, badgeCount: Object.keys(badges).length }
  }

  /** A new player speaks the language of whoever adds them, and gets the look that the fewest others wear. */
  private add(name: string): Member {
    const { players, current } = this.household
    const wearers = (look: string) => players.filter(({ settings }) => settings.snakeLook === look).length
    const [snakeLook] = openSnakeLooks({ progress: {}, trophies: NO_TROPHIES }).sort((a, b) => wearers(a) - wearers(b))
    return this.household.add(name.trim(), {
      ...accessSettingsOf(current.settings),
      snakeLook,
      language: current.settings.language,
    })
  }

  /** If a copy from a backup is to go on in the player's place, it takes over their seats and their standings. */
  private putInBin(member: Member): void {
    const { tag } = member.identity
    const heir = this.household.players.find(({ identity }) => tag && identity.formerTag === tag)
    member.changeIdentity({ isDeleted: true })
    if (!heir) return
    const spare = heir.identity.tag!
    heir.changeIdentity({ tag, formerTag: undefined })
    member.changeIdentity({ tag: spare, formerTag: tag })
    for (const { identity } of this.household.players)
      this.changeTrophiesOf(identity.tag!, (trophies) => withRivalsJoined(trophies, spare, tag!))
  }

  private switchTo(member: Member | undefined): void {
    if (member && member !== this.current.member) this.surroundings.holdCommands(() => this.open(member))
  }

  /** The player arrives at Home, or at that panel. */
  private async open(member: Member, panel?: 'players'): Promise<void> {
    const left = this.current
    if (member === left.member) return
    left.model.pause()
    const [next] = await Promise.all([this.loadWhole(member), this.profile.loadLanguageOf(member)])
    left.leave()
    this.noteBestsOf(left)
    this.bests = { ...this.bests, [member.id]: undefined }
    next.model.showPanel(panel)
    this.current = next
    this.household.switchTo(member)
  }

  private noteBestsOf({ member, model }: OpenPlayer): void {
    const { records, progress } = model.session.player
    this.bests = { ...this.bests, [member.id]: bestsIn(records, progress) }
  }

  private async giveStage(id: string): Promise<void> {
    const { current, profile } = this
    const others = this.household.players.filter((member) => member !== current.member)
    const shared = others.length > 0 && (await current.model.sharing.sharedStageOf(id))
    const run = shared && (await this.surroundings.platform.work(playThrough(recordingOfProof(shared)), () => {}))
    if (!run || isRefusal(run)) return
    for (const member of others) {
      const other = await this.loadWhole(member)
      other.model.workshop.receive(run, profile.nameOf(current.member))
      this.noteBestsOf(other)
    }
    profile.tell({ type: 'stageGiven' })
  }

  private async loadWhole(member: Member): Promise<OpenPlayer> {
    const known = this.opened.get(member)
    const player = known ?? (await this.loadPlayer(member))
    if (!known) await player.loadLists()
    return player
  }

  private async loadPlayer(member: Member): Promise<OpenPlayer> {
    const player = await OpenPlayer.load(member, { ...this.surroundings.platform, ...this.householdPlatform })
    this.opened.set(member, player)
    return player
  }

  private readonly householdPlatform: HouseholdPlatform = {
    changeTrophiesOf: (tag, change) => this.changeTrophiesOf(tag, change),
    readGameOf: async (player, id) => {
      const member = this.household.find(player)
      return member ? readGame(member, id) : { flaw: 'unreadable' }
    },
    nameOfOther: (player) => {
      const member = this.household.find(player)
      return member && member !== this.current.member ? this.profile.nameOf(member) : undefined
    },
    openBackup: (file, text) => {
      this.current.model.showPanel('players')
      this.surroundings.holdCommands(() => this.openBackup(file, text))
    },
  }

  private changeTrophiesOf(tag: string, change: (trophies: Trophies) => Trophies): void {
    const member = this.household.members.find(({ identity }) => identity.tag === tag)
    const session = member && this.opened.get(member)?.model.session
    if (session) session.update({ trophies: change(session.player.trophies) })
    else member?.keepTrophies(change(member.trophies ?? NO_TROPHIES))
  }

  private async openBackup(file: string, text: string): Promise<void> {
    const { profile, household } = this
    const backup = readBackup(text)
    if (isRefusal(backup)) return profile.tell({ type: 'replayRefused', file, refusal: backup })
    const known = household.find(playerIdOf(backup))
    let member: Member
    try {
      member = known ?? (await household.addWhole(playerIdOf(backup), (folder) => unpackBackup(backup, folder)))
    } catch (error) {
      return profile.tell({ type: 'backupNotOpened', file, code: codeOf(error) })
    }
    if (member.identity.isDeleted) member.changeIdentity({ isDeleted: undefined })
    await this.open(member)
    this.current.model.goHome()
    profile.tell({ type: known ? 'playerIsHere' : 'playerArrived', name: profile.nameOf(member) })
  }

  private async emptyBin(): Promise<void> {
    for (const member of this.household.members.filter(({ identity }) => identity.isDeleted)) {
      this.opened.delete(member)
      this.bests = { ...this.bests, [member.id]: undefined }
      await this.household
        .erase(member)
        .catch((error) => this.profile.tell({ type: 'cannotSave', folder: member.folder.path, code: codeOf(error) }))
    }
  }
}
