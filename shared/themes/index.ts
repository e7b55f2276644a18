import { buttons } from './buttons'
import { contrast } from './contrast'
import { lcd } from './lcd'
import { orchardDay, orchardNight } from './orchard'
import { swing } from './swing'
import type { Theme } from './theme'

const THEMES = { day: orchardDay, night: orchardNight, swing, buttons, lcd, contrast }

export type ThemeChoice = keyof typeof THEMES | 'system'
export const THEME_CHOICES = ['system', ...Object.keys(THEMES)] as ThemeChoice[]

export function themeFor(choice: ThemeChoice, systemIsDark: boolean): Theme {
  if (choice === 'system') return systemIsDark ? THEMES.night : THEMES.day
  return THEMES[choice]
}
