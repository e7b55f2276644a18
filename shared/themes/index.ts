import { buttons } from './buttons'
import { contrast } from './contrast'
import { day } from './day'
import { lcd } from './lcd'
import { night } from './night'
import { swing } from './swing'
import type { Theme } from './theme'

/** In the order that Settings shows them. */
const THEMES = { day, night, swing, buttons, lcd, contrast }

export type ThemeChoice = keyof typeof THEMES | 'system'
export const THEME_CHOICES: ThemeChoice[] = ['system', ...(Object.keys(THEMES) as ThemeChoice[])]

export function themeFor(choice: ThemeChoice, systemIsDark: boolean): Theme {
  if (choice === 'system') return systemIsDark ? THEMES.night : THEMES.day
  return THEMES[choice]
}
