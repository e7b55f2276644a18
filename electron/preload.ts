import { contextBridge, ipcRenderer } from 'electron'
import { COMMAND_CHANNEL, HELLO_CHANNEL, type Feeds, type SnakeBridge } from '../shared/contract/bridge'
import type { Command } from '../shared/contract/commands'

/** The subscribe function of a feed: the latest value first, then every change. */
function follow<Name extends keyof Feeds>(feed: Name) {
  let latest: Feeds[Name] | undefined
  // An EventTarget, so that a listener that throws does not silence the others.
  const changes = new EventTarget()
  ipcRenderer.on(feed, (_, value: Feeds[Name]) => {
    latest = value
    changes.dispatchEvent(new Event('change'))
  })
  return (listener: (value: Feeds[Name]) => void) => {
    const notify = () => latest && listener(latest)
    changes.addEventListener('change', notify)
    notify()
    return () => changes.removeEventListener('change', notify)
  }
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
}

contextBridge.exposeInMainWorld('snake', bridge)
ipcRenderer.send(HELLO_CHANNEL)
