import type { Handlers, LoaderCommand } from '../contract/commands'
import type { Notice } from '../contract/notice'
import type { Panel } from '../contract/panels'
import { isRefusal, type Refusal } from '../formats/replay'
import { canBeRaced, prepareStage } from '../modes'
import { prepareRace } from '../modes/race'
import { playThrough, Timeline } from '../play/timeline'
import { tableOf } from '../records/tables'
import { finish, whileWanted, type Job } from '../rules/job'
import { isValidSetup } from '../rules/valid-setup'
import { idOfStage } from '../stages/open-stages'
import { editionOf, isBestTry } from '../stages/progress'
import type { CurrentGame } from './current-game'
import type { Platform } from './platform'
import { reopen } from './resume'
import type { Navigation } from './screen'
import type { Session } from './session'

/** How long a load may hold up other commands. The game is at rest meanwhile, and any try at one of our stages fits in it. */
const AT_ONCE_MS = 50

interface Outcomes<Result> {
  use(result: Result): void
  refused(refusal: Refusal): Notice
}

function* jobGiving<Result>(result: Result): Job<Result> {
  yield 1
  return result
}

/** The commands that must load a recording first. Nothing touches the game until all of it has loaded and passed. */
export class RecordingLoader {
  /** The one load that is wanted. A later one takes its place. */
  private task?: { for: CurrentGame; steps: number; panel?: Panel; source: unknown; percent?: number }

  constructor(
    private readonly session: Session,
    private readonly navigation: Navigation,
    private readonly platform: Platform,
  ) {}

  readonly handlers: Handlers<Exclude<LoaderCommand, { type: 'race' }>> = {
    watch: ({ id, player, ending }) => {
      const show = (timeline?: Timeline) => timeline && this.navigation.watch(timeline, ending ? 'ending' : 'start')
      if (id) return void this.loadEntry(id, show, player)
      this.task = undefined
      show(this.onShow)
    },
    continueGame: ({ id }) => this.continueGame(id),
    discardGame: ({ id }) => this.session.discard((game) => game.id === id),
    cancelLoading: () => this.cancel(),
  }

  /** How far a long load is. */
  get percent(): number | undefined {
    return this.isWanted(this.task) ? this.task?.percent : undefined
  }

  cancel(): void {
    this.task = undefined
  }

  /** Call after every change, so that a load which was given up does not come back at the next pause. */
  cancelIfUnwanted(): void {
    if (!this.isWanted(this.task)) this.cancel()
  }

  waitsFor(source: unknown): boolean {
    return this.task?.source === source && this.isWanted(this.task)
  }

  /** The replay on show, or else the game if it has begun. */
  get onShow(): Timeline | undefined {
    const { run } = this.session.current
    return this.navigation.watched ?? (run.game.steps > 0 ? new Timeline(run) : undefined)
  }

  /** Without an id, races the replay on show, or else the best game in the table on show. */
  race(chosen?: string, player?: string): void {
    const { session, navigation } = this
    const {
      details: { trial },
      run: { game },
    } = session.current
    const ghostOf = player && this.platform.nameOfOther(player)
    const start = (ghost: Timeline) => {
      const { stage } = ghost.recording
      if (!stage && !canBeRaced(ghost.recording)) return this.platform.tell({ type: 'cannotBeRaced' })
      const isThisStage = trial && stage && editionOf(stage) === editionOf(game.stage!)
      session.begin(
        stage
          ? prepareStage(isThisStage ? trial.id : idOfStage(stage, session.player.collection), stage, {
              ghost,
              ghostOf,
            })
          : prepareRace(ghost, this.platform.today(), ghostOf),
      )
      navigation.showGame()
    }
    if (chosen) return void this.loadEntry(chosen, start, player)
    if (navigation.watched) return start(navigation.watched)
    const id = tableOf(session.player.records, session.current.tableOnShow).at(0)?.id
    if (id) return void this.loadEntry(id, start)
    navigation.pause()
    this.platform.tell({ type: 'nothingToRace' })
  }

  continueGame(id?: string): void {
    const { session, navigation } = this
    const saved = session.player.shelf.find(({ game }) => !id || game.id === id)?.game
    if (!saved) {
      navigation.pause()
      return this.platform.tell({ type: 'nothingToContinue' })
    }
    void this.load(saved, reopen, {
      use(prepared) {
        session.resume(prepared, saved)
        // So that "again", and the top bar, go on from this game and not from what it was left for.
        const { setup } = prepared.run.game
        if (session.current.mode.isOwnSetup && isValidSetup(setup)) session.update({ setup })
        navigation.showGame()
      },
      refused: (refusal) => ({ type: 'shelvedGameRefused', refusal }),
    })
  }

  undoRestart(): void {
    const { run, restarts } = this.session.current
    const { moves, assist } = restarts!.at(-1)!
    void this.load({ ...run.recording, moves: [moves], assist }, playThrough, {
      use: (earlier) => this.session.undoRestart(earlier),
      refused: (refusal) => ({ type: 'shelvedGameRefused', refusal }),
    })
  }

  /** `id` is that of a game in the records, or of a stage's best try: the player's own, unless another `player` is named. */
  private async loadEntry(id: string, use: (timeline: Timeline) => void, player?: string): Promise<void> {
    const { platform } = this
    const entry = this.session.player.records.entries.find((entry) => entry.id === id)
    const isTry = isBestTry(this.session.player.progress, id)
    const recording = player ? platform.readGameOf(player, id) : isTry ? platform.readTry(id) : platform.readReplay(id)
    await this.load(recording, playThrough, {
      use: (run) => use(new Timeline(run)),
      refused: (refusal) => (isTry ? { type: 'tryLost', refusal } : { type: 'replayLost', entry, refusal }),
    })
  }

  /** Going on with the game, starting another or opening another panel shows that the player no longer waits for a load. */
  private isWanted(task: RecordingLoader['task']): boolean {
    const { current } = this.session
    if (task !== this.task || task?.for !== current) return false
    const { panel = task.panel } = this.navigation
    return current.loop.phase !== 'playing' && current.run.game.steps === task.steps && panel === task.panel
  }

  /** As `load`, for something that needs no reading. */
  wait<Result extends object>(
    source: Result | Refusal | Promise<Result | Refusal>,
    then: Outcomes<Result>,
  ): Promise<void> {
    return this.load(source, jobGiving<Result>, then)
  }

  /**
   * Pauses, reads the source, and uses the result unless the player has stopped waiting for it. A short source that is at hand is
   * read within the command, so that the next command finds it done. Any other is read in slices.
   */
  async load<Source extends object | string, Result extends object>(
    source: Source | Refusal | Promise<Source | Refusal>,
    read: (source: Source) => Job<Result | Refusal>,
    then: Outcomes<Result>,
  ): Promise<void> {
    this.navigation.pause()
    const [{ current }, { panel }] = [this.session, this.navigation]
    const task: RecordingLoader['task'] = { for: current, steps: current.run.game.steps, panel, source }
    this.task = task
    const found = source instanceof Promise ? await source : source
    const showProgress = (share: number) => {
      const percent = Math.floor(100 * share)
      if (percent === task.percent) return
      task.percent = percent
      this.platform.onChange()
    }
    let result: Result | Refusal | undefined
    if (typeof found === 'object' && isRefusal(found)) result = found
    else {
      const job = read(found)
      const until = this.platform.now() + AT_ONCE_MS
      result = finish(whileWanted(job, () => this.platform.now() < until))
      result ??= await this.platform.work(
        whileWanted(job, () => this.isWanted(task)),
        showProgress,
      )
    }
    const isWanted = this.isWanted(task)
    if (this.task === task) this.task = undefined
    if (result && isWanted) {
      if (isRefusal(result)) this.platform.tell(then.refused(result))
      else then.use(result)
    }
    this.platform.onChange()
  }
}
