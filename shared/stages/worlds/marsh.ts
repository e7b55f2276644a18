import { design, EAT_ALL, exitAfter, GEMS, inTime, par, survive, type World } from '../design'

export const marsh: World = {
  scenery: 'marsh',
  // No count of stars opens it: only the Journey's ending does.
  stars: Infinity,
  twists: ['moult', 'power-ups', 'growing-walls', 'rush', 'peaceful'],
  designs: [
    // A meal just over a bridge leaves the skin on it. The numbers tell which bridges will be needed next.
    design(
      { level: 4, goal: exitAfter(14), stars: [GEMS, par(900)], twists: ['moult', 'order'] },
      `
        #.....###.....#
        .v<<...........
        .>>>A..#.......
        .......#....$..
        ...............
        #.###.###.###.#
        #.###.###.###.#
        ...............
        .......#.......
        ..X....#.......
        ...............
        #.....###.....#
      `,
    ),
    // Every food lies in a dead end, where only a magnet can get it out. The beetles keep the magnets, and each lasts for one shore.
    design(
      { level: 4, goal: inTime(16, 400), stars: [GEMS, par(900)] },
      `
        ###*##*##*##*##*###
        ###.##.##.##.##.###
        ##...............##
        *..::::.......::!.*
        ##.:u.:.#.#...:u:##
        ##.:::!.#*#...:::##
        *.......###.......*
        ##.>>>A..........##
        *.......###.......*
        ##.!::..#*#.::::.##
        ##.:u:..#.#.:.u:.##
        *..:::......!:::..*
        ##.......$.......##
        ###.##.##.##.##.###
        ###*##*##*##*##*###
      `,
    ),
    // A wall sprouts in the very flash of a meal, and then the dark hides it. The pool that was open at first must be learnt as it fills.
    design(
      { level: 5, goal: exitAfter(24), stars: [GEMS, par(900)], twists: ['growing-walls', 'dark'], foodCount: 1 },
      `
        ####.......####
        ##...........##
        #..>>>A.......#
        #.............#
        ...............
        ...............
        .......X.......
        ...............
        ...............
        #.............#
        #..........$..#
        ##...........##
        ####.......####
      `,
    ),
    // The order is free, but the speed is not: open the winding shell beds while it is slow, and keep the millrace for last.
    design(
      { level: 3, goal: EAT_ALL, stars: [GEMS, par(900)], twists: ['rush'] },
      `
        ...E...*...E...*...
        .#######.#########.
        .#.......#.......#*
        *#.s.#.w...e.#.s.#.
        .#...#...#...#...#S
        .#.......#.........
        N....>>A.$..##.....
        .#.......#.......#.
        .#...#...#...#...#*
        *#.n.#.w...e.#.n.#.
        .#.......#.......#.
        .#########.#######.
        ...*...W...*...W...
      `,
    ),
    // The tail never moves, and it dams the other pools. Each pair of scissors opens the next, if a way back to the dam has been left.
    design(
      { level: 3, goal: survive(120), stars: [GEMS, par(900)], twists: ['trail'] },
      `
        ##.............##
        #.y....##.......#
        .......##...A<<<<
        ................^
        >>>>>>>>>>>>>>>>^
        ........#........
        ........#........
        ..##....#....y...
        ..y.....#........
        #.......#......$#
        ##.....###.....##
      `,
    ),
    // Nobody crashes, so a body is a gate: lie across a causeway or a portal's mouth, and Flip must go the long way round.
    design(
      { level: 4, goal: { type: 'outEat', target: 14 }, stars: [GEMS, par(900)], twists: ['peaceful'], foodCount: 1 },
      `
        .>>>>>A..........
        .###.###.###.###.
        .#.....#.#.....#.
        ...@.........&...
        .#.....#.#.....#.
        .###.###.###.###.
        ........$........
        .###.###.###.###.
        .#.....#.#.....#.
        ...&.........@...
        .#.....#.#.....#.
        .###.###.###.###.
        ..........O<<<<<.
      `,
    ),
    // An open meadow has no corner to catch a mouse in. The old skins are the only traps, and they trap a long snake as well.
    design(
      { level: 5, goal: inTime(30, 1500), stars: [GEMS, par(900)], twists: ['moult', 'mice'], foodCount: 3 },
      `
        ##...............##
        #.v<<<<<..........#
        ..>>>>>>A..........
        ...................
        ...................
        ...................
        ...................
        .........$.........
        ...................
        ...................
        ...................
        ...................
        ...................
        #.................#
        ##...............##
      `,
    ),
    // Everything closes in at once: each key is a long way from its cage, each meal is faster, and the walls grow between the two.
    design(
      {
        level: 3,
        goal: { type: 'foods', target: 16 },
        stars: [GEMS, par(900)],
        twists: ['rush', 'growing-walls', 'keys'],
        foodCount: 1,
      },
      `
        ######.......######
        ####...........####
        ##...v<<<<<<<<...##
        ##...>>>>>>>>v...##
        #....v<<<<<<<<....#
        #....>>>A.........#
        ...................
        ........###........
        ..@....#####....@..
        .......#####.......
        .......#####.......
        ........###........
        ...................
        #.................#
        #........$........#
        ##...............##
        ##...............##
        ####...........####
        ######.......######
      `,
    ),
  ],
}
