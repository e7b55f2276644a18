import type { Handlers, LibraryCommand } from '../contract/commands'
import type { Notice } from '../contract/notice'
import type { Panel } from '../contract/panels'
import { isRefusal, type Refusal } from '../formats/replay'
import type { SavedGame } from '../formats/saved-game'
import { playThrough, Timeline } from '../play/timeline'
import { cleared, restored } from '../records/heal'
import { isBlank } from '../records/records'
import { tableOf } from '../records/tables'
import { isPuzzle } from '../rules/game'
import { whileWanted, type Job } from '../rules/job'
import { isMatch } from '../rules/setup'
import { idOfStage } from '../stages/open-stages'
import { currentBest, editionOf } from '../stages/progress'
import type { Attempt } from './attempt'
import type { Keeper } from './keeper'
import { openRace, openStage, type Opening } from './occasions'
import type { Outside } from './outside'

/** Where what the library has loaded is put. */
export interface Front {
  /** The replay in front of the game, if any. */
  readonly watched: Timeline | undefined
  readonly panel?: Panel
  pause(): void
  watch(timeline: Timeline, from: 'start' | 'ending'): void
  /** Puts away any replay or panel, since the game has changed. */
  showGame(): void
  showPanel(panel: Panel): void
}

/** Plays a saved game through, with its ghost. */
export function* reopen({ recording, occasion, ghost }: SavedGame): Job<Opening | Refusal> {
  const run = yield* playThrough(recording)
  const rival = ghost && (yield* playThrough(ghost))
  if (isRefusal(run)) return run
  if (rival && isRefusal(rival)) return rival
  return { run, occasion, ghost: rival && new Timeline(rival, ghost) }
}

/** The commands that must load a recording first. Nothing touches the game until all of it has loaded and passed. */
export class Library {
  /** The one load that is wanted. A later one takes its place. */
  private task?: { for: Attempt; percent?: number }

  constructor(
    private readonly keeper: Keeper,
    private readonly front: Front,
    private readonly outside: Outside,
  ) {}

  readonly handlers: Handlers<LibraryCommand> = {
    watch: ({ id, ending }) => {
      const show = (timeline?: Timeline) => timeline && this.front.watch(timeline, ending ? 'ending' : 'start')
      if (id) return void this.loadEntry(id, show)
      this.task = undefined
      show(this.onShow)
    },
    race: ({ id }) => this.race(id),
    continueGame: ({ id }) => this.continueGame(id),
    cancelLoading: () => (this.task = undefined),
    clearRecords: () => {
      if (!isBlank(this.keeper.records)) this.keeper.records = cleared(this.keeper.records)
    },
    restoreRecords: () => void this.restoreRecords(),
  }

  /** How far a long load is. */
  get percent(): number | undefined {
    return this.isWanted(this.task) ? this.task?.percent : undefined
  }

  /** The replay on show, or else the game if it has begun. */
  get onShow(): Timeline | undefined {
    const { run } = this.keeper.live
    return this.front.watched ?? (run.game.steps > 0 ? new Timeline(run) : undefined)
  }

  /** Without an id, races the replay on show, or else the best try at this stage, or the best game in the table on show. */
  private race(chosen?: string): void {
    const { keeper, front } = this
    const {
      occasionView: { trial },
      run: { game },
    } = keeper.live
    const start = (ghost: Timeline) => {
      const { setup, stage } = ghost.recording
      if (!stage && isMatch(setup)) return this.outside.tell({ type: 'cannotBeRaced' })
      const isThisStage = trial && stage && editionOf(stage) === editionOf(game.stage!)
      keeper.begin(
        stage
          ? openStage(isThisStage ? trial.id : idOfStage(stage), stage, isPuzzle(ghost.game) ? undefined : ghost)
          : openRace(ghost, keeper.lobby),
      )
      front.showGame()
    }
    if (chosen) return void this.loadEntry(chosen, start)
    if (front.watched) return start(front.watched)
    if (isPuzzle(game)) return this.outside.tell({ type: 'cannotBeRaced' })
    const bestTry = trial && currentBest(keeper.progress, trial.id, game.stage!)
    if (bestTry) {
      return void this.load(this.outside.readTry(bestTry.id), playThrough, {
        use: (run) => start(new Timeline(run)),
        refused: (refusal) => ({ type: 'tryLost', refusal }),
      })
    }
    const id = trial ? undefined : tableOf(keeper.records, keeper.live.tableOnShow).at(0)?.id
    if (id) return void this.loadEntry(id, start)
    front.pause()
    this.outside.tell({ type: 'nothingToRace' })
  }

  private continueGame(id?: string): void {
    const { keeper, front } = this
    const saved = keeper.shelf.find(({ game }) => !id || game.id === id)?.game
    if (!saved) {
      front.pause()
      return this.outside.tell({ type: 'nothingToContinue' })
    }
    void this.load(saved, reopen, {
      use(opening) {
        keeper.resume(opening, saved)
        // So that "again", and the top bar, go on from this game and not from what it was left for.
        if (keeper.live.rule.isOwnSetup) keeper.lobby.setup = opening.run.game.setup
        front.showGame()
      },
      refused: (refusal) => ({ type: 'shelvedGameRefused', refusal }),
    })
  }

  private async loadEntry(id: string, use: (timeline: Timeline) => void): Promise<void> {
    const entry = this.keeper.records.entries.find((entry) => entry.id === id)
    await this.load(this.outside.readReplay(id), playThrough, {
      use: (run) => use(new Timeline(run)),
      refused: (refusal) => ({ type: 'replayLost', entry, refusal }),
    })
  }

  private async restoreRecords(): Promise<void> {
    const former = await this.outside.readCleared()
    if (!former || !this.keeper.records.canRestore) return
    this.keeper.records = restored(former, this.keeper.records)
    this.outside.onChange()
  }

  /** Going on with the game, or starting another, shows that the player no longer waits for a load. */
  private isWanted(task: Library['task']): boolean {
    const { live } = this.keeper
    return task === this.task && task?.for === live && live.loop.phase !== 'playing'
  }

  /** Pauses, reads the source in slices, and uses the result unless the player has stopped waiting for it. */
  async load<Source extends object | string, Result extends object>(
    source: Source | Refusal | Promise<Source | Refusal>,
    read: (source: Source) => Job<Result | Refusal>,
    then: { use(result: Result): void; refused(refusal: Refusal): Notice },
  ): Promise<void> {
    this.front.pause()
    const task: NonNullable<Library['task']> = (this.task = { for: this.keeper.live })
    const found = await source
    const showProgress = (share: number) => {
      const percent = Math.floor(100 * share)
      if (percent === task.percent) return
      task.percent = percent
      this.outside.onChange()
    }
    const result =
      typeof found === 'object' && isRefusal(found)
        ? found
        : await this.outside.work(
            whileWanted(read(found), () => this.isWanted(task)),
            showProgress,
          )
    const isWanted = this.isWanted(task)
    if (this.task === task) this.task = undefined
    if (result && isWanted) {
      if (isRefusal(result)) this.outside.tell(then.refused(result))
      else then.use(result)
    }
    this.outside.onChange()
  }
}
