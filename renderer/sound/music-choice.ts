// What music the page's state calls for.
import type { GameView } from '../../shared/contract/view'
import { isPuzzle } from '../../shared/rules/game'
import type { State } from '../state/store'
import type { PieceName } from './pieces'

export interface MusicChoice {
  /** Its key is that of the effects, even while it is not playing. */
  piece: PieceName
  /** The highest layer that plays, from 0. */
  layer: number
  isPlaying: boolean
}

/** The growth at which each layer above the first joins. */
const LAYERS_JOIN_AT = [0.15, 0.4, 0.7]
/** Growth is 1 after so many meals, or at a stage's goal if that comes sooner. */
const FULL_GROWTH_MEALS = 20
const HOME_LAYER = 2

/** A panel keeps the piece of the screen behind it, so that the map between two stages does not restart their world's. */
function pieceOf(view: GameView): PieceName {
  const { stage, isHome, fight } = view
  if (isHome || !stage) return 'home'
  if (isPuzzle(view)) return 'puzzles'
  return fight ? 'boss' : stage.scenery
}

function layerOf({ isHome, outcome, stage, headway, snakes }: GameView): number {
  if (isHome) return HOME_LAYER
  if (outcome?.type === 'lost') return 0
  const towardGoal = stage && headway?.target ? headway.value / headway.target : 0
  const growth = Math.max(towardGoal, ...snakes.map(({ meals }) => meals / FULL_GROWTH_MEALS))
  return LAYERS_JOIN_AT.filter((least) => growth >= least).length
}

/** A puzzle's phase is 'paused' between its steps. Home and the panels are no pause either: the music's volume is set in one. */
const isPaused = ({ phase, movesByPress, isHome, panel }: GameView): boolean =>
  phase === 'paused' && !movesByPress && !isHome && !panel

/** `isIdle` says that for a minute there has been no input and no game has moved. */
export function chooseMusic(
  { view, desktop, settings }: Pick<State, 'view' | 'desktop' | 'settings'>,
  isIdle: boolean,
): MusicChoice {
  const isHeard = !settings.muted && settings.musicVolume > 0 && desktop.isActive
  const isAttended = !isIdle || view.phase === 'playing'
  return { piece: pieceOf(view), layer: layerOf(view), isPlaying: isHeard && isAttended && !isPaused(view) }
}
