import type { RivalName } from '../rules/stage-format/named-rivals'
import { rivalsOf, type Scenery, type Stage } from '../rules/stage-format/stage'
import { day } from './day'
import { night } from './night'
import type { Colour, Skin, Theme } from './theme'

type Colours = [ground: Colour, chequer: Colour, wall: Colour, backdrop: Colour, frame: Colour]

const COLOURS: Record<Scenery, Record<Theme['scheme'], Colours>> = {
  orchard: {
    light: ['#ebf2ac', '#dde792', '#5c9a35', '#4a6a22', '#96622f'],
    dark: ['#2c4528', '#344f2e', '#66a04c', '#121a14', '#7a5634'],
  },
  shore: {
    light: ['#fdf1cb', '#f6e3ad', '#7f8a9c', '#0f6385', '#2aa3b8'],
    dark: ['#3d4060', '#45496b', '#8f9ab0', '#0a1a2e', '#2a7590'],
  },
  farm: {
    light: ['#f8e5b4', '#efd69a', '#c24e34', '#7a4424', '#b8432c'],
    dark: ['#4a3628', '#55402e', '#c45c42', '#1a1218', '#8f3f2e'],
  },
  glacier: {
    light: ['#fcfcff', '#ebecfa', '#6d8fcf', '#33518f', '#6fa3e0'],
    dark: ['#30406e', '#37497b', '#7a98d8', '#0d1226', '#4a68ac'],
  },
  cavern: {
    light: ['#e1d2f8', '#d7c5f2', '#6c5496', '#2f2444', '#5f4c7c'],
    dark: ['#392b58', '#433466', '#937cbc', '#110d1a', '#4a3c62'],
  },
  sky: {
    light: ['#fff3f6', '#fce1ec', '#8890dc', '#54409c', '#f7c548'],
    dark: ['#373178', '#403986', '#9488e8', '#0e0c2a', '#c49c3c'],
  },
  marsh: {
    light: ['#19364a', '#1f4054', '#6a9c58', '#1a2c58', '#6a5a3c'],
    dark: ['#132c3c', '#193546', '#5c8c50', '#081024', '#54482f'],
  },
}

/** Where a garden theme's board stands: in a stage's scenery, or else in the garden itself. */
export type Place = Scenery | 'garden'

/** Undefined for the plain themes. */
export const placeOf = ({ isGarden, scenery }: Theme): Place | undefined => isGarden && (scenery ?? 'garden')

/** How the board and the landscape are lit. In the marsh it is night even in Day, whose cards stay light. */
export const lightingOf = ({ scheme, scenery }: Theme): Theme['scheme'] => (scenery === 'marsh' ? 'dark' : scheme)

/** Night's colours in place of Day's, for the pieces on a dark board. The wardrobe's looks suit both. */
const piecesByNight = ({ skins }: Theme): Pick<Theme, 'food' | 'leaf' | 'danger' | 'skins'> => ({
  food: night.food,
  leaf: night.leaf,
  danger: night.danger,
  skins: skins.map((skin) => night.skins[day.skins.indexOf(skin)] ?? skin),
})

export const RIVAL_SKINS: Record<RivalName, Skin> = {
  dozy: { head: '#8fa6e8', body: '#8fa6e8', pattern: 'stars', marking: '#fff6c9', outline: '#2b3670' },
  barnacle: { head: '#ff8a5c', body: '#f2703f', pattern: 'bands', marking: '#fff2dc', outline: '#6e2410' },
  toady: { head: '#a45be0', body: '#9448d6', pattern: 'spots', marking: '#f3ff8a', outline: '#3a1460' },
  flip: {
    head: '#ff7fa8',
    body: '#ff7fa8',
    shades: ['#ffc94a'],
    pattern: 'diamonds',
    marking: '#ffffff',
    outline: '#7a1f43',
  },
  murmur: { head: '#d9d2f5', body: '#c9bff2', pattern: 'chevrons', marking: '#5b46b5', outline: '#2e2266' },
  lodestar: { head: '#ffc62e', body: '#f5ad14', pattern: 'stars', marking: '#ffffff', outline: '#5c3a00' },
}

/** Gives a garden theme a stage's scenery and its rivals' skins. Other themes are returned unchanged. */
export function staged(theme: Theme, stage: Pick<Stage, 'scenery' | 'rows'>): Theme {
  if (!theme.isGarden) return theme
  const [ground, chequer, wall, backdrop, frame] = COLOURS[stage.scenery][theme.scheme]
  const rivals = rivalsOf(stage).map((name) => RIVAL_SKINS[name])
  const placed = { ...theme, scenery: stage.scenery }
  const lit = lightingOf(placed) === theme.scheme ? placed : { ...placed, ...piecesByNight(theme) }
  return {
    ...lit,
    ground: [ground, chequer],
    wall,
    ui: { ...theme.ui, backdrop, frame },
    skins: lit.skins.map((skin, seat) => rivals[seat - 1] ?? skin),
  }
}
