import type { Theme } from './theme'

/** The second original, whose board was a grid of buttons. */
export const buttons: Theme = {
  scheme: 'light',
  ui: {
    backdrop: '#c9c9c9',
    onBackdrop: '#1a1a1a',
    frame: '#141414',
    page: '#dedede',
    surface: '#f4f4f4',
    text: '#1a1a1a',
    muted: '#4d4d4d',
    line: '#a8a8a8',
    accent: '#404040',
    onAccent: '#ffffff',
    gold: '#754c00',
  },
  pieces: 'bevelled',
  foodShape: 'ball',
  ground: ['#808080', '#7b7b7b'],
  wall: '#141414',
  food: '#00ff00',
  leaf: '#0a6b0a',
  danger: '#ffd21f',
  skins: [
    { head: '#404040', body: '#c0c0c0', marking: '#ffffff', outline: '#1a1a1a' },
    { head: '#1c3578', body: '#a9c1ff', marking: '#ffffff', outline: '#1a1a1a' },
    { head: '#6b3300', body: '#ffc07a', marking: '#ffffff', outline: '#1a1a1a' },
    { head: '#561a6b', body: '#e6b0f5', marking: '#ffffff', outline: '#1a1a1a' },
  ],
}
