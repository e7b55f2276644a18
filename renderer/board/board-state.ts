import type { GameView } from '../../shared/contract/view'
import type { Medal } from '../../shared/rules/mazes/maze'
import type { Theme } from '../../shared/themes/theme'

/** The state of the board's worker, which the page updates with patches. */
export interface BoardState {
  view: GameView
  /** Counts the views, since each one's events are to be shown once. */
  viewNumber: number
  theme: Theme
  /** The canvas's width and height, in device pixels. */
  side: number
  reducedMotion: boolean
  showRoute: boolean
  /** The words that greet a record and each medal. */
  banners: Record<'record' | Medal, string>
}
