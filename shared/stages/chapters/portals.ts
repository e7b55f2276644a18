// Portals. The comment above each puzzle gives the insight that solves it.
import { puzzle, type Chapter } from '../design'

export const portals: Chapter = {
  scenery: 'sky',
  designs: {
    // One portal leads to three rooms, by the way that you enter it. Take the tighter one while you are short, and the exit's last.
    'p-7': puzzle(
      26,
      `
        >A..#######
        ....#*.#...
        ..@.#..@..*
        ....###*###
        ....###X###
      `,
    ),
    // A portal stops a crate but not you: come out of it on the side that you must push from.
    'p-11': puzzle(
      18,
      `
        >>A#...
        ...#.=.
        .@.#.@.
        ...#...
        H#.#x..
      `,
    ),
    // The stones shut the bend until 1 is gone, and each trip by the portal must be lined up a room ahead.
    'p-15': puzzle(
      34,
      `
        >>>A#1.
        .@..#..
        ..#.#.@
        2.#.#.#
        3..##.X
      `,
    ),
  },
}
