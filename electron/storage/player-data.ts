import type { Arcade } from '../../shared/arcade/arcade'
import type { History } from '../../shared/arcade/attempt'
import type { Belongings } from '../../shared/arcade/keeper'
import { reopen } from '../../shared/arcade/library'
import type { Opening } from '../../shared/arcade/occasions'
import type { Outside } from '../../shared/arcade/outside'
import { gameToResume } from '../../shared/arcade/resume'
import { isRefusal } from '../../shared/formats/replay'
import { unmetTwists } from '../../shared/play/unmet-twists'
import type { Game } from '../../shared/rules/game'
import type { Setup } from '../../shared/rules/setup'
import { inSlices } from '../timing/slices'
import type { PlayerProfile } from './profile'
import { ProgressBook } from './progress-book'
import { RecordBook } from './record-book'
import { StageFolder } from './stage-folder'
import { UnfinishedGames } from './unfinished-games'

/** What a launch finds. */
export interface Stored extends Belongings {
  resumed?: { opening: Opening; history: History }
}

/** All that a player has played, on disk. */
export class PlayerData {
  private readonly book: RecordBook
  private readonly progressBook: ProgressBook
  private readonly stages: StageFolder
  private readonly games: UnfinishedGames
  private remembered: Setup
  /** The game that was last seen waiting for its first move. */
  private waiting?: Game

  constructor(private readonly profile: PlayerProfile) {
    this.book = new RecordBook(profile.folder)
    this.progressBook = new ProgressBook(profile.folder)
    this.stages = new StageFolder(profile.folder)
    this.games = new UnfinishedGames(profile.folder)
    this.remembered = profile.settings.setup
  }

  /** What the arcade reads and writes for itself. */
  readonly replays: Pick<Outside, 'keepReplay' | 'readReplay' | 'readCleared' | 'keepTry' | 'readTry'> = {
    keepReplay: (entry, recording) => this.book.keepReplay(entry, recording),
    readReplay: (id) => this.book.readReplay(id),
    readCleared: () => this.book.readCleared(),
    keepTry: (stage, id, recording) => this.progressBook.keepTry(stage, id, recording),
    readTry: (id) => this.progressBook.readTry(id),
  }

  async load(): Promise<Stored> {
    const { game: saved, shelf } = await this.games.load()
    const [records, progress] = [await this.book.load(saved?.id), await this.progressBook.load()]
    const belongings = {
      setup: this.profile.settings.setup,
      shelf,
      records,
      progress,
      collection: await this.stages.load(),
    }
    const game = saved && gameToResume(saved, belongings, await this.book.readReplay(saved.id))
    const opening = game && (await inSlices(reopen(game)))
    if (!opening) return belongings
    if (!isRefusal(opening)) return { ...belongings, resumed: { opening, history: game } }
    await this.games.setGameAside()
    return belongings
  }

  /** Call after every change. */
  keepUp({ keeper, workshop }: Pick<Arcade, 'keeper' | 'workshop'>): void {
    this.stages.keepUp(workshop.collection)
    this.book.keepUp(keeper.records)
    this.progressBook.keepUp(keeper.progress)
    this.games.keepUp(keeper)
    const { setup } = keeper.lobby
    if (setup !== this.remembered) this.profile.change({ setup: { ...setup, seed: 0 } })
    this.remembered = setup
    this.noteTwistsMet(keeper.live.run.game)
  }

  /** What the waiting board has explained counts as met once that game begins. */
  private noteTwistsMet(game: Game): void {
    const { metTwists } = this.profile.settings
    if (game === this.waiting && game.steps > 0)
      this.profile.change({ metTwists: [...metTwists, ...unmetTwists(game, metTwists)] })
    this.waiting = game.steps === 0 ? game : undefined
  }
}
