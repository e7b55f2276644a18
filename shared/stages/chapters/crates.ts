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
    // Two crates in a row will not budge, so knock one out of the line from the side.
    'p-54': puzzle(
      12,
      `
        ##...##
        >>A==.x
        ##..x#.
        ######H
      `,
    ),
    // Your own tail is lying on the hole, so take the wide way round and give it time to leave.
    'p-55': puzzle(
      13,
      `
        v##...#
        v##=..#
        >>Ax..#
        ####..H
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
    // Only a short snake can curl round behind the crate, so shove it away from the hole and over the toadstool.
    'p-56': puzzle(
      15,
      `
        ####x
        ..H..
        ..p=A
        >>>>^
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
    // The left crate will ride ahead of you right past the exit, so first shove the other aside to clear your way round the last bend.
    'p-57': puzzle(
      31,
      `
        ####.=.
        .=..A<<
        *..###X
        #..###.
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
    // The crate that you push out of the passage blocks your way back from the food, so go round and push it back before you eat.
    'p-58': puzzle(
      31,
      `
        ....###
        .#.*###
        >v=####
        ^A.###X
        #......
      `,
    ),
    // The crate beside the hole is only a door, so shove it away to make room for bringing the other one in.
    'p-59': puzzle(
      27,
      `
        .H#..##
        ..#..=.
        ...=x..
        #####A<
        #####>^
      `,
    ),
    // The lower crate is one push from a hole, but it must leave that hole to the other crate and take the top one.
    'p-60': puzzle(
      25,
      `
        .......x
        H####A.=
        .####^=x
        ....>^.#
      `,
    ),
    // You are too long to turn at the top of the lane without shoving the crate down it, so shove it just so far that you can still get underneath.
    'p-61': puzzle(
      31,
      `
        ....x..
        H####..
        .x.=.=A
        #####.^
        #####>^
      `,
    ),
  },
}
