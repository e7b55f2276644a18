import type { FunctionComponent } from 'preact'
import type { State } from '../../state/store'

/** What the card on the board says. */
export interface CardWords {
  title?: string
  score?: string
  isRecord?: boolean
  /** A line of fact under the title. */
  detail?: string
  /** `detail` is a name that a player gave. */
  isName?: boolean
  /** What to press. */
  hint?: string
  remark?: string
  Buttons?: FunctionComponent
  explainsTwists?: boolean
  /** The card lies in the middle of the board, instead of wherever it hides least. */
  isInMiddle?: boolean
  isCountingDown?: boolean
}

/** The line under the board: what has just become of the game, and the keys. */
export interface FooterWords {
  news?: string
  keys?: string
}

/** All that the page shows differently in one mode. Its functions are asked only in that mode, but its components' selectors must work on any state. */
export interface ModePage {
  /** `isName`: the title is a name that a player gave. */
  heading: (state: State) => { title: string; kind: string; isName?: boolean }
  /** Beside the board: how the game stands, and under that its buttons. */
  Scores: FunctionComponent
  Controls: FunctionComponent
  /** The card on Home, and in each phase in which the snake is still. Undefined leaves the board uncovered. */
  cards: Record<'home' | 'ready' | 'paused' | 'over', (state: State) => CardWords | undefined>
  footer: (state: State) => FooterWords
  /** The lines that a screen reader is told, each when it changes. */
  announcements: (state: State) => string[]
}
