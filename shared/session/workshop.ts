import type { Handlers, WorkshopCommand } from '../contract/commands'
import type { Editing } from '../contract/view'
import { MOST_NAME_LENGTH } from '../formats/limits'
import { DIRECTION_OF } from '../play/recording'
import { advanceRun, startStage, type Run } from '../play/run'
import { Timeline } from '../play/timeline'
import type { Cell } from '../rules/board'
import { bossOf } from '../rules/bosses/boss-stage'
import { MAZES } from '../rules/mazes'
import { headOf } from '../rules/snake'
import { canBePlayed, type Stage } from '../rules/stage-format/stage'
import { nameOfStage } from '../stages/built-in'
import { asReceived, findStage, withStage, type Collection, type OwnStage } from '../stages/collection'
import { NEW_STAGE, stageFromMaze } from '../stages/editing'
import { editionOf } from '../stages/progress'
import type { Platform } from './platform'
import { withoutStages, withTriesRestyled } from './player-state'
import type { Navigation } from './screen'
import type { Searcher } from './searcher'
import type { Session } from './session'
import type { StageOpener } from './stage-opener'

/** The steps of the last try that the editor shows. More would only cover the board. */
const LONGEST_TRACK = 400

/** The cells that the player's head passes, from that step on. */
function headsAlong(timeline: Timeline, from = 0): Cell[] {
  timeline.seek(from)
  const cells = [headOf(timeline.game.snakes[0])]
  while (!timeline.isAtEnd) cells.push((timeline.advance(), headOf(timeline.game.snakes[0])))
  return cells
}

/** The commands on My Stages, and which stage is being edited. The editor itself is the page's. */
export class Workshop {
  editing?: Editing

  constructor(
    private readonly session: Session,
    private readonly opener: StageOpener,
    private readonly searcher: Searcher,
    private readonly navigation: Navigation,
    private readonly platform: Platform,
  ) {}

  readonly handlers: Handlers<WorkshopCommand> = {
    newStage: ({ maze, copyOf }) => {
      const model = copyOf ? this.opener.stageWith(copyOf) : maze ? stageFromMaze(MAZES[maze].rows) : NEW_STAGE
      if (!model) return this.platform.tell({ type: 'noSuchStage' })
      const id = this.platform.freshId()
      // Pars would not fit a drawing that is about to change.
      const stage = { ...model, name: this.freshName(model), stars: [] }
      // A boss stays in its own arena.
      this.put({
        id,
        stage: bossOf(model) ? { ...stage, goal: NEW_STAGE.goal, foodCount: 0, hasAutomaticGoal: true } : stage,
      })
      this.edit(id)
    },
    editStage: ({ id }) => this.edit(id),
    changeStage: ({ id, stage }) => {
      const own = this.find(id)
      if (!own || own.proof) return
      this.put({ ...own, stage })
      if (this.editing?.solution && editionOf(stage) !== editionOf(own.stage))
        this.editing = { ...this.editing, solution: undefined }
      if (this.editing && stage.rows[0].length !== own.stage.rows[0].length) this.editing = { id: this.editing.id }
    },
    renameStage: ({ id, name }) => {
      const rename = (own: OwnStage) => (own.id === id ? { ...own, stage: { ...own.stage, name } } : own)
      this.session.update({ collection: this.collection.map(rename) })
      const own = this.find(id)
      if (own) this.session.update(withTriesRestyled(this.session.player, id, own.stage))
    },
    deleteStage: ({ id }) => {
      const own = this.find(id)
      if (!own) return
      this.leaveTry(id)
      this.put({ ...own, isDeleted: true })
      if (this.editing?.id === id) this.editing = undefined
    },
    restoreStage: ({ id }) => {
      const own = this.collection.find((own) => own.isDeleted && (!id || own.id === id))
      if (own) this.put({ ...own, isDeleted: undefined })
    },
    emptyBin: () => {
      const ids = new Set(this.collection.flatMap(({ id, isDeleted }) => (isDeleted ? id : [])))
      if (ids.size === 0) return
      for (const id of ids) this.leaveTry(id)
      this.session.update(withoutStages(this.session.player, ids))
    },
    toggleEditing: () => {
      if (this.navigation.panel !== 'workshop') return this.edit(this.session.current.details.trial?.id, 'ifOwn')
      if (this.editing) this.play(this.editing.id)
    },
    toggleSolving: () => void this.toggleSolving(),
  }

  private get collection(): Collection {
    return this.session.player.collection
  }

  stopEditing(): void {
    this.editing = undefined
  }

  /** Plays a stage of any list. The editor stays open behind it only if it is the one being edited. */
  play(id: string, ghost?: Timeline): void {
    if (this.opener.open(id, ghost)) this.editing = this.editing?.id === id ? { id } : undefined
  }

  find(id: string | undefined): OwnStage | undefined {
    return findStage(this.collection, id)
  }

  /** Adds a stage from someone else to My Stages, and gives its id there. The run must be its proof. */
  receive(run: Run, giver?: string): string {
    const own = asReceived(this.collection, run)
    if (own.stage.scenery !== this.find(own.id)?.stage.scenery) this.leaveTry(own.id)
    this.put(own.proof && giver ? { ...own, giver } : own)
    return own.id
  }

  private put(own: Omit<OwnStage, 'changedAt'>): void {
    const collection = withStage(this.collection, { ...own, changedAt: this.platform.time() })
    this.session.update({ ...withTriesRestyled(this.session.player, own.id, own.stage), collection })
  }

  private freshName(model: Stage): string {
    const t = this.platform.messages()
    if (model.name) return t.workshop.copyOf(nameOfStage(model, t)).slice(0, MOST_NAME_LENGTH)
    const names = new Set(this.collection.map(({ stage }) => stage.name))
    for (let number = 1; ; number++) if (!names.has(t.workshop.numbered(number))) return t.workshop.numbered(number)
  }

  /** With no stage that can be edited, it shows the list. */
  private edit(id: string | undefined, when?: 'ifOwn'): void {
    const own = this.find(id)
    const isOwn = own !== undefined && !own.proof
    if (when && !isOwn) return
    const { current } = this.session
    const isTried = isOwn && current.details.trial?.id === id && current.run.game.steps > 0
    const lastTry = isTried ? headsAlong(new Timeline(current.run), current.run.game.steps - LONGEST_TRACK) : undefined
    this.editing = isOwn ? { id: own.id, lastTry } : undefined
    if (isOwn) this.leaveTry(own.id)
    this.navigation.showPanel('workshop')
  }

  /** Puts a try at that stage on the shelf, so that the board never shows a stage that has changed or gone. */
  private leaveTry(id: string): void {
    const { session } = this
    if (session.current.details.trial?.id === id) session.begin(session.context.prepareOwn(session.player.setup.level))
  }

  private async toggleSolving(): Promise<void> {
    const { editing } = this
    const stage = this.find(editing?.id)?.stage
    if (!editing || stage?.pace !== 'turns' || !canBePlayed(stage)) return
    if (editing.solution?.state === 'sought') return void (this.editing = { id: editing.id })
    const sought = { state: 'sought' } as const
    this.editing = { id: editing.id, solution: sought }
    const isWaiting = () => this.editing?.solution === sought
    const run = startStage(stage)
    const isWanted = () => isWaiting() && this.navigation.panel === 'workshop'
    const found = await this.searcher.run('solve', run.recording, isWanted, { gaveUp: true })
    const grading = found?.solution ? await this.searcher.run('grade', stage, isWanted) : undefined
    if (!isWaiting()) return
    for (const letter of found?.solution ?? '') advanceRun(run, [DIRECTION_OF[letter]])
    const solution = found?.solution
      ? { state: 'found' as const, path: headsAlong(new Timeline(run)), grading }
      : found && { state: found.gaveUp ? ('gaveUp' as const) : ('none' as const) }
    this.editing = { id: editing.id, solution }
    this.platform.onChange()
  }
}
