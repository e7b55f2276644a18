import { render } from 'preact'
import { boardDrawn, showBoard } from './board/show-board'
import { followFocus, releaseFocus } from './input/control-focus'
import { listenForDrops } from './input/drop'
import { listenToGamepads } from './input/gamepad'
import { listenToKeyboard } from './input/keyboard'
import { listenForSwitch } from './input/one-switch'
import { PAD_PRESS } from './input/pad-buttons'
import { listenToPointer } from './input/pointer'
import { guardAgainstRepeatedPresses } from './input/repeated-presses'
import { App } from './screens/app'
import { dressPage } from './screens/dress-page'
import { send } from './state/bridge'
import { connectStore } from './state/store'
import { StoreContext } from './state/use-app'

// Not awaited here, because the panels import this bundle.
void connectStore().then((store) => {
  dressPage(store)
  render(
    <StoreContext.Provider value={store}>
      <App />
    </StoreContext.Provider>,
    document.body,
  )
  const canvas = document.querySelector<HTMLCanvasElement>('.board canvas')!
  showBoard(canvas, store)
  listenForSwitch(store)
  guardAgainstRepeatedPresses()
  followFocus(store)
  releaseFocus()
  listenToKeyboard(store)
  listenToPointer(canvas, store)
  // Chromium's first search for gamepads takes a while, which the first board should not wait for.
  void boardDrawn.then(() => listenToGamepads(store))
  void boardDrawn.then(() => store.getState().isLoading && send({ type: 'finishLoading' }))
  listenForDrops()
  void boardDrawn.then(() => import('./sound/play-sounds')).then(({ playSounds }) => playSounds(store, PAD_PRESS))
})
