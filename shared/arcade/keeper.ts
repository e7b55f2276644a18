import type { Remark } from '../contract/view'
import type { SavedGame, ShelvedGame } from '../formats/saved-game'
import type { PlayEvent } from '../play/board-view'
import { medalOf, type Marks } from '../play/marks'
import { cutRecording } from '../play/recording'
import { startOver, type Run } from '../play/run'
import { Timeline } from '../play/timeline'
import { mergeDays } from '../records/days'
import { enterGames, releaseGame } from '../records/enter'
import { medalFor, medalMaze, nextMedal } from '../records/medals'
import { entryFor, type Records } from '../records/records'
import { isOwnGame, resultAtStake, tableOf } from '../records/tables'
import { isContest, isPuzzle, winnerOf, type Game } from '../rules/game'
import { isRacedForTime, type Setup } from '../rules/setup'
import type { Stage } from '../rules/stages/stage'
import type { Collection } from '../stages/collection'
import { bestOf, currentBest, isBestTry, leadOver, starCount, withClear, type Progress } from '../stages/progress'
import { Attempt, type History } from './attempt'
import { DailyMarks } from './daily-marks'
import { openSetup, type Lobby, type Opening } from './occasions'
import type { Outside } from './outside'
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
export class Keeper {
  live: Attempt
  records: Records
  progress: Progress
  shelf: Shelf = []
  readonly lobby: Lobby
  private readonly dailyMarks: DailyMarks
  private latestRemark?: { remark: Remark; atMs: number }
  /** The game as `review` last saw it. */
  private seen = { steps: 0, meals: 0, slowestLevel: 0, score: 0, greatestLength: 0 }

  constructor(
    { setup, records, progress }: Belongings,
    private readonly outside: Outside,
    private readonly onEvent: (event: PlayEvent) => void,
  ) {
    this.records = records
    this.progress = progress
    this.dailyMarks = new DailyMarks(outside)
    this.lobby = { ...outside, setup }
    this.live = this.attemptFor(openSetup({ ...setup, seed: outside.freshSeed() }, this.lobby))
  }

  get remark(): Remark | undefined {
    const { latestRemark } = this
    return latestRemark && this.live.run.game.playMs - latestRemark.atMs < REMARK_MS ? latestRemark.remark : undefined
  }

  get marks(): Marks | undefined {
    const date = this.dateWithMarks
    return date ? this.dailyMarks.of(date) : undefined
  }

  /** A daily game that was begun in 1.0.0 is not that day's game any more, and has no marks. */
  private get dateWithMarks(): string | undefined {
    return this.live.run.game.setup.sprint ? this.live.occasionView.daily : undefined
  }

  /** Leaves the present game for another, and shelves it if it is worth that. `takenUp` is the other's id on the shelf. */
  begin(opening: Opening, history?: History, takenUp?: string): void {
    // A game that is left before its first step takes nothing away from the way back to the one before it.
    const remark = this.putAway(takenUp) ?? (this.live.run.game.steps === 0 && !history ? this.remark : undefined)
    this.live = this.attemptFor(opening, history)
    this.say(remark)
  }

  /** As `begin`, but if that is a new attempt at the same stage, daily game or sprint, it gives up the present one. */
  beginAfresh(next: Opening): void {
    const { live } = this
    const { game, recording } = live.run
    const challenge = challengeOf(live.occasion, game.setup)
    if (!challenge || challenge !== challengeOf(next.occasion, next.run.game.setup)) return this.begin(next)
    const remark = game.steps === 0 ? this.remark : undefined
    const givenUp = game.steps > 0 ? [{ id: live.id, moves: recording.moves[0], assist: recording.assist }] : []
    const restarts = isPuzzle(game) && !live.isOver ? [...(live.restarts ?? []), ...givenUp] : undefined
    this.letGo()
    this.live = this.attemptFor(next, { ...this.freshHistory(), restarts })
    this.say(remark)
  }

  /** Goes on with a saved game. If that was a round which has ended, its match goes on. */
  resume(opening: Opening, history: History): void {
    const { id } = history
    // An old copy of a game that has been finished since must not replace that game's result.
    const hasResult =
      this.records.entries.some((entry) => entry.id === id && !entry.shelved) || isBestTry(this.progress, id)
    this.begin(opening, hasResult ? { ...history, id: this.outside.freshId() } : history, id)
    if (this.live.hasNextRound) this.again()
  }

  again(): void {
    const next = this.live.again(this.lobby)
    if (!this.live.hasNextRound) return this.beginAfresh(next)
    this.enter()
    this.live = this.attemptFor(next)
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
    const { live } = this
    this.live = this.attemptFor({ ...live, run: startOver(live.run.recording, level) }, live.history)
  }

  rewind(): void {
    const { run, occasion, ghost } = this.live
    // Never back to step 0, where the game would pass for a fresh one.
    const earlier = new Timeline(run).runAt(Math.max(1, run.game.steps - REWIND_STEPS))
    earlier.recording.assist ??= 'practice'
    this.beforeHelp()
    this.letGo()
    const { remark } = this
    const { id, branch } = this.live
    const meals = Math.min(earlier.game.meals, branch?.meals ?? Infinity)
    const playMs = Math.min(earlier.game.playMs, branch?.playMs ?? Infinity)
    const history = {
      ...this.freshHistory(),
      countedSteps: earlier.game.steps,
      branch: { from: branch?.from ?? id, meals, playMs },
    }
    this.live = this.attemptFor({ run: earlier, occasion, ghost }, history)
    this.say(remark)
  }

  /** One step back in a puzzle, which costs nothing. A hint for an earlier step stays. */
  undo(): void {
    const { run, occasion, history, isOver, hint } = this.live
    const earlier = new Timeline(run).runAt(run.game.steps - 1)
    const countedSteps = Math.min(history.countedSteps, earlier.game.steps)
    this.live = this.attemptFor({ run: earlier, occasion }, isOver ? undefined : { ...history, countedSteps })
    if (hint && hint.steps <= earlier.game.steps) this.live.hint = hint
  }

  /** Puts a puzzle's try back that was started over. `run` is its moves, played through. */
  undoRestart(run: Run): void {
    const { occasion, restarts = [] } = this.live
    const history = { ...this.freshHistory(), id: restarts.at(-1)!.id, restarts: restarts.slice(0, -1) }
    this.live = this.attemptFor({ run, occasion }, history)
  }

  /** A player's own game counts as it stands and goes on the shelf. What follows is another game. */
  beforeHelp(): void {
    const { game, recording } = this.live.run
    if (recording.assist || game.steps === 0) return
    this.say(this.putAway())
    this.branchOff()
  }

  /** Call after anything that may have taken a step. */
  review(): void {
    const { live, seen } = this
    const { game, recording } = live.run
    const isOwn = isOwnGame(recording)
    if (isOwn && game.meals > seen.meals) this.countDay()
    if (isOwn && game.slowestLevel < seen.slowestLevel) this.say({ type: 'slowerTable', level: game.slowestLevel })
    if (isOwn && game.snakes[0].score > seen.score) this.announceRecord()
    if (isOwn && game.snakes[0].greatestLength > seen.greatestLength) this.announceMedal()
    if (game.steps > seen.steps) live.hint = undefined
    if (game.steps > 0 && seen.steps === 0) this.discardOutdatedTries()
    this.look(game)

    if (live.isOver) {
      if (!this.enter()) return
      const champion = live.isDecided ? winnerOf(live.run.game) : undefined
      if (typeof champion === 'number') this.emit({ type: 'won', player: champion })
      this.outside.onOver()
    } else if (isOwn && live.stopMeter.isStopStart) {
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
    return { id: this.outside.freshId(), countedSteps: 0, stops: 0 }
  }

  private attemptFor(opening: Opening, history = this.freshHistory()): Attempt {
    this.look(opening.run.game)
    return new Attempt(opening, history, this.emit)
  }

  private look({ steps, meals, slowestLevel, snakes: [{ score, greatestLength }] }: Game): void {
    this.seen = { steps, meals, slowestLevel, score, greatestLength }
  }

  /** A new try at a draft takes the place of one that was made before the draft was edited. */
  private discardOutdatedTries(): void {
    const { occasion, run } = this.live
    const id = stageTriedIn({ occasion, recording: run.recording })
    if (id) this.discard((game) => stageTriedIn(game) === id && !isTryAt(id, run.game.stage!, game))
  }

  private announceRecord(): void {
    const { game } = this.live.run
    const [{ score }] = game.snakes
    const leader = tableOf(this.records, game).at(0)
    if (
      leader &&
      !isRacedForTime(game.setup) &&
      leader.id !== this.live.id &&
      this.seen.score <= leader.score &&
      score > leader.score
    )
      this.emit({ type: 'record' })
  }

  private announceMedal(): void {
    const { game, recording } = this.live.run
    const maze = medalMaze(recording)
    const medal = maze && nextMedal(maze, Math.max(this.seen.greatestLength, this.records.mazeLengths[maze] ?? 0))
    if (medal && medalFor(maze, game.snakes[0].greatestLength) === medal) this.emit({ type: 'medal', medal })
  }

  private say(remark: Remark | undefined): void {
    this.latestRemark = remark && { remark, atMs: this.live.run.game.playMs }
  }

  private branchOff(): void {
    const { live } = this
    live.branch = { from: live.id, meals: live.run.game.meals, playMs: live.run.game.playMs }
    live.id = this.outside.freshId()
  }

  /** Enters the game that is being left, which nothing will continue. */
  private letGo(): void {
    this.enter()
    this.records = releaseGame(this.records, this.live.id)
  }

  /** Enters the game that is being left, and shelves it if it is worth that. Returns the remark that says so. */
  private putAway(takenUp?: string): Remark | undefined {
    const { live } = this
    const isShelved = deservesShelf(live, this.shelf)
    if (takenUp) this.shelf = this.shelf.filter(({ game }) => game.id !== takenUp)
    if (!isShelved) return void this.letGo()
    this.enter(true)
    this.shelf = putOn(this.shelf, live, this.outside.time())
    const ids = pushedOff(this.shelf, this.records)
    this.discard(({ id }) => ids.includes(id))
    if (live.run.game.stage) return { type: 'tryShelved' }
    return { type: 'shelved', score: isContest(live.run.game) ? undefined : live.run.game.snakes[0].score }
  }

  /** Returns whether the game had any step that the records did not know of. */
  private enter(shelved = false): boolean {
    const { live } = this
    const { id, run, occasion, countedSteps } = live
    if (run.game.steps <= countedSteps) return false
    live.countedSteps = run.game.steps
    if (run.game.stage) {
      const isClear = run.game.outcome?.type === 'won' && run.recording.assist !== 'autopilot'
      if (isClear && live.occasionView.trial) this.enterClear(live.occasionView.trial.id)
      return true
    }
    const date = run.game.meals > 0 && this.dateWithMarks
    const medal = date ? medalOf(run.game, this.dailyMarks.now(date)) : undefined
    const circumstances = { endedAt: this.outside.time(), medal, ...live.rule.circumstances?.(occasion, run) }
    const entry = entryFor(id, run, shelved ? { ...circumstances, shelved } : circumstances)
    // A game that was slowed down, or lost points, after it was continued leaves its earlier result standing.
    const earlier = countedSteps > 0 && resultAtStake(this.records, entry)
    const part = earlier && { ...earlier, id: this.outside.freshId(), shelved: undefined, isPart: true }
    if (part) this.outside.keepReplay(part, cutRecording(run.recording, countedSteps))
    this.outside.keepReplay(entry, cutRecording(run.recording))
    this.records = enterGames(this.records, part ? [part, entry] : [entry])
    return true
  }

  private enterClear(stage: string): void {
    const { live, progress: before } = this
    const [clear, former] = [bestOf(live.id, live.run), currentBest(before, stage, live.run.game.stage!)]
    live.starsBefore = starCount(before[stage])
    live.isNewBest = !former || leadOver(clear, former) > 0
    this.progress = withClear(before, stage, clear)
    this.discard((game) => stageTriedIn(game) === stage)
    if (this.progress !== before) this.outside.keepTry(stage, live.id, cutRecording(live.run.recording))
  }

  /** A day counts at the moment that a daily food is eaten on it, in a game that was today's when it was opened. */
  private countDay(): void {
    const { daily, isLate } = this.live.occasionView
    const today = this.outside.today()
    if (!daily || isLate || this.records.days[today]?.ate) return
    const days = mergeDays(this.records.days, [
      [today, { best: 0, ate: true }],
      [daily, { best: this.live.run.game.snakes[0].score, ate: false }],
    ])
    this.records = { ...this.records, days }
  }
}
