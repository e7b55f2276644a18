import type { RivalName } from '../rules/stage-format/named-rivals'
import { rivalsOf, type Scenery, type Stage } from '../rules/stage-format/stage'
import type { Colour, Skin, Theme } from './theme'

type Colours = [ground: Colour, chequer: Colour, wall: Colour, backdrop: Colour, frame: Colour]

const COLOURS: Record<Scenery, Record<Theme['scheme'], Colours>> = {
  orchard: {
    light: ['#e6efa6', '#dde895', '#5c8a35', '#3f6420', '#6b4423'],
    dark: ['#27331c', '#2c3a20', '#5f8a45', '#11180b', '#7a5634'],
  },
  shore: {
    light: ['#fbeec4', '#f5e3ae', '#b9774a', '#0f6385', '#7fd6e0'],
    dark: ['#33343f', '#393a46', '#a07a5f', '#08202e', '#2f7f96'],
  },
  farm: {
    light: ['#f3dfa2', '#edd58d', '#b5472f', '#6e3220', '#f1e4c8'],
    dark: ['#382b20', '#3f3125', '#b85a42', '#1c100b', '#8a7455'],
  },
  glacier: {
    light: ['#fbfbff', '#edeffa', '#6d8fcf', '#33518f', '#c5e4fa'],
    dark: ['#252c45', '#2a324e', '#7a8fc4', '#0d1226', '#5a74b0'],
  },
  cavern: {
    light: ['#dcd3cd', '#d3c9c2', '#6a5a78', '#3b2f4a', '#211a2c'],
    dark: ['#29232f', '#2f2836', '#7a6a8c', '#110d16', '#54466a'],
  },
  sky: {
    light: ['#ffe9ef', '#fcdde8', '#8f78dc', '#54409c', '#ffd76a'],
    dark: ['#1d1b4a', '#222055', '#7f74d6', '#0b0a24', '#c9a545'],
  },
}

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
  return {
    ...theme,
    scenery: stage.scenery,
    ground: [ground, chequer],
    wall,
    ui: { ...theme.ui, backdrop, frame },
    skins: theme.skins.map((skin, seat) => rivals[seat - 1] ?? skin),
  }
}
