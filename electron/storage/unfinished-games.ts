import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Attempt } from '../../shared/arcade/attempt'
import type { Keeper } from '../../shared/arcade/keeper'
import { isOnShelf, whatFits, type Shelf } from '../../shared/arcade/shelf'
import { REPLAY_FORMAT } from '../../shared/formats/replay'
import {
  SAVED_GAME_FORMAT,
  SHELVED_GAME_FORMAT,
  type SavedGame,
  type ShelvedGame,
  type StoredGame,
} from '../../shared/formats/saved-game'
import type { Recording } from '../../shared/play/recording'
import type { DataFolder } from './data-folder'

const FILE = 'game.json'
const SHELF = 'shelf'
const GHOSTS = 'ghosts'
/** With the slowest step and the write itself, a kill costs under two seconds. */
const INTERVAL_MS = 1000

const shelfFile = (id: string): string => join(SHELF, `${id}.json`)
const ghostFile = (id: string): string => join(GHOSTS, `${id}.snake`)

/** Keeps the game in progress and the shelf on disk. A ghost has a file of its own, so that it is written once. */
export class UnfinishedGames {
  private shelf: Shelf = []
  private readonly ghostIds = new Map<Recording, string>()
  /** What tells one state of the game in progress from another. Empty when there is nothing to resume. */
  private saved = { id: '', progress: '' }
  private savedAt = -Infinity

  constructor(private readonly folder: DataFolder) {}

  async load(): Promise<{ game?: SavedGame; shelf: Shelf }> {
    const { folder } = this
    const stored = (await folder.read(FILE, SAVED_GAME_FORMAT))?.game
    if (stored) this.saved = { id: stored.id, progress: '' }
    const game = stored && (await this.withGhost(stored))

    const shelf: ShelvedGame[] = []
    const ids = await folder.idsIn(SHELF, '.json')
    for (const id of ids) {
      const shelved = await folder.read(shelfFile(id), SHELVED_GAME_FORMAT)
      if (shelved?.game.id === id) shelf.push({ ...shelved, game: await this.withGhost(shelved.game) })
    }
    this.shelf = shelf.sort((a, b) => b.label.leftAt - a.label.leftAt)
    // A file that could not be opened may name any of them.
    if (![FILE, ...ids.map(shelfFile)].some((file) => folder.isUntouchable(file))) await this.deleteStrayGhosts()
    return { game, shelf: whatFits(shelf) }
  }

  /** For a saved game that turns out to be no legal one. */
  setGameAside(): Promise<void> {
    return this.folder.setAside(FILE, { flaw: 'invalid', field: 'moves' })
  }

  /** Call after every change. A game is always written to its new place before it is taken from its old one. */
  keepUp({ live, shelf }: Keeper): void {
    const { folder, shelf: before } = this
    this.shelf = shelf
    for (const { game, label } of shelf.filter((shelved) => !before.includes(shelved))) {
      folder.write(shelfFile(game.id), SHELVED_GAME_FORMAT, { game: this.stored(game), label })
    }
    this.saveIfDue(live)
    for (const { game } of before) if (!isOnShelf(shelf, game.id)) folder.delete(shelfFile(game.id))
    for (const [ghost, id] of this.ghostIds) {
      if (ghost === live.ghost?.recording || shelf.some(({ game }) => game.ghost === ghost)) continue
      this.ghostIds.delete(ghost)
      folder.delete(ghostFile(id))
    }
  }

  /** A game in motion is saved now and then; anything else at once. */
  private saveIfDue(live: Attempt): void {
    const { game, recording } = live.run
    const state = live.isResumable
      ? { id: live.id, progress: [game.steps, game.level, recording.assist].join() }
      : { id: '', progress: '' }
    const now = performance.now()
    const canWait = live.loop.phase === 'playing' && now - this.savedAt < INTERVAL_MS
    if (state.id === this.saved.id && (state.progress === this.saved.progress || canWait)) return
    this.saved = state
    this.savedAt = now
    this.folder.write(FILE, SAVED_GAME_FORMAT, { game: live.isResumable ? this.stored(live.save()) : undefined })
  }

  private stored(game: SavedGame): StoredGame {
    const { ghost } = game
    if (!ghost) return game
    if (!this.ghostIds.has(ghost)) {
      this.ghostIds.set(ghost, randomUUID())
      this.folder.write(ghostFile(this.ghostIds.get(ghost)!), REPLAY_FORMAT, ghost)
    }
    return { ...game, ghost: this.ghostIds.get(ghost) }
  }

  /** A kill leaves one behind if it falls between a ghost's file and its game's. */
  private async deleteStrayGhosts(): Promise<void> {
    const raced = new Set(this.ghostIds.values())
    for (const id of await this.folder.idsIn(GHOSTS, '.snake')) if (!raced.has(id)) this.folder.delete(ghostFile(id))
  }

  /** A race whose ghost is lost goes on as a plain game. */
  private async withGhost(game: StoredGame): Promise<SavedGame> {
    const id = game.ghost
    if (typeof id !== 'string') return { ...game, ghost: id }
    const ghost =
      [...this.ghostIds].find(([, known]) => known === id)?.[0] ??
      (await this.folder.read(ghostFile(id), REPLAY_FORMAT))
    if (!ghost)
      return { ...game, occasion: game.occasion.type === 'race' ? { type: 'free' } : game.occasion, ghost: undefined }
    this.ghostIds.set(ghost, id)
    return { ...game, ghost }
  }
}
