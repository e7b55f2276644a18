import type { Theme } from './theme'

export const night: Theme = {
  scheme: 'dark',
  ui: {
    page: '#101a1c',
    surface: '#1b292c',
    text: '#e9f2ea',
    muted: '#9fb3ab',
    line: '#31454a',
    accent: '#4fd6a0',
    onAccent: '#08201a',
    gold: '#ffd166',
  },
  pieces: 'smooth',
  foodShape: 'apple',
  ground: ['#182a2b', '#1d3132'],
  wall: '#62858a',
  food: '#ff6655',
  leaf: '#7fd35a',
  danger: '#ffc94a',
  skins: [
    { head: '#62e6b0', body: '#36bf8b', marking: '#12684b', outline: '#0a1617' },
    { head: '#9db4ff', body: '#7391f5', marking: '#263a8f', outline: '#0a1617' },
    { head: '#ffc069', body: '#f29d31', marking: '#7d4300', outline: '#0a1617' },
    { head: '#e7a6f7', body: '#c878de', marking: '#5f2170', outline: '#0a1617' },
  ],
}
