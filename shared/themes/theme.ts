import type { Scenery } from '../rules/stage-format/stage'

/** `#rrggbb` */
export type Colour = `#${string}`

/** What lies along a snake's back. It tells one player's snake from another's without colour. */
export type Pattern = 'spots' | 'dashes' | 'bands' | 'diamonds' | 'stars' | 'chevrons' | 'hearts'

export type FoodShape = 'apple' | 'cherries' | 'strawberry' | 'orange' | 'melon' | 'doughnut' | 'ball' | 'cross'

export type Hat =
  'party' | 'propeller' | 'chef' | 'hardHat' | 'explorer' | 'wizard' | 'viking' | 'topHat' | 'mortarboard'

export interface Skin {
  head: Colour
  body: Colour
  /** The colours that a smooth body shades through from there to its tail. Left out, it darkens a little. */
  shades?: Colour[]
  /** Defaults to the seat's pattern. */
  pattern?: Pattern
  /** The pattern along the back. On blocks, also the eyes. */
  marking: Colour
  outline: Colour
  hat?: Hat
}

export interface Theme {
  scheme: 'light' | 'dark'
  /** Each becomes the CSS variable of its name. The board and the cards lie on the `backdrop`, and a panel is a `page`. */
  ui: Record<
    | 'backdrop'
    | 'onBackdrop'
    | 'frame'
    | 'page'
    | 'surface'
    | 'text'
    | 'muted'
    | 'line'
    | 'accent'
    | 'onAccent'
    | 'gold',
    Colour
  >
  /** A smooth snake glides; the others are blocks that move cell by cell. */
  pieces: 'smooth' | 'flat' | 'bevelled' | 'dotted'
  foodShape: FoodShape
  /** The theme has shadows, hedges and flowers, and uses the looks chosen in the wardrobe. */
  isGarden?: true
  /** The scenery of the stage on show. */
  scenery?: Scenery
  /** The two colours of the chequerboard. */
  ground: [Colour, Colour]
  wall: Colour
  food: Colour
  leaf: Colour
  /** Marks what was hit. */
  danger: Colour
  /** One for each player. */
  skins: Skin[]
}

export const MEDAL_COLOURS = { bronze: '#e0985a', silver: '#cfd6de', gold: '#ffcf3f' }
