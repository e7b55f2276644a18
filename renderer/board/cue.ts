import type { GameView } from '../../shared/play/view'
import type { ThemeChoice } from '../../shared/themes'
import type { Happening } from '../happenings'

/** All that the board's thread is told, each time that any of it changes. */
export interface Cue {
  view: GameView
  /** Since the cue before. */
  happenings: Happening[]
  theme: ThemeChoice
  systemIsDark: boolean
  /** The canvas's, in device pixels. */
  side: number
  reducedMotion: boolean
  showRoute: boolean
  /** The words that greet a record. */
  recordBanner: string
}
