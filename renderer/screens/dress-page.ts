import { MEDAL_COLOURS } from '../../shared/themes/theme'
import type { State, Store } from '../state/store'

/** Keeps the style sheets up with the theme, and fonts and screen readers with the language. */
export function dressPage(store: Store): void {
  const root = document.documentElement
  function dress({ theme, language, settings }: State): void {
    root.lang = language
    root.classList.toggle('large-text', settings.largeText)
    root.style.colorScheme = theme.scheme
    root.dataset.pieces = theme.pieces
    root.dataset.scenery = theme.scenery
    const players = Object.fromEntries(theme.skins.map(({ body }, player) => [`player${player}`, body]))
    const medals = Object.fromEntries(Object.entries(MEDAL_COLOURS).map(([medal, colour]) => [`${medal}Medal`, colour]))
    const colours = { ...theme.ui, ...players, ...medals, wall: theme.wall, food: theme.food, ground: theme.ground[0] }
    for (const [name, colour] of Object.entries(colours)) root.style.setProperty(`--${name}`, colour)
  }
  dress(store.getState())
  store.subscribe(
    (state, before) =>
      (state.theme !== before.theme || state.language !== before.language || state.settings !== before.settings) &&
      dress(state),
  )
}
