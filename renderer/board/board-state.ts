import type { GameView } from '../../shared/contract/view'
import type { ThemeChoice } from '../../shared/themes'
import type { BoardEvent } from '../state/board-events'

/** All that the board's thread is told, each time that any of it changes. */
export interface BoardState {
  view: GameView
  /** What has happened since the last message. */
  events: BoardEvent[]
  theme: ThemeChoice
  systemIsDark: boolean
  /** The canvas's width and height, in device pixels. */
  side: number
  reducedMotion: boolean
  showRoute: boolean
  /** The words that greet a record. */
  recordBanner: string
}
