import type { Remark } from '../contract/view'
import type { Occasion } from '../formats/saved-game'
import type { PlayEvent } from '../play/board-view'
import { medalOf, type Marks } from '../play/marks'
import { cutRecording } from '../play/recording'
import { startOver } from '../play/run'
import { Timeline } from '../play/timeline'
import { mergeDays } from '../records/days'
import { enterGames, releaseGame } from '../records/enter'
import { medalFor, medalMaze, nextMedal } from '../records/medals'
import { entryFor, type Records } from '../records/records'
import { isOwnGame, tableOf } from '../records/tables'
import { isContest, winnerOf, type Game } from '../rules/game'
import { isRacedForTime, type Setup } from '../rules/setup'
import type { Collection } from '../stages/collection'
import { bestOf, starCount, withClear, type Progress } from '../stages/progress'
import { Attempt, type History } from './attempt'
import { DailyMarks } from './daily-marks'
import { openSetup, type Lobby, type Opening } from './occasions'
import type { Outside } from './outside'
import { deservesShelf, putOn, takenOff, type Shelf } from './shelf'

const REWIND_STEPS = 10
/** How much play a remark stays on show for. */
const REMARK_MS = 6000

/** What a player has stored. */
export interface Belongings {
  setup: Setup
  records: Records
  progress: Progress
  collection: Collection
  shelf: Shelf
}

/** Owns the game in progress, the shelf, the records and the progress, and sees that no game is lost on its way between them. */
export class Keeper {
  live: Attempt
  records: Records
  progress: Progress
  shelf: Shelf
  readonly lobby: Lobby
  private readonly dailyMarks: DailyMarks
  private latestRemark?: { remark: Remark; atMs: number }
  /** The game as `review` last saw it. */
  private seen = { steps: 0, meals: 0, slowestLevel: 0, score: 0, length: 0 }

  constructor(
    { setup, records, progress, shelf }: Belongings,
    private readonly outside: Outside,
    private readonly onEvent: (event: PlayEvent) => void,
  ) {
    this.records = records
    this.progress = progress
    this.shelf = shelf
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

  /** Leaves the present game for another. */
  begin(opening: Opening, history?: History): void {
    // A game that is left before its first step takes nothing away from the way back to the one before it.
    const remark =
      this.putAway(opening.occasion, history?.id) ??
      (this.live.run.game.steps === 0 && !history ? this.remark : undefined)
    this.live = this.attemptFor(opening, history)
    this.say(remark)
  }

  /** Goes on with a saved game. If that was a round which has ended, its match goes on. */
  resume(opening: Opening, history: History): void {
    this.begin(opening, history)
    if (this.live.hasNextRound) this.again()
  }

  again(): void {
    const next = this.live.again(this.lobby)
    if (!this.live.hasNextRound) return this.begin(next)
    this.enter()
    this.live = this.attemptFor(next)
    this.say(undefined)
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
    this.enter()
    const { remark } = this
    const { id, branch } = this.live
    const meals = Math.min(earlier.game.meals, branch?.meals ?? Infinity)
    const history = {
      ...this.freshHistory(),
      countedSteps: earlier.game.steps,
      branch: { from: branch?.from ?? id, meals },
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
    if (isOwn && game.snakes[0].score > seen.score) this.celebrate()
    if (game.steps > seen.steps) live.hint = undefined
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

  private look({ steps, meals, slowestLevel, snakes: [{ score, length }] }: Game): void {
    this.seen = { steps, meals, slowestLevel, score, length }
  }

  /** A record or a medal, at the moment that it is won. */
  private celebrate(): void {
    const { game, recording } = this.live.run
    const [{ score, length }] = game.snakes
    const leader = tableOf(this.records, game).at(0)
    if (
      leader &&
      !isRacedForTime(game.setup) &&
      leader.id !== this.live.id &&
      this.seen.score <= leader.score &&
      score > leader.score
    )
      this.emit({ type: 'record' })
    const maze = medalMaze(recording)
    const medal = maze && nextMedal(maze, Math.max(this.seen.length, this.records.mazeLengths[maze] ?? 0))
    if (medal && medalFor(maze, length) === medal) this.emit({ type: 'medal', medal })
  }

  private say(remark: Remark | undefined): void {
    this.latestRemark = remark && { remark, atMs: this.live.run.game.playMs }
  }

  private branchOff(): void {
    const { live } = this
    live.branch = { from: live.id, meals: live.run.game.meals }
    live.id = this.outside.freshId()
  }

  /**
   * Enters the game that is being left, and shelves it if it is worth that. Returns the remark that says so.
   * `inPlaceOf` is the game that it is left for, which makes room by coming off the shelf.
   */
  private putAway(next?: Occasion, inPlaceOf?: string): Remark | undefined {
    const { live } = this
    const shelved = deservesShelf(live, this.shelf, next)
    if (inPlaceOf) this.shelf = takenOff(this.shelf, inPlaceOf)
    this.enter(shelved)
    if (!shelved) return undefined
    const before = this.shelf
    this.shelf = putOn(before, live, this.outside.time())
    const pushedOff = before.find((shelved) => !this.shelf.includes(shelved))
    if (pushedOff) this.records = releaseGame(this.records, pushedOff.game.id)
    if (live.run.game.stage) return { type: 'tryShelved' }
    return { type: 'shelved', score: isContest(live.run.game) ? undefined : live.run.game.snakes[0].score }
  }

  /** Returns whether the game had any step that the records did not know of. */
  private enter(shelved = false): boolean {
    const { live } = this
    const { id, run, occasion } = live
    if (run.game.steps <= live.countedSteps) return false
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
    this.outside.keepReplay(entry, cutRecording(run.recording))
    this.records = enterGames(this.records, [entry])
    return true
  }

  private enterClear(stage: string): void {
    const { live, progress: before } = this
    live.starsBefore = starCount(before[stage])
    this.progress = withClear(before, stage, bestOf(live.id, live.run))
    if (this.progress !== before) this.outside.keepTry(stage, live.id, cutRecording(live.run.recording))
  }

  /** A day counts at the moment that a daily food is eaten on it, in a game that was today's when it was opened. */
  private countDay(): void {
    const { daily } = this.live.occasionView
    const today = this.outside.today()
    const { isLate } = this.live.rule.circumstances?.(this.live.occasion, this.live.run) ?? {}
    if (!daily || isLate || this.records.days[today]?.ate) return
    const days = mergeDays(this.records.days, [
      [today, { best: 0, ate: true }],
      [daily, { best: this.live.run.game.snakes[0].score, ate: false }],
    ])
    this.records = { ...this.records, days }
  }
}
