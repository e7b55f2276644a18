import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { REPLAY_FORMAT } from '../../shared/formats/replay'
import { withoutGhost } from '../../shared/modes/race'
import type { SavedGame, StoredGame } from '../../shared/modes/saved-game'
import type { Recording } from '../../shared/play/recording'
import type { DataFolder } from './data-folder'

const fileOf = (id: string): string => join('ghosts', `${id}.snake`)

/** Keeps the ghosts of unfinished races, each in a file of its own, so that it is written once however often its race is saved. */
export class Ghosts {
  private readonly ids = new Map<Recording, string>()

  constructor(private readonly folder: DataFolder) {}

  /** The game with its ghost's id in place of the ghost. */
  detachFrom(game: SavedGame): StoredGame {
    const { ghost } = game
    if (!ghost) return game
    if (!this.ids.has(ghost)) {
      this.ids.set(ghost, randomUUID())
      this.folder.write(fileOf(this.ids.get(ghost)!), REPLAY_FORMAT, ghost)
    }
    return { ...game, ghost: this.ids.get(ghost) }
  }

  /** A race whose ghost is lost goes on as a plain game. */
  async attachTo(game: StoredGame): Promise<SavedGame> {
    const id = game.ghost
    if (typeof id === 'object') return { ...game, ghost: id }
    const ghost =
      id &&
      ([...this.ids].find(([, known]) => known === id)?.[0] ?? (await this.folder.read(fileOf(id), REPLAY_FORMAT)))
    if (!ghost) return { ...game, occasion: withoutGhost(game.occasion, game.recording.setup), ghost: undefined }
    this.ids.set(ghost, id)
    return { ...game, ghost }
  }

  /** Deletes the ghosts that were raced in this run and no longer are. */
  keepOnly(raced: (Recording | undefined)[], when: () => boolean): void {
    for (const [ghost, id] of this.ids) {
      if (raced.includes(ghost)) continue
      this.ids.delete(ghost)
      this.folder.delete(fileOf(id), when)
    }
  }
}
