import { createContext } from 'preact'
import { useContext, useLayoutEffect, useReducer, useRef } from 'preact/hooks'
import { shallow } from 'zustand/vanilla/shallow'
import type { Messages } from '../../shared/messages/en'
import type { State, Store } from './store'

export const StoreContext = createContext<Store | undefined>(undefined)

export const useStore = (): Store => useContext(StoreContext)!

/**
 * A part of the state. The component is rendered again only when that part, or one of its members, has changed. `select` must
 * work on any state, since it may be asked just before its component is taken away.
 */
export function useApp<Part>(select: (state: State) => Part): Part {
  const store = useStore()
  const [, render] = useReducer<number, void>((count) => count + 1, 0)
  const part = select(store.getState())
  const shown = useRef({ select, part })
  shown.current = { select, part }
  useLayoutEffect(
    () => store.subscribe((state) => shallow(shown.current.part, shown.current.select(state)) || render()),
    [store],
  )
  return part
}

export const useMessages = (): Messages => useApp(({ t }) => t)
