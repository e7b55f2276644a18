import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Feed, Profile } from '../../shared/contract/bridge'
import { NO_RECORDS, type Records } from '../../shared/formats/records'
import { CATALOGUES } from '../../shared/messages'
import type { Messages } from '../../shared/messages/en'
import type { GameView } from '../../shared/play/view'
import { themeFor } from '../../shared/themes'
import type { Theme } from '../../shared/themes/theme'
import { standingOf, type Standing } from './standing'
import { readSurroundings, watchSurroundings, type Surroundings } from './surroundings'

export interface State extends Profile, Surroundings {
  view: GameView
  records: Records
  standing: Standing
  t: Messages
  theme: Theme
}

export type Store = StoreApi<State>

const first = <Value>(subscribe: Feed<Value>) =>
  new Promise<Value>((resolve) => {
    const unsubscribe = subscribe((value) => {
      resolve(value)
      queueMicrotask(() => unsubscribe())
    })
  })

const derive = (state: Omit<State, 'standing' | 't' | 'theme'>): State => ({
  ...state,
  standing: standingOf(state.view, state.records),
  t: CATALOGUES[state.language],
  theme: themeFor(state.settings.theme, state.systemIsDark),
})

/** A store that follows the main process and the machine, once the first view is in. */
export async function connectStore(): Promise<Store> {
  const { subscribe, subscribeToProfile, subscribeToRecords } = window.snake
  const [view, profile] = await Promise.all([first(subscribe), first(subscribeToProfile)])
  const store = createStore(() => derive({ view, records: NO_RECORDS, ...profile, ...readSurroundings() }))
  const update = (changes: Partial<State>) => store.setState((state) => derive({ ...state, ...changes }))
  subscribe((view) => update({ view }))
  subscribeToRecords((records) => update({ records }))
  subscribeToProfile(update)
  watchSurroundings(update)
  return store
}

export const StateContext = createContext<State | undefined>(undefined)
export const useAppState = (): State => useContext(StateContext)!
