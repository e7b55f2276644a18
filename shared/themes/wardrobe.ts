import type { FoodShape, Skin, Theme } from './theme'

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

/** The theme with the food and the snakes as they have been chosen. A seat with no look keeps its own. */
export function dressed(theme: Theme, snakes: (SnakeLook | undefined)[], food: FoodLook): Theme {
  return theme.isGarden
    ? {
        ...theme,
        foodShape: food,
        skins: theme.skins.map((skin, seat) => (snakes[seat] ? (SKINS[snakes[seat]] ?? theme.skins[0]) : skin)),
      }
    : theme
}

/** The Journey's stars that open a look. The others are open from the start. */
export const STARS_FOR_LOOK: Partial<Record<SnakeLook | FoodLook, number>> = {
  candy: 5,
  orange: 16,
  midnight: 32,
  melon: 50,
  frost: 72,
  doughnut: 96,
  rainbow: 120,
}

export const openSnakeLooks = (stars: number): SnakeLook[] =>
  SNAKE_LOOKS.filter((look) => (STARS_FOR_LOOK[look] ?? 0) <= stars)
