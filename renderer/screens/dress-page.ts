import type { State } from '../state/store'

/** Hands the theme to the style sheets, and the language to fonts and screen readers. */
export function dressPage({ theme, language }: State): void {
  document.documentElement.lang = language
  const { style } = document.documentElement
  style.colorScheme = theme.scheme
  const colours = {
    ...theme.ui,
    wall: theme.wall,
    ...Object.fromEntries(theme.skins.map(({ body }, player) => [`player${player}`, body])),
  }
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour)
}
