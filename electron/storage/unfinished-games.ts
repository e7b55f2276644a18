import { randomUUID } from 'node:crypto'
import { isRefusal } from '../../shared/formats/replay'
import {
  SAVED_GAME_FORMAT,
  SHELVED_GAME_FORMAT,
  type SavedGame,
  type ShelvedGame,
  type StoredGame,
} from '../../shared/modes/saved-game'
import { leadsTo } from '../../shared/play/recording'
import type { CurrentGame } from '../../shared/session/current-game'
import type { Session } from '../../shared/session/session'
import { shelvedFormOf, type Shelf } from '../../shared/session/shelf'
import type { DataFolder } from './data-folder'
import { Ghosts } from './ghosts'
import { changesBetween, Subfolder } from './subfolder'

const FILE = 'game.json'
/** With the slowest step and the write itself, a kill costs under two seconds. */
const INTERVAL_MS = 1000

/** Keeps the game in progress and the shelf on disk. A game leaves one file only once it is safe in another, or in the results. */
export class UnfinishedGames {
  readonly shelfFiles: Subfolder<ShelvedGame<StoredGame>>
  private readonly ghosts: Ghosts
  private shelf: Shelf = []
  /** What tells one state of the game in progress from another. Empty when there is nothing to resume. */
  private saved = { id: '', progress: '' }
  private savedAt = -Infinity
  /** The games that `game.json` has been given since it was last known to be saved. The file may hold any of them. */
  private readonly inGameFile = new Set<string>()

  /** @param isResultSaved True once all that the records and the progress know of that game is on disk. */
  constructor(
    private readonly folder: DataFolder,
    private readonly isResultSaved: (id: string) => boolean,
  ) {
    this.shelfFiles = new Subfolder(folder, 'shelf', SHELVED_GAME_FORMAT, {
      of: ({ game }) => game.id,
      given: ({ game, label }, id) => ({ game: { ...game, id }, label }),
    })
    this.ghosts = new Ghosts(folder)
  }

  /** A kill can leave a game in `game.json` and on the shelf too. Of the two, this gives the one that has got further. */
  async loadGame(): Promise<SavedGame | undefined> {
    const stored = (await this.folder.read(FILE, SAVED_GAME_FORMAT))?.game
    if (!stored) return undefined
    this.saved = { id: stored.id, progress: '' }
    const twin = await this.folder.peek(this.shelfFiles.fileOf(stored.id), SHELVED_GAME_FORMAT)
    if (isRefusal(twin) || leadsTo(twin.game.recording, stored.recording)) return this.ghosts.attachTo(stored)
    // Two that went different ways are two games.
    return this.ghosts.attachTo(
      leadsTo(stored.recording, twin.game.recording) ? twin.game : { ...stored, id: randomUUID() },
    )
  }

  /** It leaves out the game in progress, whose file on the shelf then goes with the next change. */
  async loadShelf(names: string[], gameInProgress = ''): Promise<Shelf> {
    const shelf: ShelvedGame[] = []
    for (const { game, label } of await this.shelfFiles.load(names, [gameInProgress]))
      shelf.push({ game: await this.ghosts.attachTo(game), label })
    this.shelf = shelf.sort((a, b) => b.label.leftAt - a.label.leftAt)
    return shelf.filter(({ game }) => game.id !== gameInProgress)
  }

  /** For a saved game that turns out to be no legal one. */
  setGameAside(): Promise<void> {
    return this.folder.setAside(FILE, { flaw: 'invalid', field: 'moves' })
  }

  /** Call after every change. */
  saveChanges({ current, player: { shelf } }: Session): void {
    const { folder, shelfFiles } = this
    const [leftId, isDue] = [this.saved.id, this.isDue(current)]
    if (!isDue && shelf === this.shelf) return
    const { changed, removed } = changesBetween(this.shelf, shelf, ({ game }) => game.id)
    this.shelf = shelf
    for (const shelved of changed) this.writeToShelf(shelved)
    if (isDue) this.saveGame(current, leftId)
    for (const id of removed) {
      if (id === current.id && folder.isUntouchable(FILE)) continue
      // A game that was taken up, perhaps under a new id, is safe once `game.json` is saved. One that was let go needs only its result.
      const wasTakenUp = id === current.id || (current.isResumable && current.id !== leftId)
      shelfFiles.delete(id, () => this.isResultSaved(id) && (!wasTakenUp || folder.areSaved(FILE)))
    }
    const files = [FILE, ...removed.map((id) => shelfFiles.fileOf(id))]
    this.ghosts.keepOnly([current.ghost?.recording, ...shelf.map(({ game }) => game.ghost)], () =>
      folder.areSaved(...files),
    )
  }

  /** A game in motion is saved now and then; anything else at once. */
  private isDue(current: CurrentGame): boolean {
    const { game, recording } = current.run
    const state = current.isResumable
      ? { id: current.id, progress: [game.steps, game.level, recording.assist].join() }
      : { id: '', progress: '' }
    const now = performance.now()
    const canWait = current.loop.phase === 'playing' && now - this.savedAt < INTERVAL_MS
    if (state.id === this.saved.id && (state.progress === this.saved.progress || canWait)) return false
    this.saved = state
    this.savedAt = now
    return true
  }

  /** `leftId` is the game that was saved before it. */
  private saveGame(current: CurrentGame, leftId: string): void {
    const { folder, shelfFiles, inGameFile } = this
    const game = current.isResumable ? this.ghosts.detachFrom(current.save()) : undefined
    if (folder.isUntouchable(FILE)) {
      // The shelf stands in for a `game.json` that must be left alone.
      if (game) this.writeToShelf(shelvedFormOf(current, Date.now()))
      const isGone = leftId && leftId !== game?.id && this.shelf.every(({ game }) => game.id !== leftId)
      return isGone ? shelfFiles.delete(leftId, () => this.isResultSaved(leftId)) : undefined
    }
    if (folder.areSaved(FILE)) inGameFile.clear()
    if (leftId) inGameFile.add(leftId)
    const isSafe = (id: string) =>
      id === game?.id || (this.isResultSaved(id) && !folder.isUnwritten(shelfFiles.fileOf(id)))
    folder.write(FILE, SAVED_GAME_FORMAT, { game }, () => [...inGameFile].every(isSafe))
  }

  private writeToShelf({ game, label }: ShelvedGame): void {
    this.shelfFiles.write(game.id, { game: this.ghosts.detachFrom(game), label })
  }
}
