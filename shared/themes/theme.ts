/** `#rrggbb` */
type Colour = `#${string}`

export interface Skin {
  head: Colour
  body: Colour
  /** The pattern along the back. On blocks, also the eyes. */
  marking: Colour
  outline: Colour
}

/** Everything that gives the page and the board their look. */
export interface Theme {
  scheme: 'light' | 'dark'
  /** Each becomes the CSS variable of its name. */
  ui: Record<'page' | 'surface' | 'text' | 'muted' | 'line' | 'accent' | 'onAccent' | 'gold', Colour>
  /** A smooth snake glides; the others are blocks that move cell by cell. */
  pieces: 'smooth' | 'flat' | 'bevelled' | 'dotted'
  foodShape: 'apple' | 'ball' | 'cross'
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
