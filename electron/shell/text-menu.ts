import { Menu, type BrowserWindow } from 'electron'
import type { PlayerProfile } from '../storage/profile'

/** Gives text fields the right-click menu that Electron leaves out. */
export function offerTextMenu({ webContents }: BrowserWindow, profile: PlayerProfile): void {
  webContents.on('context-menu', (_, { isEditable, editFlags, x, y }) => {
    if (!isEditable) return
    const { canUndo, canRedo, canCut, canCopy, canPaste, canSelectAll } = editFlags
    const roles = { undo: canUndo, redo: canRedo, cut: canCut, copy: canCopy, paste: canPaste, selectAll: canSelectAll }
    const items = (Object.keys(roles) as (keyof typeof roles)[]).map((role) => ({
      role,
      label: profile.messages.menu[role],
      enabled: roles[role],
    }))
    // At the field, not at the pointer, since the Menu key opens it too.
    Menu.buildFromTemplate(items).popup({ x, y })
  })
}
