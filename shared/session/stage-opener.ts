import { canBeRaced, prepareStage } from '../modes'
import { playThrough, Timeline } from '../play/timeline'
import { canBePlayed, type Stage } from '../rules/stage-format/stage'
import { BUILT_IN } from '../stages/built-in'
import { findStage } from '../stages/collection'
import { orderOf } from '../stages/endless/grades'
import { currentBest } from '../stages/progress'
import type { Platform } from './platform'
import type { RecordingLoader } from './recording-loader'
import type { Navigation } from './screen'
import type { Session } from './session'
import { isTryAt, stageTriedIn } from './shelf'

/** Finds a stage or a puzzle by its id, whichever list it is in, and puts a try at it on the board. */
export class StageOpener {
  /** The stage that the open panel's list shows. */
  chosenId?: string

  constructor(
    private readonly session: Session,
    private readonly loader: RecordingLoader,
    private readonly navigation: Navigation,
    private readonly platform: Platform,
  ) {}

  choose(id: string | undefined): void {
    this.chosenId = id
  }

  /** An endless or daily puzzle is in no list, and is known only by a try at it, on the board or on the shelf. */
  stageWith(id: string): Stage | undefined {
    const { current, player } = this.session
    if (!orderOf(id)) return BUILT_IN.get(id) ?? findStage(player.collection, id)?.stage
    if (current.details.trial?.id === id) return current.run.game.stage
    return player.shelf.find(({ game }) => stageTriedIn(game) === id)?.game.recording.stage
  }

  /** Takes up the stage's kept try if there is one, unless this is to be a race. Returns false, and tells why, if it cannot be played. */
  open(id: string, ghost?: Timeline): boolean {
    const stage = this.stageWith(id)
    if (!stage || !canBePlayed(stage)) {
      this.platform.tell({ type: stage ? 'cannotBePlayed' : 'noSuchStage' })
      return false
    }
    const { current, player } = this.session
    const isOnBoard =
      current.isResumable && isTryAt(id, stage, { occasion: current.occasion, recording: current.run.recording })
    const shelved = player.shelf.find(({ game }) => isTryAt(id, stage, game))
    if (ghost || (!isOnBoard && !shelved)) this.begin(id, stage, ghost)
    else if (!isOnBoard) this.loader.continueGame(shelved!.game.id)
    else {
      current.loop.pause()
      this.navigation.showGame()
    }
    return true
  }

  /** Shows a new try. */
  begin(id: string, stage: Stage, ghost?: Timeline): void {
    const { session } = this
    const list = this.navigation.panel === 'puzzles' && orderOf(id)?.date ? 'puzzles' : undefined
    session.begin(prepareStage(id, stage, { ghost, list, before: session.current }))
    this.navigation.showGame()
  }

  /** Races the player's best try at the stage that a list shows, or else at the one on the board. Returns false if there is neither. */
  raceBest(): boolean {
    const { session, navigation, platform } = this
    const { details, run } = session.current
    const chosen = navigation.panel && this.chosenId
    const id = chosen ?? (navigation.watched ? undefined : details.trial?.id)
    const stage = id && (chosen ? this.stageWith(id) : run.game.stage)
    if (!stage) return false
    const isRaced = canBeRaced({ setup: session.player.setup, stage })
    const best = isRaced && currentBest(session.player.progress, id, stage)
    navigation.pause()
    if (!best) platform.tell({ type: isRaced ? 'nothingToRace' : 'cannotBeRaced' })
    else
      void this.loader.load(platform.readTry(best.id), playThrough, {
        use: (ghost) => this.begin(id, stage, new Timeline(ghost)),
        refused: (refusal) => ({ type: 'tryLost', refusal }),
      })
    return true
  }
}
