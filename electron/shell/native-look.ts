import { nativeTheme } from 'electron'
import type { Profile } from '../../shared/contract/bridge'
import type { Command } from '../../shared/contract/commands'
import { themeFor } from '../../shared/themes'
import type { PlayerProfile } from '../storage/profile'
import { installMenu } from './menu'

/** Keeps the menu and the dialogs in the player's language, and light or dark like the theme. */
export function followProfileNatively(profile: PlayerProfile, execute: (command: Command) => void): void {
  function follow({ language, settings: { theme } }: Profile, before?: Profile): void {
    if (language !== before?.language) installMenu(profile.messages, execute)
    if (theme !== (before?.settings.theme ?? 'system'))
      nativeTheme.themeSource = theme === 'system' ? theme : themeFor(theme, false).scheme
  }
  follow(profile.store.getState())
  profile.store.subscribe(follow)
}

export const pageColour = (profile: PlayerProfile): string =>
  themeFor(profile.settings.theme, nativeTheme.shouldUseDarkColors).ui.backdrop
