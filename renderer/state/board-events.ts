import type { PlayEvent } from '../../shared/play/board-view'
import { isHurried } from '../../shared/play/deadline'
import type { State } from './store'

export type BoardEvent = PlayEvent | { type: 'record' }

/** What to see and hear between two states. When hurried, only the ending: the rest would be a blur and a buzz. */
export function eventsBetween(before: State, { view }: State): BoardEvent[] {
  if (view === before.view) return []
  const events = isHurried(view.stepMs) ? view.events.filter((event) => event.type !== 'ate') : view.events
  const champion = view.match?.champion
  if (champion !== undefined && events.length > 0) return [...events, { type: 'won', player: champion }]
  const beatsBest =
    view.standing?.isRecord && !before.view.standing?.isRecord && view.id === before.view.id && view.phase === 'playing'
  return beatsBest ? [...events, { type: 'record' }] : events
}
