import type { Arcade } from '../../shared/arcade/arcade'
import type { Records } from '../../shared/formats/records'
import { SAVED_GAME_FORMAT } from '../../shared/formats/saved-game'
import { winsAfter } from '../../shared/play/match'
import { Timeline } from '../../shared/play/timeline'
import { winnerOf } from '../../shared/rules/game'
import { inSlices } from '../timing/slices'
import type { DataFolder } from './data-folder'

const FILE = 'game.json'
/** With the slowest step and the write itself, a kill costs under two seconds. */
const INTERVAL_MS = 1000

/** Keeps the game in progress on disk. */
export class Autosave {
  /** What tells one state of the game from another. Empty when there is nothing to resume. */
  private saved = { id: '', progress: '' }
  private savedAt = -Infinity

  constructor(
    private readonly folder: DataFolder,
    private readonly arcade: Arcade,
  ) {}

  async resume(records: Records): Promise<void> {
    const { game } = (await this.folder.read(FILE, SAVED_GAME_FORMAT)) ?? {}
    if (!game) return
    this.saved = { id: game.id, progress: '' }
    const timeline = await inSlices(Timeline.load(game.recording))
    const ghost = game.ghost && (await inSlices(Timeline.load(game.ghost)))
    if (!(timeline instanceof Timeline) || (ghost && !(ghost instanceof Timeline)))
      return this.folder.setAside(FILE, { flaw: 'invalid', field: 'moves' })

    // A kill can fall between a game's entry in the records and the next write of this file.
    const entry = records.entries.find(({ id }) => id === game.id)
    const { setup } = game.recording
    const winner = entry ? entry.winner : winnerOf(timeline.ending)
    if (winner !== undefined) this.arcade.continueMatch(setup, winsAfter(setup, game.wins, winner))
    else if (!entry)
      this.arcade.begin(timeline.runAt(timeline.length), { daily: game.daily, wins: game.wins, ghost }, game.id)
  }

  /** Call after every change. A game in motion is saved now and then; anything else at once. */
  keepUp(): void {
    const { live } = this.arcade
    const game = live.save()
    const state = {
      id: game?.id ?? '',
      progress: game ? [live.run.game.steps, live.run.game.level, game.recording.assist].join() : '',
    }
    const now = performance.now()
    const canWait = live.loop.phase === 'playing' && now - this.savedAt < INTERVAL_MS
    if (state.id === this.saved.id && (state.progress === this.saved.progress || canWait)) return
    this.saved = state
    this.savedAt = now
    this.folder.write(FILE, SAVED_GAME_FORMAT, { game })
  }
}
