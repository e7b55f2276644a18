import type { Theme } from './theme'

/** The first original: black squares with a 1 px gap, on white. */
export const swing: Theme = {
  scheme: 'light',
  ui: {
    backdrop: '#eeeeee',
    onBackdrop: '#111111',
    frame: '#8a8a8a',
    page: '#eeeeee',
    surface: '#ffffff',
    text: '#111111',
    muted: '#555555',
    line: '#b8c2cc',
    accent: '#2f5486',
    onAccent: '#ffffff',
    gold: '#845600',
  },
  pieces: 'flat',
  foodShape: 'ball',
  ground: ['#ffffff', '#ffffff'],
  wall: '#8a8a8a',
  food: '#000000',
  leaf: '#8a8a8a',
  danger: '#ff4a3d',
  skins: [
    { head: '#000000', body: '#000000', marking: '#ffffff', outline: '#000000' },
    { head: '#1f49b6', body: '#1f49b6', marking: '#ffffff', outline: '#000000' },
    { head: '#b34700', body: '#b34700', marking: '#ffffff', outline: '#000000' },
    { head: '#7d2699', body: '#7d2699', marking: '#ffffff', outline: '#000000' },
  ],
}
