import {
  design,
  EAT_ALL,
  exitAfter,
  GEMS,
  inTime,
  outEat,
  par,
  rivalFoods,
  survive,
  turns,
  type World,
} from '../design'

export const sky: World = {
  scenery: 'sky',
  stars: 84,
  twists: ['lasso', 'mirror', 'lace'],
  designs: [
    // Six stars, far apart, each to be ringed.
    design(
      { level: 3, goal: EAT_ALL, stars: [GEMS, par(95)] },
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
      { level: 3, goal: exitAfter(20), stars: [GEMS, par(135)], twists: ['mirror'], foodCount: 1 },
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
    // Too close together to ring one at a time, and the echo comes round the same ring.
    design(
      { level: 3, goal: EAT_ALL, stars: [par(115), turns(28)], twists: ['echo'] },
      `
        v<<<<<<..........
        >>>>>>>A.....oo..
        .................
        ..oo.............
        ..o..............
        .................
        ........ooo......
        .................
        ..............o..
        ...o.o.......oo..
        ....o............
        .................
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
    // Each twin must leave the other its half of the sky.
    design(
      { level: 3, goal: survive(76), stars: [GEMS, turns(18)], twists: ['mirror', 'trail'] },
      `
        >>A............$
        ................
        ..##............
        ..##......##....
        ..........##....
        ................
        ................
        ....##..........
        ....##......##..
        ............##..
        ................
        ................
      `,
    ),
    // Lodestar draws in any food that she comes near, and her arena is her crown.
    design(
      { level: 4, goal: outEat(22), stars: [rivalFoods(18), GEMS], twists: ['lace'], foodCount: 3 },
      `
        $.##...###...##.$
        ..##...###...##..
        .................
        .>>A.............
        .................
        #..@...###...@..#
        #......###......#
        ##.............##
        ###.......Q<<.###
        ####.........####
      `,
    ),
  ],
}
