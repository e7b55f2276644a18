// Gravity, with crates, gates and portals. The comment above each puzzle gives the insight that solves it.
import { FALLING, puzzle, type Chapter } from '../design'

export const heights: Chapter = {
  scenery: 'cavern',
  designs: {
    // Climb over the crate and push it back on to the thorns, where it makes a safe step.
    'p-85': puzzle(
      11,
      `
        .........
        .........
        ..=A<<..X
        #####...#
        #####ttt#
      `,
      FALLING,
    ),
    // Lift the crate with your head, then curl round and push it off your own back into the hole.
    'p-86': puzzle(
      8,
      `
        .......
        H......
        ..x=...
        ###A<<<
        #######
      `,
      FALLING,
    ),
    // A portal holds you up until your tail is through, and the gate holds you up until your falling head takes the key.
    'p-87': puzzle(
      9,
      `
        ......@.
        >>A..@..
        ###.....
        ###...Kk
        ###...F.
        #####...
      `,
      FALLING,
    ),
    // The crate must never touch the floor, so let it down on to your back and use your body as its bridge to the ledge.
    'p-88': puzzle(
      11,
      `
        ......
        ...=..
        .>>>A.
        .H...x
        ....##
        ######
      `,
      FALLING,
    ),
    // The gate is your only perch under the high key, so fall past the low key without letting your head touch it.
    'p-89': puzzle(
      15,
      `
        k.....
        ......
        vk.F..
        >A....
        K##...
        .##...
      `,
      FALLING,
    ),
    // The food is your only ground, so eat the last piece while you dangle from the portal.
    'p-90': puzzle(
      14,
      `
        ..@....
        ...@...
        .....*.
        ...>>A.
        ...X*..
        #......
        #......
      `,
      FALLING,
    ),
    // Take the key from right under the gate, so that the crate lands on you and can still be lifted.
    'p-91': puzzle(
      20,
      `
        .....X
        A.....
        ^.=...
        ^.K...
        ##k...
        ######
      `,
      FALLING,
    ),
    // With the crate on your back, go through the portal to come out behind it, and push it along your own body.
    'p-92': puzzle(
      16,
      `
        ....H..
        .......
        .......
        ....=@.
        .@>>A..
        x.###..
      `,
      FALLING,
    ),
    // Balance the crate on the tip of your tail as you bite, and your new head is under it, ready to lift.
    'p-93': puzzle(
      15,
      `
        ......
        .H....
        ...x..
        ..=##.
        ..A<<*
        ###...
      `,
      { twists: ['reverse', 'gravity'] },
    ),
    // Push the bottom crate out so that the top one lands on your back, then stack it again nearer the exit.
    'p-94': puzzle(
      16,
      `
        ..X...
        ......
        ......
        >>A...
        .=....
        .=....
        ####..
      `,
      FALLING,
    ),
    // The crate must be a stool twice and cannot come back over the thorns, so stop it under the food, then climb down behind it and push it on.
    'p-95': puzzle(
      21,
      `
        ..X.*...
        .##...#.
        .#....#.
        .#......
        ...>>A=.
        .#ttt###
      `,
      FALLING,
    ),
    // Filling the hole takes away all the floor, so use the crate as a step first, and make the last push with your head above the key.
    'p-96': puzzle(
      33,
      `
        ...#..*..
        .........
        .....=...
        ...xLA<<.
        ...#.L...
        ....k....
        ....K....
        #...X...#
      `,
      FALLING,
    ),
  },
}
