import { ipcMain, type BrowserWindow, type IpcMainEvent } from 'electron'
import * as v from 'valibot'
import { COMMAND_CHANNEL, HELLO_CHANNEL, type Feeds } from '../../shared/contract/bridge'
import { CommandSchema, type Command } from '../../shared/contract/commands'
import { isOurPage } from '../shell/app-protocol'

const isFromOurPage = ({ senderFrame }: IpcMainEvent): boolean =>
  senderFrame?.parent === null && isOurPage(senderFrame.url)

/** The one gate for messages from the page: whatever has the wrong sender or shape is dropped here. */
export function listenToPage(handlers: { hello(): void; command(command: Command): void }): void {
  ipcMain.on(HELLO_CHANNEL, (event) => {
    if (isFromOurPage(event)) handlers.hello()
  })
  ipcMain.on(COMMAND_CHANNEL, (event, message: unknown) => {
    const parsed = v.safeParse(CommandSchema, message, { abortEarly: true })
    if (isFromOurPage(event) && parsed.success) handlers.command(parsed.output)
  })
}

export function sendToPage<Name extends keyof Feeds>(window: BrowserWindow, feed: Name, value: Feeds[Name]): void {
  if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(feed, value)
}
