import type { Theme } from './theme'

/** A phone's liquid crystal screen, with rivals in barely tinted inks. */
export const lcd: Theme = {
  scheme: 'light',
  ui: {
    backdrop: '#2b3526',
    onBackdrop: '#d3e2bc',
    frame: '#141a10',
    page: '#b4c79a',
    surface: '#c7d8ae',
    text: '#1b2614',
    muted: '#37472b',
    line: '#7f9468',
    accent: '#26331d',
    onAccent: '#d3e2bc',
    gold: '#4a3a00',
  },
  pieces: 'dotted',
  foodShape: 'cross',
  ground: ['#abc28a', '#a7be86'],
  wall: '#5f7449',
  food: '#1f2a17',
  leaf: '#5f7449',
  danger: '#e9f5d2',
  skins: [
    { head: '#1f2a17', body: '#2c3a21', marking: '#c7d8ae', outline: '#1f2a17' },
    { head: '#14304f', body: '#1f4268', marking: '#c7d8ae', outline: '#1f2a17' },
    { head: '#5c2c08', body: '#733a0f', marking: '#c7d8ae', outline: '#1f2a17' },
    { head: '#45194f', body: '#5a2666', marking: '#c7d8ae', outline: '#1f2a17' },
  ],
}
