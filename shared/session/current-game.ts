import type { CurrentGameView, Standing } from '../contract/view'
import { modeOf, type Occasion } from '../modes'
import type { Controls, Mode, ModeDetails, NewGameContext, PreparedGame, Recorded } from '../modes/mode'
import type { SavedGame } from '../modes/saved-game'
import type { LatePilot } from '../pilots/pilot'
import type { PlayEvent } from '../play/board-view'
import { GameLoop } from '../play/game-loop'
import { measureOf } from '../play/measure'
import { cutRecording, type Assist } from '../play/recording'
import type { Run } from '../play/run'
import { StopMeter } from '../play/stop-start'
import type { Timeline } from '../play/timeline'
import type { Records } from '../records/records'
import { isOwnGame, resultOf, tableOf, type OfAKind } from '../records/tables'
import { isVersus } from '../rules/game'

/** What the records and the shelf know of a game so far. */
export type History = Pick<SavedGame, 'id' | 'countedSteps' | 'branch' | 'stops' | 'hasStopped' | 'restarts'>

/** The game in progress: a run, its mode, and what is kept about it. */
export class CurrentGame implements PreparedGame {
  readonly run: Run
  readonly occasion: Occasion
  readonly mode: Mode<Occasion>
  readonly ghost?: Timeline
  readonly loop: GameLoop
  readonly stopMeter: StopMeter
  id: string
  countedSteps: number
  branch: History['branch']
  readonly restarts: History['restarts']
  /** The level that the player has chosen since the game ended. */
  private chosenLevel?: number
  hint?: CurrentGameView['hint']
  clear?: Recorded['clear']

  constructor(
    { run, occasion, ghost }: PreparedGame,
    history: History,
    emit: (event: PlayEvent) => void,
    latePilots: (LatePilot | undefined)[],
    wantsWaiting: () => boolean,
  ) {
    this.run = run
    this.occasion = occasion
    this.mode = modeOf(occasion, run.game)
    this.ghost = ghost
    this.id = history.id
    this.countedSteps = history.countedSteps
    this.branch = history.branch
    this.restarts = history.restarts
    this.stopMeter = new StopMeter(history.stops, history.hasStopped)
    const [{ movesByPress }, canWait] = [this.mode.controls(this), !isVersus(run.game)]
    const paceOf = () => (movesByPress ? 'puzzle' : canWait && wantsWaiting() ? 'waiting' : 'clock')
    this.loop = new GameLoop(run, emit, this.stopMeter, paceOf, latePilots)
  }

  get history(): History {
    const { id, countedSteps, branch, restarts } = this
    return { id, countedSteps, branch, restarts, stops: this.stopMeter.stops, hasStopped: this.stopMeter.hasStopped }
  }

  get controls(): Controls {
    return { ...this.mode.controls(this), movesByPress: this.loop.movesByPress }
  }

  get details(): ModeDetails {
    return this.mode.details(this)
  }

  get isOver(): boolean {
    return this.loop.phase === 'over'
  }

  get hasNextRound(): boolean {
    return this.mode.hasNextRound(this)
  }

  /** Over, with no round to follow. */
  get isDecided(): boolean {
    return this.isOver && !this.hasNextRound
  }

  get endsInDialog(): boolean {
    return this.isDecided && !this.mode.retriesWithoutDialog
  }

  /** True if this game can set a record. */
  get isRanked(): boolean {
    return this.mode.isRanked && isOwnGame(this.run.recording)
  }

  get hasEarlierProgress(): boolean {
    return this.mode.hasEarlierProgress(this)
  }

  /** In a match, of all its rounds. */
  get playMs(): number {
    return this.run.game.playMs + this.mode.earlierPlayMs(this.occasion)
  }

  get canUndoRestart(): boolean {
    return Boolean(this.restarts?.length)
  }

  /** True if a launch should bring this game back. */
  get isResumable(): boolean {
    return (this.playMs > 0 || this.hasEarlierProgress || this.canUndoRestart) && !this.isDecided
  }

  /** Help has been given: from here on this is another game, under that id. */
  branchOff(id: string): void {
    this.branch = { from: this.id, meals: this.run.game.meals, playMs: this.run.game.playMs }
    this.id = id
  }

  /** Returns whether the game had any step that the records did not know of. */
  markCounted(): boolean {
    const isNew = this.run.game.steps > this.countedSteps
    if (isNew) this.countedSteps = this.run.game.steps
    return isNew
  }

  noteClear(clear: Recorded['clear']): void {
    this.clear = clear
  }

  showHint(hint: CurrentGameView['hint']): void {
    this.hint = hint
  }

  markAssisted(assist: Assist): void {
    this.run.recording.assist = assist
  }

  chooseLevel(level: number): void {
    this.chosenLevel = level
  }

  nextLevel(context: NewGameContext): number {
    return this.chosenLevel ?? this.mode.nextLevel(this, context)
  }

  again(context: NewGameContext): PreparedGame {
    return this.mode.again(this, this.nextLevel(context), context)
  }

  save(): SavedGame {
    const { run, occasion, ghost } = this
    return { ...this.history, recording: cutRecording(run.recording), occasion, ghost: ghost?.recording }
  }

  get kind(): OfAKind {
    const { setup, slowestLevel } = this.run.game
    return { setup, slowestLevel, waits: this.loop.waits }
  }

  /** Once a game is over and the player has chosen a level, the game is measured against that level's table. */
  get tableOnShow(): OfAKind {
    return { ...this.kind, slowestLevel: this.chosenLevel ?? this.run.game.slowestLevel }
  }

  standing(records: Records): Standing {
    const { game } = this.run
    const [{ score }] = game.snakes
    const ranked = tableOf(records, this.kind)
    const leader = ranked.at(0)
    // A time is no record until the goal is reached, and by then it is in the table.
    const isAhead = leader !== undefined && measureOf(game.setup).hasResult(false) && score > leader.score
    const isRecord = this.isRanked && (isAhead || leader?.id === this.id)
    const level = this.tableOnShow.slowestLevel
    const shown =
      isRecord && level === game.slowestLevel ? { ...game, score } : tableOf(records, this.tableOnShow).at(0)
    const table = this.isOver && this.isRanked ? ranked : []
    const rank = table.findIndex(({ id }) => id === this.id) + 1 || undefined
    const rival = table.find(({ id }) => id !== this.id)
    const hasBeatenBest = isRecord && ranked.some(({ id }) => id !== this.id)
    return { level, best: shown ? resultOf(shown) : 0, isRecord, hasBeatenBest, rank, rival: rival && resultOf(rival) }
  }
}
