import { isHurried } from '../../shared/play/deadline'
import type { PlayEvent } from '../../shared/play/view'
import type { State } from './store'

export type BoardEvent = PlayEvent | { type: 'record' }

/** What to see and hear between two states. When hurried, only the ending: the rest would be a blur and a buzz. */
export function eventsBetween(before: State, { view, standing }: State): BoardEvent[] {
  if (view === before.view) return []
  const events = isHurried(view.stepMs) ? view.events.filter((event) => event.type !== 'ate') : view.events
  const champion = view.match?.champion
  if (champion !== undefined && events.length > 0) return [...events, { type: 'won', player: champion }]
  const beatsBest = standing.isRecord && !before.standing.isRecord && view.phase === 'playing'
  return beatsBest ? [...events, { type: 'record' }] : events
}
