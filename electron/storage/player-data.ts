import { BOT_FORMAT } from '../../shared/formats/bot'
import { isRefusal } from '../../shared/formats/replay'
import { OWN_STAGE_FORMAT } from '../../shared/formats/sharing'
import type { Bot } from '../../shared/lab/bot'
import type { PreparedGame } from '../../shared/modes/mode'
import { NO_TROPHIES } from '../../shared/players/trophies'
import { firstTrophies } from '../../shared/players/veteran'
import { NO_RECORDS } from '../../shared/records/records'
import type { Setup } from '../../shared/rules/setup'
import type { History } from '../../shared/session/current-game'
import type { Platform } from '../../shared/session/platform'
import type { Lists, PlayerState } from '../../shared/session/player-state'
import { gameToResume, reopen } from '../../shared/session/resume'
import type { Session } from '../../shared/session/session'
import type { OwnStage } from '../../shared/stages/collection'
import { inSlices } from '../timing/slices'
import { ListFolder } from './list-folder'
import type { Member } from './member'
import { ProgressBook } from './progress-book'
import { RecordBook } from './record-book'
import { UnfinishedGames } from './unfinished-games'

/** What a launch needs for its first board. */
export interface Stored extends Omit<PlayerState, keyof Lists> {
  resumed?: { prepared: PreparedGame; history: History }
}

/** All that a player has played, on disk. */
export class PlayerData {
  private readonly book: RecordBook
  private readonly progressBook: ProgressBook
  private readonly stages: ListFolder<OwnStage>
  private readonly bots: ListFolder<Bot>
  private readonly games: UnfinishedGames
  private remembered: Setup
  /** The files of the shelf, of My Stages and of the bots, as the launch found them. */
  private names = { shelf: [] as string[], stages: [] as string[], bots: [] as string[] }

  constructor(private readonly member: Member) {
    this.book = new RecordBook(member.folder)
    this.progressBook = new ProgressBook(member.folder)
    this.stages = new ListFolder(member.folder, 'stages', OWN_STAGE_FORMAT)
    this.bots = new ListFolder(member.folder, 'bots', BOT_FORMAT)
    this.games = new UnfinishedGames(member.folder, (id) => this.book.isSaved(id) && this.progressBook.isSaved(id))
    this.remembered = member.settings.setup
  }

  /** What the model reads and writes for itself. */
  readonly replays: Pick<Platform, 'keepReplay' | 'readReplay' | 'readCleared' | 'keepTry' | 'readTry'> = {
    keepReplay: (entry, recording) => this.book.keepReplay(entry, recording),
    readReplay: (id) => this.book.readReplay(id),
    readCleared: () => this.book.readCleared(),
    keepTry: (stage, id, recording) => this.progressBook.keepTry(stage, id, recording),
    readTry: (id) => this.progressBook.readTry(id),
  }

  /** How many files `loadLists` has to read. */
  get listLength(): number {
    return Object.values(this.names).flat().length
  }

  /** All but the shelf, My Stages and the bots, which may be thousands of files. */
  async load(): Promise<Stored> {
    this.names = {
      shelf: await this.games.shelfFiles.list(),
      stages: await this.stages.files.list(),
      bots: await this.bots.files.list(),
    }
    const saved = await this.games.loadGame()
    const [records, progress] = [await this.book.load(saved?.id, this.names.shelf), await this.progressBook.load()]
    const { setup, metTwists, story } = this.member.settings
    const trophies = this.member.trophies ?? firstTrophies({ records, progress })
    const player = { setup, metTwists, story, records, progress, trophies }
    const game = saved && gameToResume(saved, player, await this.book.readReplay(saved.id))
    const prepared = game && (await inSlices(reopen(game)))
    if (!prepared) return player
    if (!isRefusal(prepared)) return { ...player, resumed: { prepared, history: game } }
    await this.games.setGameAside()
    return player
  }

  /** Call after `load`, with what that gave. */
  async loadLists({ resumed }: Stored): Promise<Lists> {
    const { shelf, stages, bots } = this.names
    return {
      shelf: await this.games.loadShelf(shelf, resumed?.history.id),
      collection: await this.stages.load(stages),
      bots: await this.bots.load(bots),
    }
  }

  /** Call after every change, once the lists are loaded. */
  saveChanges(session: Session): void {
    const { collection, bots, records, progress, setup, metTwists, story, trophies } = session.player
    this.stages.saveChanges(collection)
    this.bots.saveChanges(bots)
    this.book.saveChanges(records)
    this.progressBook.saveChanges(progress)
    this.games.saveChanges(session)
    // Records with no trophies beside them would be taken for a veteran's.
    if (trophies !== NO_TROPHIES || records !== NO_RECORDS) this.member.keepTrophies(trophies)
    if (setup !== this.remembered) this.member.changeSettings({ setup: { ...setup, seed: 0 } })
    this.remembered = setup
    if (metTwists !== this.member.settings.metTwists) this.member.changeSettings({ metTwists })
    if (story !== this.member.settings.story) this.member.changeSettings({ story })
  }
}
