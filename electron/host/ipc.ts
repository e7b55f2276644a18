import { ipcMain, type BrowserWindow, type IpcMainEvent } from 'electron'
import * as v from 'valibot'
import {
  byFeed,
  COMMAND_CHANNEL,
  HELLO_CHANNEL,
  PATCH_CHANNEL,
  type Feeds,
  type Patches,
  type Profile,
} from '../../shared/contract/bridge'
import type { Command } from '../../shared/contract/commands'
import { diff, diffOfStored } from '../../shared/contract/patch'
import { isOurPage } from '../shell/app-protocol'

interface Listener {
  /** Given by the listener, so that the window need not wait for all that the schema imports. */
  schema: v.GenericSchema<unknown, Command>
  /** A page has just loaded. */
  hello(): void
  command(command: Command): void
}

const isFromOurPage = ({ senderFrame }: IpcMainEvent): boolean =>
  senderFrame?.parent === null && isOurPage(senderFrame.url)

/**
 * The one gate for messages from the page: whatever has the wrong sender or shape is dropped here. Returns the function that
 * names the listener. Until then, commands wait in their order.
 */
export function listenToPage(): (listener: Listener) => void {
  const early: unknown[] = []
  let listener: Listener | undefined
  function receive(message: unknown): void {
    if (!listener) return void early.push(message)
    const parsed = v.safeParse(listener.schema, message, { abortEarly: true })
    if (parsed.success) listener.command(parsed.output)
  }
  ipcMain.on(HELLO_CHANNEL, (event) => {
    if (isFromOurPage(event)) listener?.hello()
  })
  ipcMain.on(COMMAND_CHANNEL, (event, message: unknown) => {
    if (isFromOurPage(event)) receive(message)
  })
  return (ready) => {
    listener = ready
    ready.hello()
    early.splice(0).forEach(receive)
  }
}

/** These hold only what comes from the stored files, and grow with years of play. */
const STORED_FEEDS: (keyof Feeds)[] = ['records', 'progress', 'collection', 'household']

/** Keeps the page up with the feeds, by sending only what has changed. */
export class PageLink {
  private sent?: Feeds
  private holds = 0
  private readonly waiting: Patches[] = []

  constructor(private readonly window: BrowserWindow) {}

  /** For a page that knows nothing yet. */
  startOver(): void {
    this.sent = undefined
  }

  publish(feeds: Feeds): void {
    const { sent } = this
    this.sent = feeds
    const patches = byFeed((name) => (STORED_FEEDS.includes(name) ? diffOfStored : diff)(sent?.[name], feeds[name]))
    // A view goes even if it is like the last one, because each carries its own events.
    this.waiting.push({ ...patches, view: patches.view ?? { fields: {} } })
    this.flush()
  }

  publishProfile(profile: Profile): void {
    const patch = this.sent && diff(this.sent.profile, profile)
    if (!patch) return
    this.sent = { ...this.sent!, profile }
    this.waiting.push({ profile: patch })
    this.flush()
  }

  /** What is published from now on waits until `moment`. */
  async holdUntil(moment: Promise<unknown>): Promise<void> {
    this.holds++
    await moment
    this.holds--
    this.flush()
  }

  private flush(): void {
    if (this.holds > 0) return
    const { window } = this
    for (const patches of this.waiting.splice(0)) {
      if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(PATCH_CHANNEL, patches)
    }
  }
}
