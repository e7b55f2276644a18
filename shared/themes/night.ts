import type { Theme } from './theme'

export const night: Theme = {
  scheme: 'dark',
  ui: {
    backdrop: '#0b1417',
    onBackdrop: '#dcebe2',
    frame: '#3a3048',
    page: '#142124',
    surface: '#1f3136',
    text: '#e9f2ea',
    muted: '#9fb3ab',
    line: '#3a5258',
    accent: '#4fd6a0',
    onAccent: '#08201a',
    gold: '#ffd166',
  },
  pieces: 'smooth',
  foodShape: 'apple',
  isGarden: true,
  ground: ['#1d383a', '#224142'],
  wall: '#4a8c72',
  food: '#ff6655',
  leaf: '#7fd35a',
  danger: '#ffc94a',
  skins: [
    { head: '#62e6b0', body: '#4fd9a2', shades: ['#27a3a8'], marking: '#12684b', outline: '#0a1617' },
    { head: '#9db4ff', body: '#7391f5', marking: '#263a8f', outline: '#0a1617' },
    { head: '#ffc069', body: '#f29d31', marking: '#7d4300', outline: '#0a1617' },
    { head: '#e7a6f7', body: '#c878de', marking: '#5f2170', outline: '#0a1617' },
  ],
}
