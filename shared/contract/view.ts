import type { ModeView, Occasion } from '../modes'
import type { Controls, ModeDetails } from '../modes/mode'
import type { ShelfLabel } from '../modes/saved-game'
import type { BoardView, PlayEvent, PlayView } from '../play/board-view'
import { isHurried } from '../play/deadline'
import type { MedalTargets } from '../play/medal-targets'
import type { Assist } from '../play/recording'
import type { Cell } from '../rules/board'
import { hasOffer } from '../rules/expedition/expedition'
import { isPuzzle } from '../rules/game'
import { hasSeveralSnakes, type Setup } from '../rules/setup'
import type { Hint } from '../stages/hint'
import type { Grading } from '../stages/thread-jobs'
import type { Panel } from './panels'

/** How the game stands against the records. */
export interface Standing {
  /** The level whose table `best` is from, and which "race your best" takes. */
  level: number
  /** That table's best result, this game's included: a score, or in a race for time the ms. */
  best: number
  /** This game has beaten the best of its own table, or is the first in it. */
  isRecord: boolean
  /** As `isRecord`, but only if there was a best to beat. Nothing less is praised. */
  hasBeatenBest: boolean
  /** Once it is over: its place in its own top ten, from 1, and the best result there that is not its own. */
  rank?: number
  rival?: number
}

/** One line about what has just become of the game, or of the one before it. */
export type Remark =
  | { type: 'shelved'; score?: number }
  | { type: 'slowerTable'; level: number }
  | { type: 'tryShelved' | 'stopStart' | 'cleared' | 'gaveUp' }

export interface ShelfItem extends ShelfLabel {
  id: string
  setup: Setup
  occasion: Occasion
  assist?: Assist
  waits?: true
  steps: number
  /** In a try: its stage's name, and that stage's edition as it was then. */
  stageName?: string
  edition?: string
}

/** One of My Stages that is open in the editor, or is being tried from there. A path is the cells that the head passes. */
export interface Editing {
  id: string
  lastTry?: Cell[]
  solution?: { state: 'sought' | 'found' | 'none' | 'gaveUp'; path?: Cell[]; grading?: Grading }
}

/** The game in progress. */
export interface CurrentGameView extends PlayView, Controls, ModeDetails {
  /** What the game is called in the records. */
  id: string
  mode: ModeView
  standing: Standing
  /** In a daily game, once they are known. */
  marks?: MedalTargets
  /** In a puzzle, once it has been asked for. */
  hint?: Hint & { isSought?: boolean }
  /** Once a stage is cleared: the stars that it had earned before, and whether this try has beaten its best. */
  starsBefore: number
  isNewBest: boolean
  /** In a puzzle, a try was started over on the way to this one. A step back from the start brings it back. */
  canUndoRestart: boolean
  hasEarlierProgress: boolean
  /** The game is over, and its result is for the Game Over dialog, unless the settings put that on the board. */
  endsInDialog: boolean
  remark?: Remark
}

/** All that the page shows of the game. While a replay is in front, it has none of an attempt's own fields. */
export interface GameView extends PlayView, Partial<Omit<CurrentGameView, keyof PlayView>> {
  mode: ModeView
  /** While one is open, the game is still and keys belong to the panel. */
  panel?: Panel
  /** While a replay is on show: the panel that it was opened from. */
  panelBehind?: Panel
  /** The board is the title screen, with the tiles beside it. */
  isHome: boolean
  /** As YYYY-MM-DD. */
  today: string
  editing?: Editing
  /** The game that was left last comes first. */
  shelf: ShelfItem[]
  /** Set while a long replay or game is being played through, to the percentage that is done. */
  loading?: number
  /** That load is of a puzzle which is still being made, for a time that is not known. */
  isMakingPuzzle?: boolean
  /** What has happened since the previous view. */
  events: PlayEvent[]
}

/** A snake is moving under the player's keys. */
export const isSteering = ({ phase, replay }: GameView): boolean => phase === 'playing' && !replay

/** A game of the clock takes one step for each press. */
export const isWaitingSnake = (view: GameView): boolean => view.movesByPress === true && !isPuzzle(view)

/** An expedition's offer is on show, and waits for the player. */
export const isChoosing = (view: GameView): boolean => hasOffer(view) && !view.replay && !view.isHome && !view.panel

/** The seats that have won a game of several snakes, once it is decided. A replay is of one round, and has none. */
export function winnersIn({
  setup,
  outcome,
  endsInDialog,
}: Pick<GameView, 'setup' | 'outcome' | 'endsInDialog'>): number[] {
  if (!endsInDialog || !hasSeveralSnakes(setup)) return []
  if (outcome?.type === 'round') return outcome.winner === null ? [] : [outcome.winner]
  return outcome?.type === 'won' ? [...setup.players.keys()] : []
}

/** What to see and hear of a view's events. When hurried, no meals or twists: they would be a blur and a buzz. */
export const noticeableEvents = ({ events, stepMs }: GameView): PlayEvent[] =>
  isHurried(stepMs) ? events.filter((event) => event.type !== 'ate' && event.type !== 'sign') : events

export const canRewind = (view: Pick<GameView, 'steps' | 'rewind' | 'canUndoRestart'>): boolean =>
  view.rewind === 'undo'
    ? view.steps > 0 || Boolean(view.canUndoRestart)
    : view.rewind === 'practice' && view.steps >= 2

/** Whether a game can be sent to a friend, to be raced on its seed. */
export const isChallenge = ({
  setup,
  stage,
  outcome,
  snakes,
}: Pick<BoardView, 'setup' | 'stage' | 'outcome'> & { snakes: { meals: number }[] }): boolean =>
  outcome !== undefined && snakes[0].meals > 0 && !stage && !hasSeveralSnakes(setup)
