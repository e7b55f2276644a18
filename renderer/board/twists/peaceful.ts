import { disc, TURN } from '../brush'
import type { Look } from './look'

/** A daisy behind the eyes. */
export const peaceful: Look = {
  paintHeadwear(brush) {
    for (const [colour, radius] of [
      ['#4a3340', 0.18],
      ['#fff0f6', 0.15],
    ] as const) {
      for (let petal = 0; petal < 5; petal++) {
        disc(brush, colour, -0.56 + 0.2 * Math.cos((petal * TURN) / 5), 0.2 * Math.sin((petal * TURN) / 5), radius)
      }
    }
    disc(brush, '#f5b301', -0.56, 0, 0.12)
  },
}
