import type { Remark } from '../contract/view'
import type { SeatedBot } from '../lab/seated-bot'
import { prepareSetup } from '../modes'
import { medalDateOf, withDailyMeal } from '../modes/daily'
import type { ModeDetails, NewGameContext, PreparedGame } from '../modes/mode'
import type { SavedGame } from '../modes/saved-game'
import type { PlayEvent } from '../play/board-view'
import { measureOf } from '../play/measure'
import type { MedalTargets } from '../play/medal-targets'
import { cutRecording } from '../play/recording'
import { startOver, type Run } from '../play/run'
import { Timeline } from '../play/timeline'
import { unmetTwists } from '../play/unmet-twists'
import { releaseGame } from '../records/enter'
import { cleared, restored } from '../records/heal'
import { medalFor, medalMaze, nextMedal } from '../records/medals'
import { isBlank } from '../records/records'
import { tableOf } from '../records/tables'
import { isVersus, winnerOf, type Game } from '../rules/game'
import { BUILT_IN, listOfStage } from '../stages/built-in'
import { withPuzzleDays } from '../stages/endless/streak'
import { isBestTry } from '../stages/progress'
import { storyAfterClear } from '../stages/story'
import { Awards } from './awards'
import { CurrentGame, type History } from './current-game'
import { DailyTargets } from './daily-targets'
import type { Platform } from './platform'
import { withoutGames, type PlayerState } from './player-state'
import { seatBots } from './seat-bots'
import { challengeOf, deservesShelf, isTryAt, pushedOff, putOn, stageTriedIn } from './shelf'

const REWIND_STEPS = 10
/** How much play a remark stays on show for. */
const REMARK_MS = 6000

/** Holds the game in progress and the player's state, and sees that no game is lost on its way to the shelf or the records. */
export class Session {
  current: CurrentGame
  readonly awards: Awards
  private readonly dailyTargets: DailyTargets
  /** By seat, the player's own bots in the current game. */
  private seatedBots: (SeatedBot | undefined)[] = []
  private latestRemark?: { remark: Remark; atMs: number }
  /** The game as `afterStep` last saw it. */
  private seen = { steps: 0, playMs: 0, meals: 0, slowestLevel: 0, score: 0, greatestLength: 0 }

  constructor(
    private state: PlayerState,
    private readonly platform: Platform,
    private readonly onEvent: (event: PlayEvent) => void,
  ) {
    // A solved puzzle may have reached the disk when the records did not.
    this.state = { ...state, records: withPuzzleDays(state.records, state.progress, platform.today()) }
    this.awards = new Awards(this, platform)
    this.dailyTargets = new DailyTargets(platform)
    this.current = this.currentGameFor(this.context.prepareOwn(state.setup.level))
  }

  get player(): PlayerState {
    return this.state
  }

  get context(): NewGameContext {
    const [{ setup }, { freshSeed, freshId, today }] = [this.state, this.platform]
    const prepareOwn = (level: number) => prepareSetup({ ...setup, level, seed: freshSeed() }, { freshId })
    return { setup, today: today(), freshSeed, freshId, prepareOwn }
  }

  /** The one way in which the player's state changes. */
  update(changes: Partial<PlayerState>): void {
    const before = this.state
    this.state = { ...before, ...changes }
    this.awards.afterChange(before)
  }

  get remark(): Remark | undefined {
    const { latestRemark } = this
    return latestRemark && this.current.run.game.playMs - latestRemark.atMs < REMARK_MS
      ? latestRemark.remark
      : undefined
  }

  /** `details` are the current game's, passed in because a puzzle's cost a look ahead to work out. */
  medalTargets(details: ModeDetails): MedalTargets | undefined {
    const date = !this.current.loop.waits && medalDateOf(this.current.run.game, details)
    return date ? this.dailyTargets.of(date) : undefined
  }

  /** Leaves the present game for another, and shelves it if it is worth that. `takenUp` is the other's id on the shelf. */
  begin(prepared: PreparedGame, history?: History, takenUp?: string): void {
    // A game that is left before its first step takes nothing away from the way back to the one before it.
    const remark = this.leave(takenUp) ?? (this.current.run.game.steps === 0 && !history ? this.remark : undefined)
    this.current = this.currentGameFor(prepared, history)
    this.setRemark(remark)
  }

  /** As `begin`, but if that is a new attempt at the same stage, daily game or sprint, it gives up the present one. */
  beginAfresh(next: PreparedGame): void {
    const { current } = this
    const { game, recording } = current.run
    const challenge = challengeOf(current.occasion, game)
    if (!challenge || challenge !== challengeOf(next.occasion, next.run.game)) return this.begin(next)
    const remark = game.steps === 0 ? this.remark : undefined
    const givenUp = game.steps > 0 ? [{ id: current.id, moves: recording.moves[0], assist: recording.assist }] : []
    const restarts =
      current.controls.rewind === 'undo' && !current.isOver ? [...(current.restarts ?? []), ...givenUp] : undefined
    this.abandon()
    this.current = this.currentGameFor(next, { ...this.freshHistory(), restarts })
    this.setRemark(remark)
  }

  /** Goes on with a saved game. If that was a round which has ended, its match goes on. */
  resume(prepared: PreparedGame, history: History): void {
    const { id } = history
    // An old copy of a game that has been finished since must not replace that game's result.
    const hasResult =
      this.state.records.entries.some((entry) => entry.id === id && !entry.shelved) ||
      isBestTry(this.state.progress, id)
    this.begin(prepared, hasResult ? { ...history, id: this.platform.freshId() } : history, id)
    if (this.current.hasNextRound) this.again()
  }

  again(): void {
    const next = this.current.again(this.context)
    if (!this.current.hasNextRound) return this.beginAfresh(next)
    this.recordResult()
    this.current = this.currentGameFor(next)
    this.setRemark(undefined)
  }

  discard(isDiscarded: (game: SavedGame) => boolean): void {
    this.update(withoutGames(this.state, isDiscarded))
  }

  clearRecords(): void {
    if (!isBlank(this.state.records)) this.update({ records: cleared(this.state.records) })
  }

  restoreRecords(): void {
    const [former, { records }] = [this.platform.readCleared(), this.state]
    if (former && records.canRestore) this.update({ records: restored(former, records) })
  }

  /** Lays the waiting game out again at another level. */
  layOutAt(level: number): void {
    const { current } = this
    this.current = this.currentGameFor({ ...current, run: startOver(current.run.recording, level) }, current.history)
  }

  rewind(): void {
    const { run, occasion, ghost } = this.current
    // Never back to step 0, where the game would pass for a fresh one.
    const earlier = new Timeline(run).runAt(Math.max(1, run.game.steps - REWIND_STEPS))
    earlier.recording.assist ??= 'practice'
    this.beforeHelp()
    this.abandon()
    const { remark } = this
    const { id, branch } = this.current
    const meals = Math.min(earlier.game.meals, branch?.meals ?? Infinity)
    const playMs = Math.min(earlier.game.playMs, branch?.playMs ?? Infinity)
    const history = {
      ...this.freshHistory(),
      countedSteps: earlier.game.steps,
      branch: { from: branch?.from ?? id, meals, playMs },
    }
    this.current = this.currentGameFor({ run: earlier, occasion, ghost }, history)
    this.setRemark(remark)
  }

  /** Takes back a puzzle's last step, or the whole slide that it is part of. That costs nothing. A hint for an earlier step stays. */
  undo(isWhole: boolean): void {
    const { run, occasion, history, isOver, hint } = this.current
    const timeline = new Timeline(run)
    let earlier = timeline.runAt(run.game.steps - 1)
    while (isWhole && earlier.game.steps > 0 && earlier.game.snakes[0].carried)
      earlier = timeline.runAt(earlier.game.steps - 1)
    const countedSteps = Math.min(history.countedSteps, earlier.game.steps)
    this.current = this.currentGameFor({ run: earlier, occasion }, isOver ? undefined : { ...history, countedSteps })
    if (hint && hint.steps <= earlier.game.steps) this.current.showHint(hint)
  }

  /** Puts a puzzle's try back that was started over. `run` is its moves, played through. */
  undoRestart(run: Run): void {
    const { occasion, restarts = [] } = this.current
    const history = { ...this.freshHistory(), id: restarts.at(-1)!.id, restarts: restarts.slice(0, -1) }
    this.current = this.currentGameFor({ run, occasion }, history)
  }

  /** Call before a rewind or the autopilot. The player's game so far is recorded and shelved, and what follows is another game. */
  beforeHelp(): void {
    const { game, recording } = this.current.run
    if (recording.assist || game.steps === 0) return
    this.setRemark(this.leave())
    this.current.branchOff(this.platform.freshId())
  }

  /** Call before a press. If the snake is about to wait for the first time, what it has done on the clock keeps its record. */
  beforePress(): void {
    const { loop } = this.current
    if (loop.pace === 'waiting' && !loop.waits) this.recordResult(true)
  }

  /** Call after anything that may have taken a step. */
  afterStep(): void {
    const { current, seen } = this
    const {
      run: { game },
      isRanked,
    } = current
    if (isRanked && game.meals > seen.meals)
      this.update({ records: withDailyMeal(this.state.records, current, this.platform.today()) })
    if (isRanked && game.slowestLevel < seen.slowestLevel)
      this.setRemark({ type: 'slowerTable', level: game.slowestLevel })
    if (isRanked && game.snakes[0].score > seen.score) this.announceRecord()
    if (isRanked && game.snakes[0].greatestLength > seen.greatestLength) this.announceMedal()
    if (game.steps > seen.steps) {
      current.showHint(undefined)
      this.awards.afterSteps(current, seen)
    }
    if (game.steps > 0 && seen.steps === 0) this.onFirstStep()
    this.rememberCounters(game)

    if (current.isOver) {
      if (!this.recordResult()) return
      if (isVersus(game)) this.awards.afterRound(current)
      const champion = current.isDecided ? winnerOf(current.run.game) : undefined
      if (typeof champion === 'number') this.emit({ type: 'won', player: champion })
      this.platform.onOver()
    } else if (isRanked && current.stopMeter.isStopStart) {
      this.recordResult()
      this.current.branchOff(this.platform.freshId())
      current.markAssisted('practice')
      this.setRemark({ type: 'stopStart' })
    }
  }

  private readonly emit = (event: PlayEvent): void => {
    if (event.type === 'cleared' || event.type === 'gaveUp') this.setRemark({ type: event.type })
    this.awards.noteEvent(event)
    this.onEvent(event)
  }

  private freshHistory(): History {
    return { id: this.platform.freshId(), countedSteps: 0, stops: 0 }
  }

  private currentGameFor(prepared: PreparedGame, history = this.freshHistory()): CurrentGame {
    this.rememberCounters(prepared.run.game)
    const { game } = prepared.run
    for (const bot of this.seatedBots) bot?.stop()
    this.seatedBots = seatBots(game, () => this.state.bots, this.platform)
    return new CurrentGame(prepared, history, this.emit, this.seatedBots, this.platform.wantsWaiting)
  }

  private rememberCounters({ steps, playMs, meals, slowestLevel, snakes: [{ score, greatestLength }] }: Game): void {
    this.seen = { steps, playMs, meals, slowestLevel, score, greatestLength }
  }

  private onFirstStep(): void {
    const { occasion, run } = this.current
    // The twists that the waiting board has explained now count as met.
    const met = unmetTwists(run.game, this.state.metTwists)
    if (met.length > 0) this.update({ metTwists: [...this.state.metTwists, ...met] })
    // A new try at a draft takes the place of one that was made before the draft was edited.
    const id = stageTriedIn({ occasion, recording: run.recording })
    if (id && listOfStage(id) === 'workshop')
      this.discard((game) => stageTriedIn(game) === id && !isTryAt(id, run.game.stage!, game))
  }

  private announceRecord(): void {
    const { game } = this.current.run
    const [{ score }] = game.snakes
    const leader = tableOf(this.state.records, this.current.kind).at(0)
    if (
      leader &&
      measureOf(game.setup).hasResult(false) &&
      leader.id !== this.current.id &&
      this.seen.score <= leader.score &&
      score > leader.score
    )
      this.emit({ type: 'record' })
  }

  private announceMedal(): void {
    const { game, recording } = this.current.run
    const maze = medalMaze(recording)
    const medal = maze && nextMedal(maze, Math.max(this.seen.greatestLength, this.state.records.mazeLengths[maze] ?? 0))
    if (medal && medalFor(maze, game.snakes[0].greatestLength) === medal) this.emit({ type: 'medal', medal })
  }

  private setRemark(remark: Remark | undefined): void {
    this.latestRemark = remark && { remark, atMs: this.current.run.game.playMs }
  }

  /** Records the game that is being left, which nothing will continue. */
  private abandon(): void {
    this.recordResult()
    this.update({ records: releaseGame(this.state.records, this.current.id) })
  }

  /** Records the game that is being left, and shelves it if it is worth that. Returns the remark that says so. */
  private leave(takenUp?: string): Remark | undefined {
    const { current } = this
    const isShelved = deservesShelf(current, this.state.shelf)
    if (takenUp) this.discard(({ id }) => id === takenUp)
    if (!isShelved) return void this.abandon()
    this.recordResult(true)
    this.update({ shelf: putOn(this.state.shelf, current, this.platform.time()) })
    const ids = pushedOff(this.state.shelf, this.state.records)
    this.discard(({ id }) => ids.includes(id))
    if (current.run.recording.stage) return { type: 'tryShelved' }
    return { type: 'shelved', score: isVersus(current.run.game) ? undefined : current.run.game.snakes[0].score }
  }

  /** Returns whether the game had any step that the records did not know of. */
  private recordResult(isShelved = false): boolean {
    this.awards.storeCounts()
    const { current, platform, state: before } = this
    const { id, run, countedSteps } = current
    if (!current.markCounted()) return false
    const { freshId, time, today } = platform
    const targetsOf = (date: string) => this.dailyTargets.now(date)
    const context = {
      id,
      countedSteps,
      isShelved,
      wasPaused: current.stopMeter.hasStopped,
      time: time(),
      today: today(),
      freshId,
      targetsOf,
    }
    const { replays = [], clear, ...results } = current.mode.record(current, before, context)
    for (const { entry, recording } of replays) platform.keepReplay(entry, recording)
    this.update(results)
    if (clear) {
      current.noteClear(clear)
      this.update({ story: storyAfterClear(before.story, clear.stage) })
      // A try from before a built-in stage was rebuilt is at another stage, which cannot be begun again.
      const isOutdone = (game: SavedGame) =>
        BUILT_IN.has(clear.stage) ? isTryAt(clear.stage, run.game.stage!, game) : stageTriedIn(game) === clear.stage
      this.discard(isOutdone)
      if (results.progress !== before.progress) platform.keepTry(clear.stage, id, cutRecording(run.recording))
    }
    return true
  }
}
