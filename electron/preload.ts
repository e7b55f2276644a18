import { contextBridge, ipcRenderer, webFrame } from 'electron'
import {
  applyPatches,
  byFeed,
  COMMAND_CHANNEL,
  HELLO_CHANNEL,
  PATCH_CHANNEL,
  type Feed,
  type Feeds,
  type Patches,
  type SnakeBridge,
} from '../shared/contract/bridge'
import type { Command } from '../shared/contract/commands'

let feeds: Feeds | undefined
// An EventTarget, so that a listener that throws does not silence the others.
const changes = new EventTarget()

ipcRenderer.on(PATCH_CHANNEL, (_, patches: Patches) => {
  feeds = applyPatches(feeds, patches)
  if (feeds) changes.dispatchEvent(new CustomEvent('change', { detail: patches }))
})

function subscribeToPatches(listener: (patches: Patches) => void): () => void {
  const notify = (event: Event) => listener((event as CustomEvent<Patches>).detail)
  changes.addEventListener('change', notify)
  if (feeds) listener(byFeed((name) => ({ whole: feeds![name] })))
  return () => changes.removeEventListener('change', notify)
}

/** The subscribe function of a feed: the latest value first, once all is loaded, and then every change. */
const follow =
  <Name extends keyof Feeds>(name: Name): Feed<Feeds[Name]> =>
  (listener) => {
    let hasBegun = false
    return subscribeToPatches((patches) => {
      if (feeds!.profile.isLoading || (hasBegun && !patches[name])) return
      hasBegun = true
      listener(feeds![name])
    })
  }

function send(command: Command): void {
  try {
    ipcRenderer.send(COMMAND_CHANNEL, command)
  } catch {
    // It holds something that cannot be copied, such as a function. Like any malformed command, it is dropped.
  }
}

const bridge: SnakeBridge = {
  changeDirection: (direction, player = 0) => send({ type: 'steer', direction, player }),
  speedUp: () => send({ type: 'changeSpeed', by: 1 }),
  speedDown: () => send({ type: 'changeSpeed', by: -1 }),
  togglePause: () => send({ type: 'togglePause' }),
  newGame: (setup) => send({ type: 'newGame', setup }),
  send,
  subscribe: follow('view'),
  subscribeToProfile: follow('profile'),
  subscribeToRecords: follow('records'),
  subscribeToProgress: follow('progress'),
  subscribeToCollection: follow('collection'),
  subscribeToLab: follow('lab'),
  subscribeToTrophies: follow('trophies'),
  subscribeToHousehold: follow('household'),
  subscribeToPatches: (listener) => subscribeToPatches((patches) => listener(new Map(Object.entries(patches)))),
}

const TIDY_EVERY_MS = 4000
let tidiedAt = 0

// V8 collects old garbage only when the page rests, which it never does while one game follows another. No key matters at a game's end.
subscribeToPatches(({ view }) => {
  if (!view || feeds!.view.phase !== 'over' || performance.now() - tidiedAt < TIDY_EVERY_MS) return
  tidiedAt = performance.now()
  webFrame.clearCache()
})

contextBridge.exposeInMainWorld('snake', bridge)
ipcRenderer.send(HELLO_CHANNEL)
