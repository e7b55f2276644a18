import type { Theme } from './theme'

export const day: Theme = {
  scheme: 'light',
  ui: {
    page: '#f7f4e9',
    surface: '#fffef9',
    text: '#1f3329',
    muted: '#55665a',
    line: '#d9d6c2',
    accent: '#14774f',
    onAccent: '#ffffff',
    gold: '#8f5e00',
  },
  pieces: 'smooth',
  foodShape: 'apple',
  ground: ['#e3efcb', '#d9e9bd'],
  wall: '#46604a',
  food: '#e5412f',
  leaf: '#4c9a2a',
  danger: '#ffb020',
  skins: [
    { head: '#0f7f58', body: '#1c9c6d', marking: '#a9edc0', outline: '#0a5a3f' },
    { head: '#3d55c4', body: '#5673e6', marking: '#d3dcff', outline: '#293a8c' },
    { head: '#b85a00', body: '#d8740e', marking: '#ffe3b3', outline: '#7d3d00' },
    { head: '#8f35a8', body: '#ad55c6', marking: '#f5d6ff', outline: '#5f2170' },
  ],
}
