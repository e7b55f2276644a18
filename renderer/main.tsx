import { render } from 'preact'
import { showBoard } from './board/show-board'
import { followFocus } from './input/control-focus'
import { listenForDrops } from './input/drop'
import { listenToGamepads } from './input/gamepad'
import { listenToKeyboard } from './input/keyboard'
import { listenToPointer } from './input/pointer'
import { App } from './screens/app'
import { dressPage } from './screens/dress-page'
import { playSounds } from './sound/play-sounds'
import { connectStore, StateContext, type State } from './state/store'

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
showBoard(document.querySelector<HTMLCanvasElement>('.board canvas')!, store)
followFocus(store)
listenToKeyboard(store)
listenToPointer()
listenToGamepads(store)
listenForDrops()
playSounds(store)
