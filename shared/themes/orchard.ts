import type { Theme } from './theme'

export const orchardDay: Theme = {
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

export const orchardNight: Theme = {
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
