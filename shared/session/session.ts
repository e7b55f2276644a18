import type { Remark } from '../contract/view'
import type { SavedGame, ShelvedGame } from '../formats/saved-game'
import type { PlayEvent } from '../play/board-view'
import { medalOf, type MedalTargets } from '../play/medal-targets'
import { cutRecording } from '../play/recording'
import { startOver, type Run } from '../play/run'
import { Timeline } from '../play/timeline'
import { mergeDays } from '../records/days'
import { enterGames, releaseGame } from '../records/enter'
import { medalFor, medalMaze, nextMedal } from '../records/medals'
import { entryFor, type Records } from '../records/records'
import { isOwnGame, resultAtStake, tableOf } from '../records/tables'
import { isVersus, isPuzzle, winnerOf, type Game } from '../rules/game'
import { isRacedForTime, type Setup } from '../rules/setup'
import type { Stage } from '../rules/stage-format/stage'
import type { Collection } from '../stages/collection'
import { bestOf, currentBest, isBestTry, leadOver, starCount, withClear, type Progress } from '../stages/progress'
import { Attempt, type History } from './attempt'
import { DailyTargets } from './daily-targets'
import { openSetup, type NewGameContext, type PreparedGame } from './occasions'
import type { Platform } from './platform'
import { challengeOf, deservesShelf, isTryAt, pushedOff, putOn, stageTriedIn, type Shelf } from './shelf'

const REWIND_STEPS = 10
/** How much play a remark stays on show for. */
const REMARK_MS = 6000

/** What a player has stored, as far as the first board needs it. */
export interface Belongings {
  setup: Setup
  records: Records
  progress: Progress
}

/** The rest, which a launch may read after it has shown the board. */
export interface Lists {
  collection: Collection
  shelf: Shelf
}

/** Owns the game in progress, the shelf, the records and the progress, and sees that no game is lost on its way between them. */
export class Session {
  current: Attempt
  records: Records
  progress: Progress
  shelf: Shelf = []
  readonly context: NewGameContext
  private readonly dailyTargets: DailyTargets
  private latestRemark?: { remark: Remark; atMs: number }
  /** The game as `review` last saw it. */
  private seen = { steps: 0, meals: 0, slowestLevel: 0, score: 0, greatestLength: 0 }

  constructor(
    { setup, records, progress }: Belongings,
    private readonly platform: Platform,
    private readonly onEvent: (event: PlayEvent) => void,
  ) {
    this.records = records
    this.progress = progress
    this.dailyTargets = new DailyTargets(platform)
    this.context = { ...platform, setup }
    this.current = this.attemptFor(openSetup({ ...setup, seed: platform.freshSeed() }, this.context))
  }

  get remark(): Remark | undefined {
    const { latestRemark } = this
    return latestRemark && this.current.run.game.playMs - latestRemark.atMs < REMARK_MS
      ? latestRemark.remark
      : undefined
  }

  get marks(): MedalTargets | undefined {
    const date = this.dateWithTargets
    return date ? this.dailyTargets.of(date) : undefined
  }

  /** A daily game that was begun in 1.0.0 is not that day's game any more, and has no marks. */
  private get dateWithTargets(): string | undefined {
    return this.current.run.game.setup.sprint ? this.current.occasionView.daily : undefined
  }

  /** Leaves the present game for another, and shelves it if it is worth that. `takenUp` is the other's id on the shelf. */
  begin(prepared: PreparedGame, history?: History, takenUp?: string): void {
    // A game that is left before its first step takes nothing away from the way back to the one before it.
    const remark = this.putAway(takenUp) ?? (this.current.run.game.steps === 0 && !history ? this.remark : undefined)
    this.current = this.attemptFor(prepared, history)
    this.say(remark)
  }

  /** As `begin`, but if that is a new attempt at the same stage, daily game or sprint, it gives up the present one. */
  beginAfresh(next: PreparedGame): void {
    const { current } = this
    const { game, recording } = current.run
    const challenge = challengeOf(current.occasion, game.setup)
    if (!challenge || challenge !== challengeOf(next.occasion, next.run.game.setup)) return this.begin(next)
    const remark = game.steps === 0 ? this.remark : undefined
    const givenUp = game.steps > 0 ? [{ id: current.id, moves: recording.moves[0], assist: recording.assist }] : []
    const restarts = isPuzzle(game) && !current.isOver ? [...(current.restarts ?? []), ...givenUp] : undefined
    this.letGo()
    this.current = this.attemptFor(next, { ...this.freshHistory(), restarts })
    this.say(remark)
  }

  /** Goes on with a saved game. If that was a round which has ended, its match goes on. */
  resume(prepared: PreparedGame, history: History): void {
    const { id } = history
    // An old copy of a game that has been finished since must not replace that game's result.
    const hasResult =
      this.records.entries.some((entry) => entry.id === id && !entry.shelved) || isBestTry(this.progress, id)
    this.begin(prepared, hasResult ? { ...history, id: this.platform.freshId() } : history, id)
    if (this.current.hasNextRound) this.again()
  }

  again(): void {
    const next = this.current.again(this.context)
    if (!this.current.hasNextRound) return this.beginAfresh(next)
    this.enter()
    this.current = this.attemptFor(next)
    this.say(undefined)
  }

  /** Takes games off the shelf for good. What they scored stays in the records. */
  discard(isDiscarded: (game: SavedGame) => boolean): void {
    const ids = new Set(this.shelf.flatMap(({ game }) => (isDiscarded(game) ? game.id : [])))
    if (ids.size === 0) return
    this.shelf = this.shelf.filter(({ game }) => !ids.has(game.id))
    for (const id of ids) this.records = releaseGame(this.records, id)
    if (this.remark?.type === 'shelved' || this.remark?.type === 'tryShelved') this.say(undefined)
  }

  /** Gives the shelved tries at a stage its present name and scenery, which are no part of how it plays. */
  restyleTries(id: string, stage: Stage): void {
    const isStale = ({ game }: ShelvedGame) =>
      stageTriedIn(game) === id &&
      (game.recording.stage!.name !== stage.name || game.recording.stage!.scenery !== stage.scenery) &&
      isTryAt(id, stage, game)
    if (!this.shelf.some(isStale)) return
    this.shelf = this.shelf.map((shelved) => {
      const { game, label } = shelved
      return isStale(shelved) ? { label, game: { ...game, recording: { ...game.recording, stage } } } : shelved
    })
  }

  /** Removes the bests and the tries of stages that are gone for good. */
  forgetStages(ids: ReadonlySet<string>): void {
    this.discard(({ occasion }) => occasion.type === 'stage' && ids.has(occasion.id))
    this.progress = Object.fromEntries(Object.entries(this.progress).filter(([id]) => !ids.has(id)))
  }

  /** For a game that has not begun. */
  layOutAt(level: number): void {
    const { current } = this
    this.current = this.attemptFor({ ...current, run: startOver(current.run.recording, level) }, current.history)
  }

  rewind(): void {
    const { run, occasion, ghost } = this.current
    // Never back to step 0, where the game would pass for a fresh one.
    const earlier = new Timeline(run).runAt(Math.max(1, run.game.steps - REWIND_STEPS))
    earlier.recording.assist ??= 'practice'
    this.beforeHelp()
    this.letGo()
    const { remark } = this
    const { id, branch } = this.current
    const meals = Math.min(earlier.game.meals, branch?.meals ?? Infinity)
    const playMs = Math.min(earlier.game.playMs, branch?.playMs ?? Infinity)
    const history = {
      ...this.freshHistory(),
      countedSteps: earlier.game.steps,
      branch: { from: branch?.from ?? id, meals, playMs },
    }
    this.current = this.attemptFor({ run: earlier, occasion, ghost }, history)
    this.say(remark)
  }

  /** One step back in a puzzle, which costs nothing. A hint for an earlier step stays. */
  undo(): void {
    const { run, occasion, history, isOver, hint } = this.current
    const earlier = new Timeline(run).runAt(run.game.steps - 1)
    const countedSteps = Math.min(history.countedSteps, earlier.game.steps)
    this.current = this.attemptFor({ run: earlier, occasion }, isOver ? undefined : { ...history, countedSteps })
    if (hint && hint.steps <= earlier.game.steps) this.current.hint = hint
  }

  /** Puts a puzzle's try back that was started over. `run` is its moves, played through. */
  undoRestart(run: Run): void {
    const { occasion, restarts = [] } = this.current
    const history = { ...this.freshHistory(), id: restarts.at(-1)!.id, restarts: restarts.slice(0, -1) }
    this.current = this.attemptFor({ run, occasion }, history)
  }

  /** A player's own game counts as it stands and goes on the shelf. What follows is another game. */
  beforeHelp(): void {
    const { game, recording } = this.current.run
    if (recording.assist || game.steps === 0) return
    this.say(this.putAway())
    this.branchOff()
  }

  /** Call after anything that may have taken a step. */
  review(): void {
    const { current, seen } = this
    const { game, recording } = current.run
    const isOwn = isOwnGame(recording)
    if (isOwn && game.meals > seen.meals) this.countDay()
    if (isOwn && game.slowestLevel < seen.slowestLevel) this.say({ type: 'slowerTable', level: game.slowestLevel })
    if (isOwn && game.snakes[0].score > seen.score) this.announceRecord()
    if (isOwn && game.snakes[0].greatestLength > seen.greatestLength) this.announceMedal()
    if (game.steps > seen.steps) current.hint = undefined
    if (game.steps > 0 && seen.steps === 0) this.discardOutdatedTries()
    this.look(game)

    if (current.isOver) {
      if (!this.enter()) return
      const champion = current.isDecided ? winnerOf(current.run.game) : undefined
      if (typeof champion === 'number') this.emit({ type: 'won', player: champion })
      this.platform.onOver()
    } else if (isOwn && current.stopMeter.isStopStart) {
      this.enter()
      this.branchOff()
      recording.assist = 'practice'
      this.say({ type: 'stopStart' })
    }
  }

  private readonly emit = (event: PlayEvent): void => {
    if (event.type === 'cleared' || event.type === 'gaveUp') this.say({ type: event.type })
    this.onEvent(event)
  }

  private freshHistory(): History {
    return { id: this.platform.freshId(), countedSteps: 0, stops: 0 }
  }

  private attemptFor(prepared: PreparedGame, history = this.freshHistory()): Attempt {
    this.look(prepared.run.game)
    return new Attempt(prepared, history, this.emit)
  }

  private look({ steps, meals, slowestLevel, snakes: [{ score, greatestLength }] }: Game): void {
    this.seen = { steps, meals, slowestLevel, score, greatestLength }
  }

  /** A new try at a draft takes the place of one that was made before the draft was edited. */
  private discardOutdatedTries(): void {
    const { occasion, run } = this.current
    const id = stageTriedIn({ occasion, recording: run.recording })
    if (id) this.discard((game) => stageTriedIn(game) === id && !isTryAt(id, run.game.stage!, game))
  }

  private announceRecord(): void {
    const { game } = this.current.run
    const [{ score }] = game.snakes
    const leader = tableOf(this.records, game).at(0)
    if (
      leader &&
      !isRacedForTime(game.setup) &&
      leader.id !== this.current.id &&
      this.seen.score <= leader.score &&
      score > leader.score
    )
      this.emit({ type: 'record' })
  }

  private announceMedal(): void {
    const { game, recording } = this.current.run
    const maze = medalMaze(recording)
    const medal = maze && nextMedal(maze, Math.max(this.seen.greatestLength, this.records.mazeLengths[maze] ?? 0))
    if (medal && medalFor(maze, game.snakes[0].greatestLength) === medal) this.emit({ type: 'medal', medal })
  }

  private say(remark: Remark | undefined): void {
    this.latestRemark = remark && { remark, atMs: this.current.run.game.playMs }
  }

  private branchOff(): void {
    const { current } = this
    current.branch = { from: current.id, meals: current.run.game.meals, playMs: current.run.game.playMs }
    current.id = this.platform.freshId()
  }

  /** Enters the game that is being left, which nothing will continue. */
  private letGo(): void {
    this.enter()
    this.records = releaseGame(this.records, this.current.id)
  }

  /** Enters the game that is being left, and shelves it if it is worth that. Returns the remark that says so. */
  private putAway(takenUp?: string): Remark | undefined {
    const { current } = this
    const isShelved = deservesShelf(current, this.shelf)
    if (takenUp) this.shelf = this.shelf.filter(({ game }) => game.id !== takenUp)
    if (!isShelved) return void this.letGo()
    this.enter(true)
    this.shelf = putOn(this.shelf, current, this.platform.time())
    const ids = pushedOff(this.shelf, this.records)
    this.discard(({ id }) => ids.includes(id))
    if (current.run.game.stage) return { type: 'tryShelved' }
    return { type: 'shelved', score: isVersus(current.run.game) ? undefined : current.run.game.snakes[0].score }
  }

  /** Returns whether the game had any step that the records did not know of. */
  private enter(shelved = false): boolean {
    const { current } = this
    const { id, run, occasion, countedSteps } = current
    if (run.game.steps <= countedSteps) return false
    current.countedSteps = run.game.steps
    if (run.game.stage) {
      const isClear = run.game.outcome?.type === 'won' && run.recording.assist !== 'autopilot'
      if (isClear && current.occasionView.trial) this.enterClear(current.occasionView.trial.id)
      return true
    }
    const date = run.game.meals > 0 && this.dateWithTargets
    const medal = date ? medalOf(run.game, this.dailyTargets.now(date)) : undefined
    const circumstances = { endedAt: this.platform.time(), medal, ...current.rule.circumstances?.(occasion, run) }
    const entry = entryFor(id, run, shelved ? { ...circumstances, shelved } : circumstances)
    // A game that was slowed down, or lost points, after it was continued leaves its earlier result standing.
    const earlier = countedSteps > 0 && resultAtStake(this.records, entry)
    const part = earlier && { ...earlier, id: this.platform.freshId(), shelved: undefined, isPart: true }
    if (part) this.platform.keepReplay(part, cutRecording(run.recording, countedSteps))
    this.platform.keepReplay(entry, cutRecording(run.recording))
    this.records = enterGames(this.records, part ? [part, entry] : [entry])
    return true
  }

  private enterClear(stage: string): void {
    const { current, progress: before } = this
    const [clear, former] = [bestOf(current.id, current.run), currentBest(before, stage, current.run.game.stage!)]
    current.starsBefore = starCount(before[stage])
    current.isNewBest = !former || leadOver(clear, former) > 0
    this.progress = withClear(before, stage, clear)
    this.discard((game) => stageTriedIn(game) === stage)
    if (this.progress !== before) this.platform.keepTry(stage, current.id, cutRecording(current.run.recording))
  }

  /** A day counts at the moment that a daily food is eaten on it, in a game that was today's when it was opened. */
  private countDay(): void {
    const { daily, isLate } = this.current.occasionView
    const today = this.platform.today()
    if (!daily || isLate || this.records.days[today]?.ate) return
    const days = mergeDays(this.records.days, [
      [today, { best: 0, ate: true }],
      [daily, { best: this.current.run.game.snakes[0].score, ate: false }],
    ])
    this.records = { ...this.records, days }
  }
}
