// Gravity, with food and thorns. The comment above each puzzle gives the insight that solves it.
import { FALLING, puzzle, type Chapter } from '../design'

export const falling: Chapter = {
  scenery: 'orchard',
  designs: {
    // A fall does no harm, and you can climb only as high as you are long, so eat before you try the far cliff.
    'p-42': puzzle(
      9,
      `
        ........
        >>A.....
        ###.....
        ###....X
        ###...##
        ###...##
        ###..*##
        ########
      `,
      FALLING,
    ),
    // Food bears your weight, so stand on the low one to reach the high one.
    'p-43': puzzle(
      12,
      `
        ....*.
        ......
        ......
        ......
        ....*.
        >>A...
        ######
      `,
      FALLING,
    ),
    // Your perch is all that keeps you off the thorns, so go back and eat it with your tail on firm ground.
    'p-44': puzzle(
      11,
      `
        ........
        ...>>A..
        ....*..X
        ###.....
        ###ttt##
        ########
      `,
      FALLING,
    ),
    // The near food is your bridge, so walk over it on the way out and eat it on the way home.
    'p-45': puzzle(
      21,
      `
        .........
        X.#......
        .........
        ........*
        .>>A*..##
        ...#...##
      `,
      FALLING,
    ),
    // The exit lies under your own ledge, so drop to the far rock and walk back off it until your head falls in.
    'p-46': puzzle(
      11,
      `
        .......
        ..>>A..
        ....*..
        .###...
        .......
        ......#
        ..X...#
      `,
      FALLING,
    ),
    // A dead end is no trap when you can fall out of it, so take the food from below and push on into the corner.
    'p-47': puzzle(
      16,
      `
        .......
        ..>>A..
        .###.#.
        .###.#.
        ..*#.#X
        .......
        #..####
        #######
      `,
      FALLING,
    ),
    // You land in the shape in which you fall, so curl right round the food and bite it facing the little island.
    'p-48': puzzle(
      13,
      `
        ........
        >>>A....
        ###...*.
        ........
        ........
        ........
        .....X..
        ....##..
      `,
      FALLING,
    ),
    // Bite the food from above with your body stretched out behind, and your tail catches the post as you fall.
    'p-49': puzzle(
      18,
      `
        .......
        >>>A..X
        ###...*
        .......
        .......
        .......
        ...#...
        ...###.
      `,
      FALLING,
    ),
    // You need all your length to fetch the food, and then the toadstool to cut off the tail that would be left on the thorns.
    'p-50': puzzle(
      21,
      `
        .......
        .*.#.X.
        #t...p.
        #>>>>A.
        .....#.
        .....#.
      `,
      FALLING,
    ),
    // Circle back to eat 2 facing away from home, so that you drop beyond 3 and take it heading for the ledges.
    'p-51': puzzle(
      21,
      `
        .......
        ..>>A1.
        X...2..
        ####...
        .......
        .##....
        ...3...
        ....#tt
      `,
      FALLING,
    ),
    // Let the low food catch you while you eat the other, then climb back to the top to turn round and dive through it head first.
    'p-52': puzzle(
      25,
      `
        .......
        ..>>A..
        ...#...
        .......
        ...#...
        ...#.*.
        ...#*..
        ##...X.
      `,
      FALLING,
    ),
    // Use your perch to reach the far food and curl back so that you fall on the shore, where you are now just tall enough to eat the perch from below.
    'p-53': puzzle(
      20,
      `
        .......
        ...>>A.
        .*..*..
        .......
        .......
        .......
        .......
        *..####
      `,
      FALLING,
    ),
  },
}
