import type { Notice } from '../../shared/contract/notice'
import type { State } from './store'

const MOST_SHOWN = 4

/** The latest notices. They wait while a game is in motion, so as not to cover its board. */
export const noticesOnShow = ({ notices, view }: State): Notice[] =>
  view.phase === 'playing' && !view.replay ? [] : notices.slice(-MOST_SHOWN)
