import type { SavedGame } from '../formats/saved-game'
import { GameLoop } from '../play/game-loop'
import { viewGhost } from '../play/ghost'
import { championOf, winsAfter } from '../play/match'
import type { Run } from '../play/run'
import type { Timeline } from '../play/timeline'
import type { PlayEvent, PlayView } from '../play/view'
import { winnerOf } from '../rules/game'
import { isMatch } from '../rules/setup'

/** What sets a game apart from a plain one on the same setup. */
export interface Occasion {
  /** The date whose daily game it is, as YYYY-MM-DD. */
  daily?: string
  /** The game that it is a race against. */
  ghost?: Timeline
  /** In a match, the rounds that each player won before this one. */
  wins?: number[]
  /** The step that it was rewound to. Until it goes beyond that, it is only a piece of an earlier game. */
  rewoundTo?: number
}

/** The game in progress: its play, and what is kept about it. */
export class Attempt {
  readonly loop: GameLoop
  private isClosed = false

  constructor(
    readonly id: string,
    readonly run: Run,
    readonly occasion: Occasion,
    emit: (event: PlayEvent) => void,
  ) {
    this.loop = new GameLoop(run, emit)
  }

  get match(): PlayView['match'] {
    const { game } = this.run
    if (!isMatch(game.setup)) return undefined
    const wins = winsAfter(game.setup, this.occasion.wins, winnerOf(game))
    return { wins, champion: championOf(wins) }
  }

  /** Over, with no round to follow. */
  get isDecided(): boolean {
    const { match } = this
    return match ? match.champion !== undefined : this.loop.phase === 'over'
  }

  /** Ends the game for the records. Returns whether there is anything to enter in them, which is so once at most. */
  close(): boolean {
    const counts = !this.isClosed && this.run.game.steps > (this.occasion.rewoundTo ?? 0)
    this.isClosed = true
    return counts
  }

  /** What to store so that it can be resumed, if there is anything to resume. */
  save(): SavedGame | undefined {
    const { daily, ghost, wins } = this.occasion
    const hasBegun = this.run.game.steps > 0 || wins !== undefined
    if (!hasBegun || this.isDecided) return undefined
    return { id: this.id, recording: this.run.recording, daily, wins, ghost: ghost?.recording }
  }

  view(): PlayView {
    const { daily, ghost } = this.occasion

    return {
      ...this.loop.view(),
      id: this.id,
      daily,
      match: this.match,
      ghost: ghost && viewGhost(ghost, this.run.game),
    }
  }
}
