import type { Handlers, LabCommand } from '../contract/commands'
import type { LabView } from '../contract/lab-view'
import { sourceIn, type SharedBot } from '../formats/bot'
import { MOST_NAME_LENGTH } from '../formats/limits'
import type { Refusal } from '../formats/replay'
import { LAB_BOARDS, type LabBoard } from '../lab/boards'
import { lessonOf, rivalsAmong, type Bot } from '../lab/bot'
import { gamesInLadder, playLadder } from '../lab/ladder'
import { LESSONS } from '../lab/lessons'
import { checkLesson } from '../lab/lessons/check'
import { playGame } from '../lab/play'
import { startRun } from '../play/run'
import { playThrough, Timeline } from '../play/timeline'
import { BotRunner } from './bot-runner'
import type { Platform } from './platform'
import type { RecordingLoader } from './recording-loader'
import type { Navigation } from './screen'
import type { Session } from './session'

type Result = NonNullable<LabView['result']>

/** The commands on the player's bots, which one is open, and its latest run. The editor itself is the page's. */
export class Lab {
  openId?: string
  private result?: Result
  private runs = 0
  /** The open bot's latest game, which is played again when its file is saved. */
  private lastAsked?: { board: LabBoard; seed: number }
  private readonly runner: BotRunner
  /** By path, the function that stops following that file. */
  private readonly followed = new Map<string, () => void>()

  constructor(
    private readonly session: Session,
    private readonly loader: RecordingLoader,
    private readonly navigation: Navigation,
    private readonly platform: Platform,
  ) {
    this.runner = new BotRunner(platform)
  }

  readonly handlers: Handlers<LabCommand> = {
    newBot: ({ source, name }) => this.add({ name: name || this.freshName(), source }),
    openBot: ({ id }) => this.open(id && (lessonOf(id) ?? this.find(id)) ? id : undefined),
    changeBot: ({ id, source }) => {
      const bot = this.find(id)
      if (!bot && lessonOf(id)) this.putFirst({ id, name: '', source })
      else if (bot && !bot.file) this.changeSource(bot, source)
    },
    renameBot: ({ id, name }) => name.trim() && !lessonOf(id) && this.change(id, { name }),
    deleteBot: ({ id }) => {
      if (lessonOf(id)) return
      this.change(id, { isDeleted: true })
      if (this.openId === id) this.open(undefined)
    },
    binLessonCode: ({ id, name }) => {
      const source = lessonOf(id) && this.find(id)?.source
      const isKept = this.bots.some((bot) => bot.id !== id && bot.source === source)
      if (source && !isKept) this.putFirst({ id: this.platform.freshId(), name, source, isDeleted: true })
    },
    restoreBot: ({ id }) => this.change(id, { isDeleted: undefined }),
    emptyBotBin: () => this.session.update({ bots: this.bots.filter(({ isDeleted }) => !isDeleted) }),
    runBot: ({ id, board = 'classic', seed = this.platform.freshSeed() }) => this.run(id, { board, seed }),
    runLadder: ({ id }) => this.runLadder(id),
    stopBot: () => this.runner.stop(),
    watchBotGame: () =>
      this.result &&
      void this.loader.load(this.result.game.recording, playThrough, {
        use: (run) => this.navigation.watch(new Timeline(run), 'start'),
        refused: (refusal) => ({ type: 'tryLost', refusal }),
      }),
    unlinkBot: ({ id }) => this.change(id, { file: undefined }),
  }

  private get bots(): readonly Bot[] {
    return this.session.player.bots
  }

  view(): LabView {
    const { bots, openId, runner, result } = this
    return { bots, openId, work: runner.work, result }
  }

  find(id: string | undefined): Bot | undefined {
    return this.bots.find((bot) => bot.id === id && !bot.isDeleted)
  }

  /** Opens a bot from someone else, and does not run it. One that is here already is not added again. */
  receive({ bot: { name, source } }: SharedBot): void {
    const known = this.bots.find((bot) => bot.source === source && !bot.isDeleted && !lessonOf(bot.id))
    if (known) this.open(known.id)
    else this.add({ name: name || this.freshName(), source, isUntried: true })
  }

  /** With a `path`, the bot follows that file from now on. Without, it is a copy. */
  openFile(fileName: string, content: string | Refusal, path?: string): void {
    const source = this.checked(fileName, content)
    if (source === undefined) return
    const name = fileName.replace(/\.\w+$/, '').slice(0, MOST_NAME_LENGTH)
    if (!path) return this.receive({ bot: { name, source } })
    const known = this.bots.find(({ file, isDeleted }) => file === path && !isDeleted)
    if (known) this.open(known.id)
    else this.add({ name: name || this.freshName(), source, file: path, isUntried: true })
  }

  /** Call after every change. Bots run only while the Lab is on show, and files are followed only where a bot can be chosen. */
  followScreen(): void {
    const { panel } = this.navigation
    if (panel !== 'lab') this.runner.stop()
    const isWanted = panel === 'lab' || panel === 'together'
    const paths = isWanted ? this.bots.flatMap(({ file, isDeleted }) => (file && !isDeleted ? file : [])) : []
    for (const [path, unfollow] of this.followed) {
      if (paths.includes(path)) continue
      unfollow()
      this.followed.delete(path)
    }
    for (const path of paths) {
      if (!this.followed.has(path))
        this.followed.set(
          path,
          this.platform.followFile(path, (content) => this.onFileRead(path, content)),
        )
    }
  }

  /** A file that cannot be read leaves its bot as it was. The player is told if that is the bot on show. */
  private onFileRead(path: string, content: string | Refusal): void {
    for (const bot of this.bots.filter(({ file }) => file === path)) {
      const isOpen = bot.id === this.openId && this.navigation.panel === 'lab'
      const source = isOpen ? this.checked(path, content) : sourceIn(content)
      if (typeof source !== 'string' || source === bot.source) continue
      this.changeSource(bot, source)
      if (isOpen && this.lastAsked) this.run(bot.id, this.lastAsked)
    }
    this.platform.onChange()
  }

  private checked(file: string, content: string | Refusal): string | undefined {
    const source = sourceIn(content)
    return typeof source === 'string'
      ? source
      : void this.platform.tell({ type: 'replayRefused', file, refusal: source })
  }

  private open(id: string | undefined): void {
    if (id !== this.openId) {
      this.runner.stop()
      this.result = this.lastAsked = undefined
    }
    this.openId = id
    this.navigation.showPanel('lab')
  }

  /** The player has asked for that bot to be run. */
  private take(id: string): Bot | undefined {
    const bot = this.find(id)
    if (bot) this.open(id)
    if (bot?.isUntried) this.change(id, { isUntried: undefined })
    return bot
  }

  private run(id: string, asked: { board: LabBoard; seed: number }): void {
    const source = this.take(id)?.source
    if (source === undefined) return
    const name = lessonOf(id)
    if (!name) {
      this.lastAsked = asked
      const run = startRun({ ...LAB_BOARDS[asked.board], seed: asked.seed })
      return void this.runner.run(
        { type: 'run', of: 1 },
        ([sandbox]) => playGame(run, [{ sandbox, source }]),
        (game) => this.show({ source, game }),
      )
    }
    const lesson = LESSONS[name]
    void this.runner.run(
      { type: 'check', of: lesson.seeds.length },
      ([sandbox], onGame) => checkLesson(lesson, { sandbox, source }, onGame),
      ({ shown, ...check }) => {
        if (check.hasPassed) this.change(id, { hasPassed: true })
        this.show({ source, game: shown, check })
      },
    )
  }

  private runLadder(id: string): void {
    const bot = this.take(id)
    if (!bot) return
    const { source } = bot
    const others = rivalsAmong(this.bots).filter((other) => other.id !== id)
    void this.runner.run(
      { type: 'ladder', of: gamesInLadder(others) },
      (sandboxes, onGame) => playLadder(bot, others, sandboxes, onGame),
      (rows) => {
        if (!Array.isArray(rows)) return this.show({ source, game: rows })
        this.result = undefined
        this.change(id, { ladder: { rows, isOld: this.find(id)?.source !== source || undefined } })
      },
    )
  }

  private show(result: Omit<Result, 'number'>): void {
    this.result = { ...result, number: ++this.runs }
  }

  private add(bot: Omit<Bot, 'id' | 'changedAt'>): void {
    const id = this.platform.freshId()
    this.putFirst({ ...bot, id })
    this.open(id)
  }

  private changeSource(bot: Bot, source: string): void {
    if (source !== bot.source) this.putFirst({ ...bot, source, ladder: bot.ladder && { ...bot.ladder, isOld: true } })
  }

  private putFirst(bot: Omit<Bot, 'changedAt'>): void {
    const others = this.bots.filter(({ id }) => id !== bot.id)
    this.session.update({ bots: [{ ...bot, changedAt: this.platform.time() }, ...others] })
  }

  private change(id: string, changes: Partial<Bot>): void {
    this.session.update({ bots: this.bots.map((bot) => (bot.id === id ? { ...bot, ...changes } : bot)) })
  }

  private freshName(): string {
    const { numbered } = this.platform.messages().bots
    const names = new Set(this.bots.map(({ name }) => name))
    for (let number = 1; ; number++) if (!names.has(numbered(number))) return numbered(number)
  }
}
