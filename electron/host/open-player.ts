import { wantsWaiting } from '../../shared/formats/settings'
import { Model } from '../../shared/session/model'
import { awardOlderGames } from '../../shared/session/older-games'
import type { Platform } from '../../shared/session/platform'
import type { Member } from '../storage/member'
import { PlayerData, type Stored } from '../storage/player-data'

/** What the model is given by the program, and not by one player's files. */
export type SharedPlatform = Omit<Platform, keyof PlayerData['replays'] | 'ownTag' | 'wantsWaiting'>

/** A player who has played in this run: their model, and the files that are kept up with it. */
export class OpenPlayer {
  readonly model: Model
  private readonly platform: Platform
  private hasLists = false

  /** Reads all that the first board needs. */
  static async load(member: Member, platform: SharedPlatform): Promise<OpenPlayer> {
    const data = new PlayerData(member)
    return new OpenPlayer(member, data, await data.load(), platform)
  }

  private constructor(
    readonly member: Member,
    readonly data: PlayerData,
    private readonly stored: Stored,
    platform: SharedPlatform,
  ) {
    const { resumed, ...player } = stored
    this.platform = {
      ...platform,
      ...data.replays,
      ownTag: () => member.identity.tag,
      wantsWaiting: () => wantsWaiting(member.settings),
    }
    this.model = new Model(player, this.platform)
    if (resumed) this.model.session.resume(resumed.prepared, resumed.history)
  }

  /** Reads the shelf, My Stages and the bots. */
  async loadLists(): Promise<void> {
    const { session } = this.model
    session.update(await this.data.loadLists(this.stored))
    this.hasLists = true
    void awardOlderGames(session, this.platform)
  }

  saveChanges(): void {
    if (this.hasLists) this.data.saveChanges(this.model.session)
  }

  /** Pauses at Home, stops all work in the background, and saves. */
  leave(): void {
    this.model.leave()
    this.saveChanges()
  }
}
