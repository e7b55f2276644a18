import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { applyPatches, type Feeds, type Profile } from '../../shared/contract/bridge'
import type { GameView } from '../../shared/contract/view'
import { inLayout } from '../../shared/controls/keys'
import type { Bindings } from '../../shared/formats/bindings'
import { CATALOGUES } from '../../shared/messages'
import type { Messages } from '../../shared/messages/en'
import type { Records } from '../../shared/records/records'
import { themeFor } from '../../shared/themes'
import type { Theme } from '../../shared/themes/theme'
import type { ControlKind } from '../input/control-focus'
import { readSurroundings, watchSurroundings, type Surroundings } from './surroundings'

export type ControlKind = 'button' | 'chooser'

export interface State extends Profile, Surroundings {
  view: GameView
  records: Records
  /** The kind of control that Tab has reached, outside a panel. It has some of the snake's keys. */
  focusedControl?: ControlKind
  /** The bindings as they lie in the player's layout. */
  keys: Bindings
  t: Messages
  theme: Theme
}

export type Store = StoreApi<State>

const derive = (state: Omit<State, 'keys' | 't' | 'theme'>, before?: State): State => ({
  ...state,
  keys:
    before?.settings.keys === state.settings.keys && before.keyLayout === state.keyLayout
      ? before.keys
      : inLayout(state.settings.keys, state.keyLayout),
  t: CATALOGUES[state.language],
  theme: themeFor(state.settings.theme, state.systemIsDark),
})

/** A store that follows the main process and the machine, once the first view is in. */
export function connectStore(): Promise<Store> {
  let feeds: Feeds | undefined
  let store: Store | undefined
  const update = (changes: Partial<State>) => store!.setState((state) => derive({ ...state, ...changes }, state))
  return new Promise((resolve) => {
    window.snake.subscribeToPatches((patches) => {
      const { view, records, profile } = (feeds = applyPatches(feeds, patches)!)
      if (store) return update({ view, records, ...profile })
      store = createStore(() => derive({ view, records, ...profile, ...readSurroundings() }))
      watchSurroundings(update)
      resolve(store)
    })
  })
}

export const StateContext = createContext<State | undefined>(undefined)
export const useAppState = (): State => useContext(StateContext)!
