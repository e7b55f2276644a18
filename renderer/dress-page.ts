import type { State } from './store'

/** Hands the theme to the style sheets. */
export function dressPage({ theme }: State): void {
  const { style } = document.documentElement
  style.colorScheme = theme.scheme
  const colours = { ...theme.ui, wall: theme.wall, food: theme.food }
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour)
}
