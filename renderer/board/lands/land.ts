import type { Drawing } from '../drawing'

/** Translucent colours that lighten and darken a floor only a little, by day and by night. */
export interface Tones {
  light: string
  shade: string
}

/** What a place's board is made of. Its colours are the theme's, and its drawings lie over them. */
export interface Land {
  /** The hue of the floor's `shade` by day. */
  earth: string
  /** Drawings for the floor. They have no outline and no colour of their own, so that none is taken for an item. */
  floor(tones: Tones): {
    /** Every cell gets one of the drawings for its colour of the chequer. */
    tiles?: [even: Drawing[], odd: Drawing[]]
    /** Scattered over `share` of the cells. */
    litter: Drawing[]
    share: number
  }
  wall: {
    /** How round its corners are, in cells. */
    corner: number
    /** The last two are heaps, which have no `corner` or `cap`. */
    edge: 'straight' | 'tufted' | 'jagged' | 'boulders' | 'cloud'
    /** The colour of what lies along its upper edge, such as snow. */
    cap?: string
    /** Each cell gets one. */
    trims: Drawing[]
  }
  /** The frame is 20 units thick. */
  frame: {
    /** Laid end to end, in turn. Each is about the origin, and `length` units long. */
    pieces: Drawing[]
    length: number
    post: Drawing
  }
}

export interface WorldLand extends Land {
  /** The world's picture on tabs and tiles. */
  landmark: Drawing
}

/** For the lit and the shaded side of a wall or a frame of any colour. */
export const [LIGHT, SHADE] = ['#ffffff45', '#00000030']
