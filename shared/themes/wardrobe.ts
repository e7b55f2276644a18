import type { FoodShape, Hat, Skin, Theme } from './theme'

/** The first is the theme's own. */
const SKINS = {
  meadow: undefined,
  ocean: {
    head: '#3f9df2',
    body: '#3f9df2',
    shades: ['#5566e8'],
    pattern: 'chevrons',
    marking: '#d5f1ff',
    outline: '#1a2f75',
  },
  coral: {
    head: '#f7664f',
    body: '#f7664f',
    shades: ['#d93a62'],
    pattern: 'bands',
    marking: '#fff2dc',
    outline: '#6e1526',
  },
  bee: {
    head: '#ffcd2e',
    body: '#ffcd2e',
    shades: ['#f59b18'],
    pattern: 'bands',
    marking: '#3a2a12',
    outline: '#3a2a12',
  },
  candy: {
    head: '#ffa3cb',
    body: '#ffa3cb',
    shades: ['#d990f5'],
    pattern: 'hearts',
    marking: '#ffffff',
    outline: '#8a2a5f',
  },
  midnight: {
    head: '#8672f0',
    body: '#8672f0',
    shades: ['#6d5fe0'],
    pattern: 'stars',
    marking: '#ffe98a',
    outline: '#1d1650',
  },
  frost: {
    head: '#f2fbff',
    body: '#f2fbff',
    shades: ['#8fd3f0'],
    pattern: 'diamonds',
    marking: '#4aa3d8',
    outline: '#27597a',
  },
  rainbow: {
    head: '#ff6161',
    body: '#ff6161',
    shades: ['#ffa531', '#f7df3a', '#4fcf68', '#3fa9f5', '#a972f5'],
    pattern: 'spots',
    marking: '#ffffff',
    outline: '#3b2352',
  },
  ember: {
    head: '#ffb02e',
    body: '#ff7a2e',
    shades: ['#ff5a3c'],
    pattern: 'chevrons',
    marking: '#ffe98a',
    outline: '#3d1219',
  },
  royal: {
    head: '#ffe070',
    body: '#ffd23c',
    shades: ['#e09b1a'],
    pattern: 'diamonds',
    marking: '#c9294f',
    outline: '#573a08',
  },
} satisfies Record<string, Skin | undefined>

export type SnakeLook = keyof typeof SKINS
export const SNAKE_LOOKS = Object.keys(SKINS) as SnakeLook[]

export const FOOD_LOOKS = [
  'apple',
  'cherries',
  'strawberry',
  'orange',
  'melon',
  'doughnut',
] as const satisfies FoodShape[]
export type FoodLook = (typeof FOOD_LOOKS)[number]

export const HAT_LOOKS = [
  'none',
  'party',
  'propeller',
  'chef',
  'hardHat',
  'explorer',
  'wizard',
  'viking',
  'topHat',
  'mortarboard',
] as const satisfies (Hat | 'none')[]
export type HatLook = (typeof HAT_LOOKS)[number]

export type Look = SnakeLook | HatLook | FoodLook

/** What one snake wears. */
export interface Outfit {
  look?: SnakeLook
  hat?: HatLook
}

export const outfitOf = ({ snakeLook, hatLook }: { snakeLook: SnakeLook; hatLook: HatLook }): Outfit => ({
  look: snakeLook,
  hat: hatLook,
})

/** The theme with the food and the snakes as they have been chosen. A seat with no look keeps its own. */
export function dressed(theme: Theme, outfits: Outfit[], food: FoodLook): Theme {
  if (!theme.isGarden) return theme
  const skins = theme.skins.map((own, seat) => {
    const { look, hat = 'none' } = outfits.at(seat) ?? {}
    const skin: Skin = look ? (SKINS[look] ?? theme.skins[0]) : own
    return hat === 'none' ? skin : { ...skin, hat }
  })
  return { ...theme, foodShape: food, skins }
}

/** The Journey's stars that open a look. */
export const STARS_FOR_LOOK: Partial<Record<Look, number>> = {
  candy: 5,
  orange: 16,
  midnight: 32,
  melon: 50,
  frost: 72,
  doughnut: 96,
  rainbow: 120,
}
