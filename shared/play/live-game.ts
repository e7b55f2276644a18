import type { SavedGame } from '../formats/saved-game'
import { viewGhost } from './ghost'
import type { Playback } from './playback'
import { Play, type PlayEvent } from './play'
import type { Run } from './run'
import type { Showing } from './view'

/** What sets a game apart from a plain one on the same setup. */
export interface Occasion {
  /** The date whose daily game it is, as YYYY-MM-DD. */
  daily?: string
  /** The game that it is a race against. */
  ghost?: Playback
}

/** The game in progress: its play, and what is kept about it. */
export class LiveGame {
  readonly play: Play
  private isClosed = false
  /** A practice game begins part-way, and only what is played after that is its own. */
  private readonly inheritedSteps: number

  constructor(
    readonly id: string,
    readonly run: Run,
    readonly occasion: Occasion,
    emit: (event: PlayEvent) => void,
  ) {
    this.play = new Play(run, emit)
    this.inheritedSteps = run.recording.assist === 'practice' ? run.game.steps : 0
  }

  /** Ends the game for the records. Returns whether there is anything to enter in them, which is so once at most. */
  close(): boolean {
    const counts = !this.isClosed && this.run.game.steps > this.inheritedSteps
    this.isClosed = true
    return counts
  }

  /** What to store so that it can be resumed, if there is anything to resume. */
  save(): SavedGame | undefined {
    const { phase } = this.play
    if (phase === 'ready' || phase === 'over') return undefined
    return {
      id: this.id,
      recording: this.run.recording,
      daily: this.occasion.daily,
      ghost: this.occasion.ghost?.recording,
    }
  }

  view(): Showing {
    const { daily, ghost } = this.occasion

    return { ...this.play.view(), id: this.id, daily, ghost: ghost && viewGhost(ghost, this.run.game) }
  }
}
