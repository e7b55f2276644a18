import { basename } from 'node:path'
import type { BrowserWindow } from 'electron'
import type { Handlers, LibraryCommand } from '../shared/commands'
import { readReplay, type Refusal } from '../shared/formats/replay'
import type { Arcade } from '../shared/play/arcade'
import { Playback } from '../shared/play/playback'
import { startOver } from '../shared/play/run'
import { bestOf } from '../shared/records/tables'
import { isMatch } from '../shared/rules/setup'
import type { PlayerProfile } from './profile'
import { askWhichReplay, readReplayFile, saveReplayAs } from './replay-files'
import { inSlices } from './slices'
import type { RecordBook } from './storage/record-book'

const REWIND_STEPS = 10

interface Needs {
  arcade: Arcade
  book: RecordBook
  profile: PlayerProfile
  window: () => BrowserWindow
  /** Called when work that took a while has changed the arcade. */
  onChange: () => void
}

/** The commands that must fetch a recording first. Nothing touches the game until all of it has loaded and passed. */
export class Library {
  private lastTask = Promise.resolve()

  constructor(private readonly needs: Needs) {}

  readonly handlers: Handlers<LibraryCommand> = {
    watch: ({ id, ending }) => this.queue(async () => this.watch(await this.fetch(id), ending)),
    race: ({ id }) => this.queue(() => this.race(id)),
    rewind: () => this.queue(() => this.rewind()),
    saveReplay: () => this.queue(() => this.save()),
    openReplay: () =>
      this.queue(async () => {
        const path = await askWhichReplay(this.needs.window(), this.needs.profile.messages)
        if (path) this.openFile(path)
      }),
    openDropped: ({ name, content }) => this.queue(() => this.open(name, content)),
    clearRecords: () => this.needs.book.clear(),
  }

  openFile(path: string): void {
    this.queue(async () => this.open(basename(path), await readReplayFile(path)))
  }

  /** One task at a time, with the game paused meanwhile. */
  private queue(task: () => Promise<void>): void {
    this.needs.arcade.live.play.pause()
    this.lastTask = this.lastTask.then(task).catch(console.error).then(this.needs.onChange)
  }

  /** The game of that id in the records; without one, the replay or the game on show, if it has begun. */
  private async fetch(id?: string): Promise<Playback | undefined> {
    const { arcade, book, profile } = this.needs
    if (id) {
      const playback = await book.playbackOf(id)
      if (!playback) profile.tell({ type: 'replayRefused', file: `${id}.snake`, refusal: { flaw: 'unreadable' } })
      return playback
    }
    if (arcade.viewer) return arcade.viewer.playback
    const { game, recording } = arcade.live.run
    return game.steps > 0 ? ((await inSlices(Playback.load(recording))) as Playback) : undefined
  }

  private watch(playback: Playback | undefined, ending = false): void {
    const viewer = playback && this.needs.arcade.watch(playback)
    if (ending) viewer?.playEnding(performance.now())
    else viewer?.playFrom(0, performance.now())
  }

  private async open(file: string, content: string | Refusal): Promise<void> {
    const result = typeof content === 'string' ? await inSlices(readReplay(content)) : content
    if (result instanceof Playback) this.watch(result)
    else this.needs.profile.tell({ type: 'replayRefused', file, refusal: result })
  }

  private async save(): Promise<void> {
    const { window, profile } = this.needs
    const playback = await this.fetch()
    const notice = playback && (await saveReplayAs(window(), profile.messages, playback))
    if (notice) profile.tell(notice)
  }

  /** Without an id, races the replay on show, or else the best game of the present kind. */
  private async race(chosen?: string): Promise<void> {
    const { arcade, book, profile } = this.needs
    const id = chosen ?? (arcade.viewer ? undefined : bestOf(book.records, arcade.live.run.game)?.id)
    if (!id && !arcade.viewer) return profile.tell({ type: 'nothingToRace' })
    const ghost = await this.fetch(id)
    if (ghost && !isMatch(ghost.recording.setup)) arcade.begin(startOver(ghost.recording), { ghost })
  }

  private async rewind(): Promise<void> {
    const { arcade } = this.needs
    const { live } = arcade
    const { steps } = live.run.game
    if (arcade.viewer || live.match || steps < 2) return
    const playback = await this.fetch()
    if (!playback || arcade.live !== live || live.run.game.steps !== steps) return
    // Never back to step 0, where the game would pass for a fresh one.
    const run = playback.runAt(Math.max(1, steps - REWIND_STEPS))
    run.recording.assist ??= 'practice'
    arcade.begin(run, { ...live.occasion, rewoundTo: run.game.steps })
  }
}
