import type { Scenery } from '../rules/stage-format/stage'
import type { Colour, Theme } from './theme'

/** `cap` lies on the earth, as grass or snow does. `deep` is the water, lava or mist that a fall ends in. */
type Colours = [zenith: Colour, horizon: Colour, hills: Colour, earth: Colour, cap: Colour, deep: Colour]

const MARSH: Colours = ['#101f3c', '#24505a', '#0e2436', '#7a6644', '#7fb060', '#2c7a6c']

/** Each scenery as it is seen from the side, under gravity. */
export const SIDE_VIEWS: Record<Scenery, Record<Theme['scheme'], Colours>> = {
  orchard: {
    light: ['#9fdcf7', '#f4fadc', '#8cc878', '#b07a45', '#86cf45', '#3fa9e0'],
    dark: ['#141f42', '#2f4f5a', '#12282e', '#8a6240', '#66a84c', '#27679c'],
  },
  shore: {
    light: ['#8fdcfa', '#fff6e0', '#8fdcf0', '#b98a62', '#ffe49a', '#1fb0c8'],
    dark: ['#141c48', '#4a4674', '#1a2250', '#8a6e60', '#dcc890', '#21759c'],
  },
  farm: {
    light: ['#ffcf9e', '#fff6d8', '#dcae62', '#a3603a', '#f2c744', '#49a8c8'],
    dark: ['#231838', '#5e3e3c', '#281a22', '#94603f', '#d0a844', '#2c6488'],
  },
  glacier: {
    light: ['#b4cffa', '#f2f2ff', '#92a8e0', '#6d9bdc', '#ffffff', '#2f66b8'],
    dark: ['#0f1840', '#2f5478', '#16224c', '#5f84c8', '#e0eaff', '#264c9c'],
  },
  cavern: {
    light: ['#bfa8e6', '#f2dcf0', '#8a6cc0', '#6c5496', '#6fe0cc', '#ff7a3c'],
    dark: ['#1c1430', '#4a2c54', '#140c26', '#7c66a8', '#58c8b8', '#e8602c'],
  },
  sky: {
    light: ['#bcc4ff', '#ffe6ee', '#ffffff', '#9a86d4', '#fff4c8', '#6a54c0'],
    dark: ['#15123e', '#4a3a88', '#7a68c0', '#8676d0', '#f0dca0', '#120e34'],
  },
  marsh: { light: MARSH, dark: MARSH },
}
