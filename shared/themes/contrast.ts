import type { Theme } from './theme'

export const contrast: Theme = {
  scheme: 'dark',
  ui: {
    backdrop: '#000000',
    onBackdrop: '#ffffff',
    frame: '#ffffff',
    page: '#000000',
    surface: '#000000',
    text: '#ffffff',
    muted: '#ffffff',
    line: '#ffffff',
    accent: '#ffee00',
    onAccent: '#000000',
    gold: '#ffee00',
  },
  pieces: 'smooth',
  foodShape: 'ball',
  ground: ['#000000', '#121212'],
  wall: '#b8b8b8',
  food: '#ffffff',
  leaf: '#ffffff',
  danger: '#ff5050',
  skins: [
    { head: '#fff9a8', body: '#ffee00', marking: '#000000', outline: '#000000' },
    { head: '#b8f8ff', body: '#00e0ff', marking: '#000000', outline: '#000000' },
    { head: '#ffcfa0', body: '#ff8a1f', marking: '#ffffff', outline: '#000000' },
    { head: '#ffc6f8', body: '#ff6bef', marking: '#000000', outline: '#000000' },
  ],
}
