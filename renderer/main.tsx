import { render } from 'preact'
import { animateBoard } from './board/animate'
import { App } from './hud/app'
import { listenToKeyboard } from './input/keyboard'
import { dressPage } from './dress-page'
import { listenForDrops } from './input/drop'
import { listenToGamepads } from './input/gamepad'
import { playSounds } from './sound/play-sounds'
import { connectStore, StateContext, type State } from './store'

const store = await connectStore()

function show(state: State, before?: State): void {
  if (state.theme !== before?.theme || state.t !== before.t) dressPage(state)
  render(
    <StateContext.Provider value={state}>
      <App />
    </StateContext.Provider>,
    document.body,
  )
}

show(store.getState())
store.subscribe(show)
animateBoard(document.querySelector<HTMLCanvasElement>('main > canvas')!, store)
listenToKeyboard(store)
listenToGamepads(store)
listenForDrops()
playSounds(store)
