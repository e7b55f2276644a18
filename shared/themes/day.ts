import type { Theme } from './theme'

export const day: Theme = {
  scheme: 'light',
  ui: {
    backdrop: '#1b6346',
    onBackdrop: '#f3f9e8',
    frame: '#b5573a',
    page: '#f8f1de',
    surface: '#fffdf6',
    text: '#1f3329',
    muted: '#55665a',
    line: '#ddd2b2',
    accent: '#14774f',
    onAccent: '#ffffff',
    gold: '#8f5e00',
  },
  pieces: 'smooth',
  foodShape: 'apple',
  isGarden: true,
  ground: ['#d6ec9f', '#cbe48f'],
  wall: '#4a9444',
  food: '#e5412f',
  leaf: '#4c9a2a',
  danger: '#ffb020',
  skins: [
    { head: '#14a079', body: '#14a079', shades: ['#0b7a78'], marking: '#c4f7d0', outline: '#08483c' },
    { head: '#3d55c4', body: '#5673e6', marking: '#d3dcff', outline: '#293a8c' },
    { head: '#b85a00', body: '#d8740e', marking: '#ffe3b3', outline: '#7d3d00' },
    { head: '#8f35a8', body: '#ad55c6', marking: '#f5d6ff', outline: '#5f2170' },
  ],
}
