import type {
  Handlers,
  LabCommand,
  LoaderCommand,
  PlayCommand,
  SharingCommand,
  StageCommand,
  WorkshopCommand,
} from '../contract/commands'
import type { Panel } from '../contract/panels'
import { canRewind, type CurrentGameView, type GameView } from '../contract/view'
import { modeOfBoard, nameOfMode, prepareSetup, START_COMMANDS, type ModeView } from '../modes'
import type { NewGameContext, PreparedGame } from '../modes/mode'
import type { PlayEvent } from '../play/board-view'
import type { GameLoop } from '../play/game-loop'
import { viewGhost } from '../play/ghost'
import { INTERMISSION_MS } from '../play/match'
import { ReplayPlayer } from '../play/replay-player'
import { changeRunLevel } from '../play/run'
import type { Timeline } from '../play/timeline'
import { changeSetup, type Setup } from '../rules/setup'
import { clampLevel } from '../rules/speed'
import { isValidSetup } from '../rules/valid-setup'
import { nameOfStage } from '../stages/built-in'
import type { CurrentGame } from './current-game'
import { EndlessPuzzles } from './endless-puzzles'
import { Lab } from './lab'
import type { Platform } from './platform'
import type { Lists, PlayerState } from './player-state'
import { RecordingLoader } from './recording-loader'
import { panelOn, withoutPanel, withoutReplay, type Navigation, type Screen } from './screen'
import { Searcher } from './searcher'
import { Session } from './session'
import { Sharing } from './sharing'
import { ShelfViewer } from './shelf'
import { StageCommands } from './stage-commands'
import { StageOpener } from './stage-opener'
import { Workshop } from './workshop'

type StartCommand = Extract<PlayCommand, { type: keyof typeof START_COMMANDS }>

/** For this long after a crash, a direction is taken for the turn that would have avoided it. */
const LATE_KEY_MS = 400

/** These are in every game's view, since a view that lacks a field of the one before is sent whole. */
const NO_DETAILS = { daily: undefined, match: undefined, trial: undefined }

function viewReplay(player: ReplayPlayer) {
  const view = player.view()
  return { ...view, mode: { type: 'replay', of: modeOfBoard(view) } satisfies ModeView }
}

/** Routes each command to the game or to the replay in front of it, and makes the view. */
export class Model implements Navigation {
  readonly session: Session
  readonly loader: RecordingLoader
  readonly lab: Lab
  readonly sharing: Sharing
  private readonly opener: StageOpener
  readonly workshop: Workshop
  private readonly stageCommands: StageCommands
  private readonly searcher: Searcher
  private readonly endless: EndlessPuzzles
  private readonly shelfViewer = new ShelfViewer()
  private screen: Screen = { type: 'home' }
  /** Set between the rounds of a match. */
  private nextRoundAt?: number
  private readonly events: PlayEvent[] = []
  private readonly emit = (event: PlayEvent) => void this.events.push(event)

  constructor(
    player: Omit<PlayerState, keyof Lists>,
    private readonly platform: Platform,
  ) {
    this.session = new Session({ ...player, shelf: [], collection: [], bots: [] }, platform, this.emit)
    this.loader = new RecordingLoader(this.session, this, platform)
    this.searcher = new Searcher(platform)
    this.opener = new StageOpener(this.session, this.loader, this, platform)
    this.workshop = new Workshop(this.session, this.opener, this.searcher, this, platform)
    this.lab = new Lab(this.session, this.loader, this, platform)
    this.sharing = new Sharing(this.session, this.loader, this.opener, this.workshop, this.lab, this, platform)
    this.endless = new EndlessPuzzles(this.session, this.loader, this.opener, this, platform)
    this.stageCommands = new StageCommands(
      this.session,
      this.opener,
      this.workshop,
      this.endless,
      this.searcher,
      this,
      platform,
    )
  }

  get handlers(): Handlers<PlayCommand | LoaderCommand | StageCommand | WorkshopCommand | LabCommand | SharingCommand> {
    return {
      ...this.loader.handlers,
      ...this.stageCommands.handlers,
      ...this.workshop.handlers,
      ...this.lab.handlers,
      ...this.sharing.handlers,
      ...this.startHandlers,
      steer: ({ player, direction, toward, isWhole }, now) =>
        this.steer(now, (front) => front.steer(player, direction, now, { toward, isWhole })),
      turn: ({ player, by, isWhole }, now) =>
        this.replay ?? this.steer(now, () => this.current.loop.turn(player, by, now, { isWhole })),
      walkOn: ({ direction }, now) =>
        this.isGameOnShow && this.act(now, () => this.current.loop.walkOn(direction, now)),
      choose: ({ index }, now) => this.replay ?? this.play(now, () => this.current.loop.choose(index, now)),
      race: ({ id, player }) => (!id && this.opener.raceBest()) || this.loader.race(id, player),
      clearRecords: () => this.session.clearRecords(),
      restoreRecords: () => this.session.restoreRecords(),
      seeBadges: () => this.session.awards.markSeen(),
      goHome: () => this.goHome(),
      togglePause: (_, now) =>
        this.isBetweenRounds ? this.pause() : this.steer(now, (front) => front.togglePause(now)),
      pause: () => this.pause(),
      changeSpeed: ({ by }) => (this.replay ? this.replay.changeSpeed(by) : this.changeSpeed(by)),
      setLevel: ({ level }) => this.setLevel(level),
      newGame: ({ setup }) => this.newGame(setup),
      nextGame: () =>
        this.isGameOnShow && this.current.mode.newGameRetries(this.current) ? this.playAgain() : this.newGame(),
      playAgain: (_, now) => (this.replay ? this.replay.playFrom(0, now) : this.tryAgain(now)),
      rewind: ({ isHeld, isWhole }) => this.rewind(isHeld, isWhole),
      toggleAutopilot: (_, now) => this.toggleAutopilot(now),
      toggleFastForward: () => this.current.loop.toggleFastForward(),
      showPanel: ({ panel }) => this.showPanel(panel),
      seek: ({ to }, now) => (to === 'ending' ? this.replay?.playEnding(now) : this.replay?.seek(to, now)),
      setReplaySpeed: ({ speed }) => {
        if (this.replay) this.replay.speed = speed
      },
      closeReplay: () => (this.screen = withoutReplay(this.screen)),
    }
  }

  private get startHandlers(): Handlers<StartCommand> {
    const start = (command: StartCommand) => {
      const prepare = START_COMMANDS[command.type] as (
        context: NewGameContext,
        command: StartCommand,
      ) => PreparedGame | undefined
      const prepared = prepare(this.session.context, command)
      if (prepared) this.begin(prepared)
    }
    return Object.fromEntries(Object.keys(START_COMMANDS).map((type) => [type, start])) as Record<
      StartCommand['type'],
      typeof start
    >
  }

  get panel(): Panel | undefined {
    return panelOn(this.screen)
  }

  private get replay(): ReplayPlayer | undefined {
    const board = withoutPanel(this.screen)
    return board.type === 'replay' ? board.player : undefined
  }

  /** When `tick` is next due, if anything is moving. */
  get deadline(): number | undefined {
    if (this.panel) return undefined
    return this.replay ? this.replay.deadline : (this.current.loop.deadline ?? this.nextRoundAt)
  }

  get watched(): Timeline | undefined {
    return this.replay?.timeline
  }

  get isGameOnShow(): boolean {
    return this.screen.type === 'game'
  }

  tick(now: number): void {
    if (!this.isBetweenRounds) return this.act(now, (front) => front.tick(now))
    this.playAgain()
    this.act(now, () => this.current.loop.startIfAllAreReady(now))
  }

  /** Between two rounds, a pause lays out the next one, which then waits even if it is among bots alone. */
  pause(): void {
    if (this.isBetweenRounds && !this.panel) this.playAgain()
    else this.front.pause()
    this.session.awards.storeCounts()
  }

  watch(timeline: Timeline, from: 'start' | 'ending'): void {
    this.current.loop.pause()
    const player = new ReplayPlayer(timeline, this.emit)
    this.screen = { type: 'replay', player, behind: withoutReplay(this.screen) }
    if (from === 'ending') player.playEnding(this.platform.now())
    else player.playFrom(0, this.platform.now())
  }

  showGame(): void {
    this.screen = { type: 'game' }
    this.nextRoundAt = undefined
  }

  showPanel(panel?: Panel): void {
    if (panel) this.front.pause()
    this.session.awards.storeCounts()
    const behind = withoutPanel(this.screen)
    this.screen = panel ? { type: 'panel', panel, behind } : behind
  }

  /** Call after every change. Starts the background work that the screen on show needs, and stops any other. */
  followScreen(): void {
    this.loader.cancelIfUnwanted()
    this.searcher.stopIfUnwanted()
    this.endless.keepMaking()
    this.lab.followScreen()
  }

  /** For a player who makes way for another: goes to Home, stops all background work, and drops the events not yet shown. */
  leave(): void {
    this.goHome()
    this.followScreen()
    this.events.length = 0
  }

  /** The present view. It carries each event once. */
  takeView(): GameView {
    const { panel, session, loader } = this
    const board = withoutPanel(this.screen)
    const front = board.type === 'replay' ? viewReplay(board.player) : this.viewGame()
    return {
      ...front,
      stage: front.stage && { ...front.stage, name: nameOfStage(front.stage, this.platform.messages()) },
      panel,
      panelBehind: board.type === 'replay' ? panelOn(board.behind) : undefined,
      isHome: board.type === 'home',
      today: this.platform.today(),
      editing: this.workshop.editing,
      shelf: this.shelfViewer.view(session.player.shelf, this.platform.messages()),
      loading: this.endless.isAwaited ? 0 : loader.percent,
      isMakingPuzzle: this.endless.isAwaited || undefined,
      events: this.events.splice(0),
    }
  }

  viewGame(): CurrentGameView {
    const { current } = this
    const { run, occasion, ghost, details, clear } = current
    return {
      ...current.loop.view(),
      ...current.controls,
      ...NO_DETAILS,
      ...details,
      id: current.id,
      mode: { ...occasion, type: nameOfMode(occasion, run.game) } as ModeView,
      level: this.level,
      ghost: ghost && { ...viewGhost(ghost, run.game), owner: 'ghostOf' in occasion ? occasion.ghostOf : undefined },
      hint: current.hint,
      starsBefore: clear?.starsBefore ?? 0,
      isNewBest: clear?.isNewBest ?? false,
      canUndoRestart: current.canUndoRestart,
      hasEarlierProgress: current.hasEarlierProgress,
      endsInDialog: current.endsInDialog,
      marks: this.session.medalTargets(details),
      standing: current.standing(this.session.player.records),
      remark: this.session.remark,
    }
  }

  private get current(): CurrentGame {
    return this.session.current
  }

  private get front(): GameLoop | ReplayPlayer {
    return this.replay ?? this.current.loop
  }

  private get isBetweenRounds(): boolean {
    return !this.replay && this.nextRoundAt !== undefined
  }

  /** Does something that may take a step, unless a panel is in the way. */
  private act(now: number, action: (front: GameLoop | ReplayPlayer) => void): void {
    this.session.beforePress()
    if (!this.panel) action(this.front)
    this.session.afterStep()
    if (this.current.hasNextRound) this.nextRoundAt ??= now + INTERMISSION_MS
  }

  /** As `act`, for what a player does. It leaves Home if the game takes any notice of it. */
  private play(now: number, action: (front: GameLoop | ReplayPlayer) => void): void {
    const eventsBefore = this.events.length
    this.act(now, action)
    const { loop, controls, hasEarlierProgress } = this.current
    const isNoticed =
      loop.phase === 'playing' || controls.movesByPress || hasEarlierProgress || this.events.length > eventsBefore
    if (this.screen.type === 'home' && isNoticed) this.screen = { type: 'game' }
  }

  /** As `play`, for a key that would move the snake. After a failed try it begins the next, unless it is a turn that came too late. */
  private steer(now: number, action: (front: GameLoop | ReplayPlayer) => void): void {
    if (!this.hasFailedTry || this.replay || this.panel) return this.play(now, action)
    if (now - this.current.loop.steppedAt > LATE_KEY_MS) this.tryAgain(now)
  }

  private get hasFailedTry(): boolean {
    return this.current.mode.retriesWithoutDialog && this.current.run.game.outcome?.type === 'lost'
  }

  private tryAgain(now: number): void {
    const { hasFailedTry } = this
    this.playAgain()
    if (hasFailedTry) this.current.loop.countDown(now)
  }

  private changeSpeed(by: number): void {
    const { current } = this
    const other = current.loop.phase === 'playing' ? undefined : current.mode.atOtherSpeed(current, by)
    if (other) this.begin(other)
    else this.setLevel(clampLevel(this.level + by))
  }

  goHome(): void {
    this.screen = { type: 'home' }
    this.workshop.stopEditing()
    this.loader.cancel()
    this.pause()
    // Home is a board that waits. A game that is over makes way for a new one, and so does one that was only looked at.
    const { isDecided, isResumable, mode } = this.current
    if (isDecided || (!isResumable && !mode.isOwnSetup)) this.newGame()
    this.screen = { type: 'home' }
  }

  /** Once a game is over, the level on show and under the keys is that of the next one. */
  private get level(): number {
    return this.current.isOver ? this.current.nextLevel(this.session.context) : this.current.run.game.level
  }

  private setLevel(level: number): void {
    const { current, session } = this
    if (this.replay || !current.controls.canChangeSpeed) return
    const { phase } = current.loop
    if (phase === 'playing' || phase === 'paused') return changeRunLevel(current.run, level)
    session.update({ setup: { ...session.player.setup, level } })
    if (phase === 'ready') session.layOutAt(level)
    else current.chooseLevel(level)
  }

  private begin(prepared: PreparedGame): void {
    // From Home or a panel, the player may not know that an attempt waits on the board.
    if (this.isGameOnShow) this.session.beginAfresh(prepared)
    else this.session.begin(prepared)
    this.showGame()
  }

  private newGame(changes: Partial<Setup> = {}): void {
    const { session, platform } = this
    const setup = changeSetup({ ...session.player.setup, seed: platform.freshSeed() }, changes)
    if (!isValidSetup(setup)) return
    session.update({ setup })
    this.begin(prepareSetup(setup, platform))
  }

  private playAgain(): void {
    this.session.again()
    this.showGame()
  }

  private rewind(isHeld = false, isWhole = false): void {
    const { run, controls, canUndoRestart } = this.current
    const { steps } = run.game
    if (this.replay || !canRewind({ ...controls, steps, canUndoRestart: canUndoRestart && !isHeld })) return
    if (controls.rewind === 'practice') this.session.rewind()
    else if (steps > 0) this.session.undo(isWhole)
    else this.loader.undoRestart()
    this.showGame()
  }

  private toggleAutopilot(now: number): void {
    if (this.replay || this.panel || !this.current.controls.allowsAutopilot) return
    if (this.current.isOver) this.playAgain()
    this.session.beforeHelp()
    this.play(now, () => this.current.loop.toggleAutopilot(now))
  }
}
