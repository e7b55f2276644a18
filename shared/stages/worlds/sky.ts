import {
  design,
  fight,
  FLAWLESS,
  EAT_ALL,
  exitAfter,
  GEMS,
  hunger,
  inTime,
  leftTurns,
  par,
  uTurns,
  type World,
} from '../design'

export const sky: World = {
  scenery: 'sky',
  stars: 84,
  twists: ['lasso', 'mirror', 'lace'],
  designs: [
    // Six stars, far apart, each to be ringed.
    design(
      { level: 3, goal: EAT_ALL, stars: [GEMS, leftTurns(5)] },
      `
        v<<<<..........
        >>>>>A......o..
        ...............
        ...............
        ..o............
        .......o.......
        ............o..
        ...............
        ...............
        ..o....o.....#.
        ............#$.
        ...............
      `,
    ),
    // What one twin does, the other undoes. Either may eat.
    design(
      { level: 3, goal: exitAfter(20), stars: [GEMS, hunger(17)], twists: ['mirror'], foodCount: 1 },
      `
        .......#......*
        .>>A.*.#.......
        .......#..*....
        ..##...#....##.
        ..##.*.#..*.##.
        *......#.......
        .X.....#......*
        .##....#.*.##..
        .##.*..#...##..
        .......#.....$.
        ..*....#.......
        .....*.#..*....
      `,
    ),
    // Both loops are shorter than the snake, which must come out through itself.
    design(
      { level: 3, goal: inTime(13, 131), stars: [GEMS, par(110)], twists: ['lace'], foodCount: 1 },
      `
        *..*#######*..*
        .##.#######.##.
        .##.#######.##.
        .##.#######.##.
        *.............*
        ###.........###
        ###.v<<<<<<.###
        ###.v..$....###
        ###.>>>>A...###
        ###.........###
      `,
    ),
    // Stars that touch must be ringed together, so each constellation takes the length that the smaller ones give, up to the Plough.
    // The echo comes round every ring again.
    design(
      { level: 2, goal: EAT_ALL, stars: [par(340), uTurns(8)], twists: ['echo'] },
      `
        #...................#
        .v<<<<...............
        .>>>>A....ooo...o....
        .................o...
        ..................o..
        ..o..................
        .....oo..............
        .......oo.........o..
        ..o......ooooooo..o..
        ..oo.......o...o.....
        ............ooo......
        ..o....oo............
        .................o...
        ................ooo..
        ..o...o...o......o...
        ...o.o.o.o...o...o...
        ....o...o....o.......
        .....................
        #...................#
      `,
    ),
    // The halves differ: a wall for either is a wall for both, and each holds the other's key.
    design(
      { level: 3, goal: exitAfter(11), stars: [GEMS, par(140)], twists: ['keys', 'mirror'], foodCount: 1 },
      `
        .......#.....k.
        .>>A...#.......
        .......#..##...
        .F..##.#..##.G.
        ....##.#.......
        .......#.G.....
        .j..F..#....#..
        .......#....#.G
        ..#..F.#.$.....
        ..#....#.......
        F....X.#..G....
      `,
    ),
    // Each nook is just one ring wide: tie a knot round its star, and leave through the knot.
    design(
      { level: 2, goal: inTime(5, 98), stars: [GEMS, par(75)], twists: ['lace'] },
      `
        #############
        ...#######...
        .o.#######.o.
        .............
        ##........$##
        ##.v<<<<<..##
        ##.v..o....##
        ##.>>>A....##
        ##.........##
        .............
        .o.#######.o.
        ...#######...
      `,
    ),
    // Two long twins circle one cloud, and each is always across the other's way. They can only pass through each other's holes.
    design(
      {
        level: 3,
        goal: exitAfter(48),
        stars: [GEMS, hunger(18)],
        rules: 'wrap',
        twists: ['mirror', 'lace'],
        foodCount: 1,
      },
      `
        #..............#
        .v<<<...........
        .>>>A....*......
        ................
        ...*...##...*...
        ......####......
        ..X..######.....
        .....######..$..
        ......####......
        ...*...##...*...
        ................
        ......*.........
        ................
        #..............#
      `,
    ),
    fight('lodestar', [FLAWLESS, par(740)]),
  ],
}
