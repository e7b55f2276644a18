import type { MenuItemConstructorOptions } from 'electron'
import type { Command } from '../../shared/contract/commands'
import { ACTION_COMMANDS, type ButtonAction } from '../../shared/controls/actions'
import { SHORTCUTS, type Shortcut } from '../../shared/controls/shortcuts'
import type { Messages } from '../../shared/messages/en'

const SEPARATOR = { type: 'separator' } as const
const EDIT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const

export function menuTemplate(
  t: Messages,
  isMac: boolean,
  execute: (command: Command) => void,
  showAbout: () => void,
): MenuItemConstructorOptions[] {
  const item = (label: string, command: Command): MenuItemConstructorOptions => ({
    label,
    click: () => execute(command),
  })
  const shortcut = (name: Shortcut) => ({
    ...item(t.shortcuts[name], SHORTCUTS[name].command),
    ...('yieldsToText' in SHORTCUTS[name]
      ? { accelerator: isMac ? undefined : SHORTCUTS[name].keys, registerAccelerator: false }
      : { accelerator: SHORTCUTS[name].keys }),
  })
  const action = (name: ButtonAction) => item(t.actions[name], ACTION_COMMANDS[name])
  const about = { label: t.menu.about, click: showAbout }
  const role = (role: (typeof EDIT_ROLES)[number] | 'hide' | 'quit' | 'minimize' | 'close') => ({
    label: t.menu[role],
    role,
  })
  // On macOS, Cmd+C, Cmd+V, Cmd+M and Cmd+W work only where a menu has these roles.
  const editMenu = { label: t.menu.edit, role: 'editMenu' as const, submenu: EDIT_ROLES.map(role) }
  const windowMenu = { label: t.menu.window, role: 'windowMenu' as const, submenu: [role('minimize'), role('close')] }

  return [
    ...(isMac ? [{ label: t.appName, submenu: [about, SEPARATOR, role('hide'), role('quit')] }] : []),
    {
      label: t.menu.game,
      submenu: [
        action('home'),
        shortcut('newGame'),
        shortcut('continue'),
        shortcut('shelf'),
        SEPARATOR,
        ...(['pause', 'faster', 'slower', 'rewind', 'hint'] as const).map(action),
        { label: t.actions.autopilot, submenu: (['autopilot', 'fastForward', 'route'] as const).map(action) },
        ...(isMac ? [] : [SEPARATOR, role('quit')]),
      ],
    },
    ...(isMac ? [editMenu] : []),
    {
      label: t.menu.play,
      submenu: (
        [
          'journey',
          'expedition',
          'puzzles',
          'setup',
          'together',
          'workshop',
          'lab',
          'daily',
          'calendar',
          'race',
        ] as const
      ).map(shortcut),
    },
    {
      label: t.menu.records,
      submenu: [
        shortcut('trophies'),
        shortcut('records'),
        SEPARATOR,
        shortcut('watch'),
        shortcut('openReplay'),
        shortcut('saveReplay'),
        SEPARATOR,
        shortcut('copyCode'),
        shortcut('pasteCode'),
      ],
    },
    {
      label: t.menu.options,
      submenu: [
        ...(['players', 'nextPlayer', 'saveBackup'] as const).map(shortcut),
        SEPARATOR,
        ...(['wardrobe', 'settings', 'keys', 'access'] as const).map(shortcut),
        action('mute'),
      ],
    },
    ...(isMac ? [windowMenu] : []),
    { label: t.menu.help, submenu: [shortcut('help'), ...(isMac ? [] : [about])] },
  ]
}
