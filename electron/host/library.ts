import { basename } from 'node:path'
import type { BrowserWindow } from 'electron'
import type { Arcade } from '../../shared/arcade/arcade'
import type { Handlers, LibraryCommand } from '../../shared/contract/commands'
import { readReplay, type Refusal } from '../../shared/formats/replay'
import { startOver } from '../../shared/play/run'
import { Timeline } from '../../shared/play/timeline'
import { bestOf } from '../../shared/records/tables'
import { isMatch } from '../../shared/rules/setup'
import { askWhichReplay, readReplayFile, saveReplayAs } from '../shell/replay-files'
import type { PlayerProfile } from '../storage/profile'
import type { RecordBook } from '../storage/record-book'
import { inSlices } from '../timing/slices'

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
    this.needs.arcade.live.loop.pause()
    this.lastTask = this.lastTask.then(task).catch(console.error).then(this.needs.onChange)
  }

  /** The game of that id in the records; without one, the replay or the game on show, if it has begun. */
  private async fetch(id?: string): Promise<Timeline | undefined> {
    const { arcade, book, profile } = this.needs
    if (id) {
      const timeline = await book.timelineOf(id)
      if (!timeline) profile.tell({ type: 'replayRefused', file: `${id}.snake`, refusal: { flaw: 'unreadable' } })
      return timeline
    }
    if (arcade.replay) return arcade.replay.timeline
    const { game, recording } = arcade.live.run
    return game.steps > 0 ? ((await inSlices(Timeline.load(recording))) as Timeline) : undefined
  }

  private watch(timeline: Timeline | undefined, ending = false): void {
    const replay = timeline && this.needs.arcade.watch(timeline)
    if (ending) replay?.playEnding(performance.now())
    else replay?.playFrom(0, performance.now())
  }

  private async open(file: string, content: string | Refusal): Promise<void> {
    const result = typeof content === 'string' ? await inSlices(readReplay(content)) : content
    if (result instanceof Timeline) this.watch(result)
    else this.needs.profile.tell({ type: 'replayRefused', file, refusal: result })
  }

  private async save(): Promise<void> {
    const { window, profile } = this.needs
    const timeline = await this.fetch()
    const notice = timeline && (await saveReplayAs(window(), profile.messages, timeline))
    if (notice) profile.tell(notice)
  }

  /** Without an id, races the replay on show, or else the best game of the present kind. */
  private async race(chosen?: string): Promise<void> {
    const { arcade, book, profile } = this.needs
    const id = chosen ?? (arcade.replay ? undefined : bestOf(book.records, arcade.live.run.game)?.id)
    if (!id && !arcade.replay) return profile.tell({ type: 'nothingToRace' })
    const ghost = await this.fetch(id)
    if (ghost && !isMatch(ghost.recording.setup)) arcade.begin(startOver(ghost.recording), { ghost })
  }

  private async rewind(): Promise<void> {
    const { arcade } = this.needs
    const { live } = arcade
    const { steps } = live.run.game
    if (arcade.replay || live.match || steps < 2) return
    const timeline = await this.fetch()
    if (!timeline || arcade.live !== live || live.run.game.steps !== steps) return
    // Never back to step 0, where the game would pass for a fresh one.
    const run = timeline.runAt(Math.max(1, steps - REWIND_STEPS))
    run.recording.assist ??= 'practice'
    arcade.begin(run, { ...live.occasion, rewoundTo: run.game.steps })
  }
}
