import { namesByRank } from '../rules/ranked'
import * as THEMES from './all'
import type { Theme } from './theme'

export type ThemeChoice = keyof typeof THEMES | 'system'
export const THEME_CHOICES: ThemeChoice[] = ['system', ...namesByRank(THEMES)]

export function themeFor(choice: ThemeChoice, systemIsDark: boolean): Theme {
  if (choice === 'system') return systemIsDark ? THEMES.night : THEMES.day
  return THEMES[choice]
}
