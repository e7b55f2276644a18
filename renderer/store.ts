import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { en, type Messages } from '../shared/messages/en'
import type { GameView } from '../shared/play/view'
import { orchardDay } from '../shared/themes/orchard'
import type { Theme } from '../shared/themes/theme'

export interface State {
  view: GameView
  t: Messages
  theme: Theme
}

export type Store = StoreApi<State>

/** A store that follows the main process, once its first view is in. */
export async function connectStore(): Promise<Store> {
  const view = await new Promise<GameView>((resolve) => window.snake.subscribe(resolve))
  const store = createStore<State>(() => ({ view, t: en, theme: orchardDay }))
  window.snake.subscribe((view) => store.setState({ view }))
  return store
}

export const StateContext = createContext<State | undefined>(undefined)
export const useAppState = (): State => useContext(StateContext)!
