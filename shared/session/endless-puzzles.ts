import { isRefusal, type Refusal } from '../formats/replay'
import { isPastOrToday } from '../play/daily'
import type { Stage } from '../rules/stage-format/stage'
import { chapterOf } from '../stages/built-in'
import { dailyOrder, GRADES, idOfOrder, orderOf, type Grade, type PuzzleOrder } from '../stages/endless/grades'
import { withPuzzleOpened } from '../stages/endless/streak'
import { nameOfOrder } from '../wording/puzzles'
import type { Platform, Task } from './platform'
import type { RecordingLoader } from './recording-loader'
import type { Navigation } from './screen'
import type { Session } from './session'
import { stageTriedIn } from './shelf'
import type { StageOpener } from './stage-opener'

/** Fresh seeds are below this, so that a puzzle's number is easy to tell a friend. */
const FRESH_SEEDS = 1_000_000

/** Stands for a puzzle whose thread has ended without one. */
const UNMADE: Refusal = { flaw: 'tooLarge' }

/** Opens the endless and daily puzzles. It has one made at a time: the one that is awaited, or else one that may be asked for next. */
export class EndlessPuzzles {
  /** By id, those that have been made and not yet opened. One that could not be made is refused. */
  private readonly made = new Map<string, Stage | Refusal>()
  private readonly upcoming: Partial<Record<Grade, PuzzleOrder>> = {}
  /** The puzzle of each grade that was opened last. It stays made, since one that was only looked at is not on the shelf. */
  private readonly latest: Partial<Record<Grade, PuzzleOrder>> = {}
  private awaited?: { order: PuzzleOrder; source: Promise<Stage | Refusal>; give(result: Stage | Refusal): void }
  private making?: { id: string; task: Task<Stage> }

  constructor(
    private readonly session: Session,
    private readonly loader: RecordingLoader,
    private readonly opener: StageOpener,
    private readonly navigation: Navigation,
    private readonly platform: Platform,
  ) {}

  get isAwaited(): boolean {
    return this.awaited !== undefined && this.loader.waitsFor(this.awaited.source)
  }

  play(grade: Grade, seed?: number): void {
    // As in a setup, only a seed's low 32 bits count.
    if (seed !== undefined) return this.open({ grade, seed: seed >>> 0 })
    const { current, player } = this.session
    const onBoard = current.isResumable ? current.details.trial?.id : undefined
    const tried = [onBoard, ...player.shelf.map(({ game }) => stageTriedIn(game))].map((id) => id && orderOf(id))
    const latest = this.latest[grade]
    const unsolved = latest && !player.progress[idOfOrder(latest)] ? latest : undefined
    this.open(tried.find((order) => order && order.grade === grade && !order.date) || (unsolved ?? this.nextOf(grade)))
  }

  /** A new puzzle, even if one of that grade is unfinished. */
  playNext(grade: Grade): void {
    this.open(this.nextOf(grade))
  }

  playDaily(date = this.platform.today()): void {
    const { session } = this
    const today = this.platform.today()
    if (date === today) session.update({ records: withPuzzleOpened(session.player.records, today) })
    if (isPastOrToday(date, today)) this.open(dailyOrder(date))
  }

  /** Call after every change. */
  keepMaking(): void {
    const order = this.wanted().find((order) => !this.made.has(idOfOrder(order)))
    const id = order && idOfOrder(order)
    if (this.making?.id === id) return
    this.making?.task.stop()
    this.making = order && { id: id!, task: this.platform.onThread('makePuzzle', order) }
    void this.receive(this.making)
  }

  private async receive(making: typeof this.making): Promise<void> {
    const stage = await making?.task.result
    if (!making || making !== this.making) return
    const result = stage ?? UNMADE
    this.made.set(making.id, result)
    if (this.awaited && idOfOrder(this.awaited.order) === making.id) this.awaited.give(result)
    this.keepMaking()
  }

  /** The likeliest first. Nothing is made ahead for a player who is not among the puzzles. */
  private wanted(): PuzzleOrder[] {
    if (this.isAwaited) return [this.awaited!.order]
    const { panel, isGameOnShow } = this.navigation
    const { occasion } = this.session.current
    const id = isGameOnShow && occasion.type === 'stage' ? occasion.id : undefined
    const order = id === undefined ? undefined : orderOf(id)
    if (order && !order.date) return [this.nextOf(order.grade)]
    const daily = dailyOrder(this.platform.today())
    const unopened = this.isStored(idOfOrder(daily)) ? [] : [daily]
    if (panel === 'calendar') return unopened
    return panel === 'puzzles' || (id && chapterOf(id))
      ? [...GRADES.map((grade) => this.nextOf(grade)), ...unopened]
      : []
  }

  private isStored(id: string): boolean {
    return this.session.player.progress[id] !== undefined || this.opener.stageWith(id) !== undefined
  }

  private nextOf(grade: Grade): PuzzleOrder {
    return (this.upcoming[grade] ??= { grade, seed: this.platform.freshSeed() % FRESH_SEEDS })
  }

  private open(order: PuzzleOrder): void {
    const id = idOfOrder(order)
    if (this.opener.stageWith(id)) return void this.opener.open(id)
    const solved = this.session.player.progress[id]
    const source = solved ? this.solvedIn(solved.id, order) : (this.made.get(id) ?? this.promiseOf(order))
    void this.loader.wait(source, {
      use: (stage) => {
        this.noteOpened(order)
        this.opener.begin(id, { ...stage, name: nameOfOrder(order, this.platform.messages()) })
      },
      refused: () => (this.made.delete(id), { type: 'noSuchStage' }),
    })
  }

  private noteOpened(order: PuzzleOrder): void {
    const { grade } = order
    const former = this.latest[grade]
    if (order === former) return
    if (order !== this.upcoming[grade]) return void this.made.delete(idOfOrder(order))
    if (former) this.made.delete(idOfOrder(former))
    this.latest[grade] = order
    this.upcoming[grade] = undefined
  }

  /** A puzzle that has been solved is taken from that try, since a later version may make another from the same seed. */
  private async solvedIn(tryId: string, order: PuzzleOrder): Promise<Stage | Refusal> {
    const recording = await this.platform.readTry(tryId)
    return (
      (!isRefusal(recording) && recording.stage) ||
      ((await this.platform.onThread('makePuzzle', order).result) ?? UNMADE)
    )
  }

  private promiseOf(order: PuzzleOrder): Promise<Stage | Refusal> {
    let give!: (result: Stage | Refusal) => void
    const source = new Promise<Stage | Refusal>((resolve) => (give = resolve))
    this.awaited = { order, source, give }
    return source
  }
}
