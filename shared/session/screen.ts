import type { Panel } from '../contract/panels'
import type { ReplayPlayer } from '../play/replay-player'
import type { Timeline } from '../play/timeline'

/** What is on show. A panel or a replay lies over the screen that closing it goes back to. At most one replay is open. */
export type Screen =
  | { type: 'home' | 'game' }
  | { type: 'panel'; panel: Panel; behind: Screen }
  | { type: 'replay'; player: ReplayPlayer; behind: Screen }

export const panelOn = (screen: Screen): Panel | undefined => (screen.type === 'panel' ? screen.panel : undefined)

export const withoutPanel = (screen: Screen): Screen => (screen.type === 'panel' ? screen.behind : screen)

/** A panel that lies over the replay stays open. */
export function withoutReplay(screen: Screen): Screen {
  const under = withoutPanel(screen)
  if (under.type !== 'replay') return screen
  return screen.type === 'panel' ? { ...screen, behind: withoutPanel(under.behind) } : under.behind
}

/** How the model's parts see and change the screen. */
export interface Navigation {
  /** The replay in front of the game, if any. */
  readonly watched: Timeline | undefined
  readonly panel: Panel | undefined
  /** Nothing is in front of the game: no replay, no panel and not Home. */
  readonly isGameOnShow: boolean
  pause(): void
  watch(timeline: Timeline, from: 'start' | 'ending'): void
  /** Puts away any replay or panel, since the game has changed. */
  showGame(): void
  showPanel(panel: Panel): void
}
