// Pushing crates, with a body behind. The comment above each puzzle gives the insight that solves it.
import { puzzle, type Chapter } from '../design'

export const crates: Chapter = {
  scenery: 'farm',
  designs: {
    // A crate only goes away from you, so to turn it you must go round it.
    'p-3': puzzle(
      18,
      `
        .......
        .>A=...
        .....#.
        .x.#.#H
        ...#...
      `,
    ),
    // The crate must go the wrong way first, through the door, before you can get behind it.
    'p-14': puzzle(
      25,
      `
        ...#...
        >>A=...
        ..x#...
        #.###L#
        #...#.#
        #...#*#
      `,
    ),
    // The crate that is nearly home must wait, for you need its row to bring the other one round.
    'p-21': puzzle(
      35,
      `
        >A.#..
        ...=.x
        .#=.#x
        ...#..
        H#....
      `,
    ),
    // The numbers are stones to the crates too, and eating them makes you longer in the narrows.
    'p-23': puzzle(
      41,
      `
        >>A.#.
        2..=..
        x#..#.
        ..x=..
        #1.#.H
      `,
    ),
  },
}
