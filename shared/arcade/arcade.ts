import type {
  Handlers,
  LibraryCommand,
  PlayCommand,
  PostCommand,
  StageCommand,
  WorkshopCommand,
} from '../contract/commands'
import type { Panel } from '../contract/panels'
import { canRewind, type AttemptView, type GameView } from '../contract/view'
import type { PlayEvent } from '../play/board-view'
import { dateOfDay, dayNumber } from '../play/daily'
import type { GameLoop } from '../play/game-loop'
import { viewGhost } from '../play/ghost'
import { INTERMISSION_MS } from '../play/match'
import { ReplayPlayer } from '../play/replay-player'
import { changeRunLevel } from '../play/run'
import type { Timeline } from '../play/timeline'
import { isPuzzle } from '../rules/game'
import { changeSetup, type Setup } from '../rules/setup'
import { clampLevel } from '../rules/speed'
import { isValidSetup } from '../rules/valid-setup'
import { nameOfStage } from '../stages/built-in'
import type { Attempt } from './attempt'
import { Keeper, type Belongings, type Lists } from './keeper'
import { Library } from './library'
import { openDaily, openSetup, type Opening } from './occasions'
import type { Outside } from './outside'
import { PostOffice } from './post-office'
import { Searcher } from './searcher'
import { ShelfViewer } from './shelf'
import { StageDesk } from './stage-desk'
import { Workshop } from './workshop'

/** For this long after a crash, a direction is taken for the turn that would have avoided it. */
const LATE_KEY_MS = 400

/** Routes each command to the game or to the replay in front of it, and makes the view. */
export class Arcade {
  readonly keeper: Keeper
  readonly library: Library
  readonly workshop: Workshop
  readonly post: PostOffice
  private readonly desk: StageDesk
  private readonly searcher: Searcher
  private readonly shelfViewer = new ShelfViewer()
  private replay?: ReplayPlayer
  /** The panel that the replay was opened from, and that closing it goes back to. */
  private panelBehind?: Panel
  panel?: Panel
  /** The stage that the open panel's list shows. */
  chosenStage?: string
  private isHome = true
  /** Set between the rounds of a match. */
  private nextRoundAt?: number
  private readonly events: PlayEvent[] = []
  private readonly emit = (event: PlayEvent) => void this.events.push(event)

  constructor(
    belongings: Belongings,
    private readonly outside: Outside,
  ) {
    this.keeper = new Keeper(belongings, outside, this.emit)
    this.library = new Library(this.keeper, this, outside)
    this.searcher = new Searcher(outside)
    this.workshop = new Workshop(this.keeper, this.library, this.searcher, this, outside)
    this.post = new PostOffice(this.keeper, this.library, this.workshop, this, outside)
    this.desk = new StageDesk(this.keeper, this.workshop, this.searcher, this, outside)
  }

  /** Call once, before any command. */
  takeIn({ shelf, collection }: Lists): void {
    this.keeper.shelf = shelf
    this.workshop.collection = collection
  }

  get handlers(): Handlers<PlayCommand | LibraryCommand | StageCommand | WorkshopCommand | PostCommand> {
    return {
      ...this.library.handlers,
      ...this.desk.handlers,
      ...this.workshop.handlers,
      ...this.post.handlers,
      steer: ({ player, direction }, now) => this.steer(now, (front) => front.steer(player, direction, now)),
      turn: ({ player, by }, now) => this.replay ?? this.steer(now, () => this.live.loop.turn(player, by, now)),
      walkOn: ({ direction }, now) => this.isGameOnShow && this.act(now, () => this.live.loop.walkOn(direction, now)),
      race: ({ id }) => this.race(id),
      goHome: () => this.goHome(),
      togglePause: (_, now) =>
        this.isBetweenRounds ? this.pause() : this.steer(now, (front) => front.togglePause(now)),
      pause: () => this.pause(),
      changeSpeed: ({ by }) => (this.replay ? this.replay.changeSpeed(by) : this.changeSpeed(by)),
      setLevel: ({ level }) => this.setLevel(level),
      newGame: ({ setup }) => this.newGame(setup),
      nextGame: () => (this.isGameOnShow && this.live.occasionView.daily ? this.playAgain() : this.newGame()),
      playAgain: (_, now) => (this.replay ? this.replay.playFrom(0, now) : this.tryAgain(now)),
      playDaily: ({ date = this.outside.today() }) => {
        if (date <= this.outside.today() && dateOfDay(dayNumber(date)) === date)
          this.begin(openDaily(this.keeper.lobby, date))
      },
      rewind: ({ isHeld }) => this.rewind(isHeld),
      toggleAutopilot: (_, now) => this.toggleAutopilot(now),
      toggleFastForward: () => this.live.loop.toggleFastForward(),
      showPanel: ({ panel }) => this.showPanel(panel),
      seek: ({ to }, now) => (to === 'ending' ? this.replay?.playEnding(now) : this.replay?.seek(to, now)),
      setReplaySpeed: ({ speed }) => {
        if (this.replay) this.replay.speed = speed
      },
      closeReplay: () => this.closeReplay(),
    }
  }

  /** When `tick` is next due, if anything is moving. */
  get deadline(): number | undefined {
    if (this.panel) return undefined
    return this.replay ? this.replay.deadline : (this.live.loop.deadline ?? this.nextRoundAt)
  }

  get watched(): Timeline | undefined {
    return this.replay?.timeline
  }

  get isGameOnShow(): boolean {
    return !this.replay && !this.panel && !this.isHome
  }

  tick(now: number): void {
    if (!this.isBetweenRounds) return this.act(now, (front) => front.tick(now))
    this.playAgain()
    this.act(now, () => this.live.loop.startIfAllAreReady(now))
  }

  /** Between rounds it lays out the next one, which then waits even if it is among bots alone. */
  pause(): void {
    if (this.isBetweenRounds && !this.panel) this.playAgain()
    else this.front.pause()
  }

  watch(timeline: Timeline, from: 'start' | 'ending'): void {
    this.live.loop.pause()
    this.panelBehind = this.panel ?? (this.replay && this.panelBehind)
    this.panel = undefined
    this.replay = new ReplayPlayer(timeline, this.emit)
    if (from === 'ending') this.replay.playEnding(this.outside.now())
    else this.replay.playFrom(0, this.outside.now())
  }

  showGame(): void {
    this.replay = this.panel = this.nextRoundAt = undefined
    this.isHome = false
  }

  showPanel(panel?: Panel): void {
    if (panel) this.front.pause()
    this.panel = panel
  }

  /** Without an id: the stage that a list shows, or else the replay on show, the stage on the board or the table on show. */
  private race(id?: string): void {
    const { trial } = this.live.occasionView
    const chosen = this.panel && this.chosenStage
    const stage = chosen ? this.workshop.stageWith(chosen) : !this.replay && this.live.run.game.stage
    if (id || !stage) this.library.race(id)
    else this.workshop.raceBest(chosen ?? trial!.id, stage)
  }

  private closeReplay(): void {
    if (this.replay) this.panel ??= this.panelBehind
    this.replay = undefined
  }

  /** The present view. It carries each event once. */
  takeView(): GameView {
    const { panel, keeper, library } = this
    this.searcher.stopIfUnwanted()
    const front = this.replay?.view() ?? this.viewGame()
    return {
      ...front,
      stage: front.stage && { ...front.stage, name: nameOfStage(front.stage, this.outside.messages()) },
      panel,
      panelBehind: this.replay && this.panelBehind,
      isHome: this.isHome && !this.replay,
      today: this.outside.today(),
      editing: this.workshop.editing,
      shelf: this.shelfViewer.view(keeper.shelf, this.outside.messages()),
      loading: library.percent,
      events: this.events.splice(0),
    }
  }

  viewGame(): AttemptView {
    const { id, loop, run, ghost, rule, occasionView, hint, starsBefore, isNewBest, canUndoRestart } = this.live
    return {
      ...loop.view(),
      id,
      level: this.level,
      ghost: ghost && viewGhost(ghost, run.game),
      daily: occasionView.daily,
      isLate: occasionView.isLate,
      match: occasionView.match,
      trial: occasionView.trial,
      stars: occasionView.stars,
      isStuck: occasionView.isStuck,
      hint,
      starsBefore,
      isNewBest,
      canUndoRestart,
      canChangeSpeed: this.live.canChangeSpeed,
      marks: this.keeper.marks,
      allowsHelp: rule.allowsHelp,
      allowsAutopilot: this.live.allowsAutopilot,
      standing: this.live.standing(this.keeper.records),
      remark: this.keeper.remark,
    }
  }

  private get live(): Attempt {
    return this.keeper.live
  }

  private get front(): GameLoop | ReplayPlayer {
    return this.replay ?? this.live.loop
  }

  private get isBetweenRounds(): boolean {
    return !this.replay && this.nextRoundAt !== undefined
  }

  /** Does something that may take a step, unless a panel is in the way. */
  private act(now: number, action: (front: GameLoop | ReplayPlayer) => void): void {
    if (!this.panel) action(this.front)
    this.keeper.review()
    if (this.live.hasNextRound) this.nextRoundAt ??= now + INTERMISSION_MS
  }

  /** The same, for what a player does. It leaves Home if the game takes any notice of it. */
  private play(now: number, action: (front: GameLoop | ReplayPlayer) => void): void {
    const eventsBefore = this.events.length
    this.act(now, action)
    const { loop, run, hasWonRounds } = this.live
    const isNoticed =
      loop.phase === 'playing' || isPuzzle(run.game) || hasWonRounds || this.events.length > eventsBefore
    if (!this.replay && isNoticed) this.isHome = false
  }

  /** The same, for a key that would move the snake. After a failed try it begins the next, unless it is a turn that came too late. */
  private steer(now: number, action: (front: GameLoop | ReplayPlayer) => void): void {
    if (!this.hasFailedTry || this.replay || this.panel) return this.play(now, action)
    if (now - this.live.loop.steppedAt > LATE_KEY_MS) this.tryAgain(now)
  }

  private get hasFailedTry(): boolean {
    return this.live.rule.isBrisk === true && this.live.run.game.outcome?.type === 'lost'
  }

  private tryAgain(now: number): void {
    const { hasFailedTry } = this
    this.playAgain()
    if (hasFailedTry) this.live.loop.countDown(now)
  }

  private changeSpeed(by: number): void {
    const { live } = this
    const other = live.loop.phase === 'playing' ? undefined : live.rule.atOtherSpeed?.(live.occasion, live, by)
    if (other) this.begin(other)
    else this.setLevel(clampLevel(this.level + by))
  }

  private goHome(): void {
    this.replay = this.panel = this.workshop.editing = undefined
    this.pause()
    // Home is a board that waits. A game that is over makes way for a new one, and so does one that was only looked at.
    const { isDecided, isResumable, rule } = this.live
    if (isDecided || (!isResumable && !rule.isOwnSetup)) this.newGame()
    this.isHome = true
  }

  /** Once a game is over, the level on show and under the keys is that of the next one. */
  private get level(): number {
    return this.live.isOver ? this.live.nextLevel(this.keeper.lobby) : this.live.run.game.level
  }

  private setLevel(level: number): void {
    const { live, keeper } = this
    if (this.replay || !live.canChangeSpeed) return
    const { phase } = live.loop
    if (phase === 'playing' || phase === 'paused') return changeRunLevel(live.run, level)
    keeper.lobby.setup = { ...keeper.lobby.setup, level }
    if (phase === 'ready') keeper.layOutAt(level)
    else live.chosenLevel = level
  }

  private begin(opening: Opening): void {
    // From Home or a panel, the player may not know that an attempt waits on the board.
    if (this.isGameOnShow) this.keeper.beginAfresh(opening)
    else this.keeper.begin(opening)
    this.showGame()
  }

  private newGame(changes: Partial<Setup> = {}): void {
    const { lobby } = this.keeper
    const setup = changeSetup({ ...lobby.setup, seed: lobby.freshSeed() }, changes)
    if (!isValidSetup(setup)) return
    lobby.setup = setup
    this.begin(openSetup(setup, lobby))
  }

  private playAgain(): void {
    this.keeper.again()
    this.showGame()
  }

  private rewind(isHeld = false): void {
    const { run, rule, canUndoRestart } = this.live
    const { game } = run
    if (this.replay || !canRewind({ ...game, allowsHelp: rule.allowsHelp, canUndoRestart: canUndoRestart && !isHeld }))
      return
    if (!isPuzzle(game)) this.keeper.rewind()
    else if (game.steps > 0) this.keeper.undo()
    else this.library.undoRestart()
    this.showGame()
  }

  private toggleAutopilot(now: number): void {
    if (this.replay || this.panel || !this.live.allowsAutopilot) return
    if (this.live.isOver) this.playAgain()
    this.keeper.beforeHelp()
    this.play(now, () => this.live.loop.toggleAutopilot(now))
  }
}
