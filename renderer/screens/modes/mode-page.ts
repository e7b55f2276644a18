import type { FunctionComponent } from 'preact'
import type { State } from '../../state/store'

/** What a card says. */
export interface CardWords {
  title?: string
  score?: string
  hasTrophy?: boolean
  /** A line of fact under the title. */
  detail?: string
  /** What to press. */
  hint?: string
  remark?: string
  Buttons?: FunctionComponent
  explainsTwists?: boolean
  /** Left out, the card lies wherever on the board it hides least. A win's card always stands to its right, so that the win is seen whole. */
  place?: 'middle' | 'left' | 'right'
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
  /** How the game stands, under the heading. */
  Scores: FunctionComponent
  /** Advice on what to do now, under the scores. */
  Advice?: FunctionComponent
  /** What lies over the whole board, and needs more room than a card. */
  Overlay?: FunctionComponent
  /** The buttons to the left of the board, and the way out to its right. Both make way for a card that has buttons. */
  Controls: FunctionComponent
  Exit: FunctionComponent
  /** The card on Home, and in each phase in which the snake is still. Undefined leaves the board uncovered. */
  cards: Record<'home' | 'ready' | 'paused' | 'over', (state: State) => CardWords | undefined>
  footer: (state: State) => FooterWords
  /** The lines that a screen reader is told, each when it changes. */
  announcements: (state: State) => string[]
}
