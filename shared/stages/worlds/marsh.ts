import {
  design,
  EAT_ALL,
  exitAfter,
  finalLength,
  GEMS,
  hunger,
  inTime,
  leftTurns,
  par,
  survive,
  turns,
  uTurns,
  type World,
} from '../design'

export const marsh: World = {
  scenery: 'marsh',
  // No count of stars opens it: only the Journey's ending does.
  stars: Infinity,
  twists: ['moult', 'power-ups', 'growing-walls', 'rush', 'peaceful'],
  designs: [
    // A meal just past a gap leaves the skin lying in it. The numbers tell which gaps must stay open.
    design(
      { level: 4, goal: exitAfter(10), stars: [par(215), uTurns(4)], twists: ['moult', 'order'] },
      `
        ##.....###.....##
        #.......#.......#
        ..>>>>A..........
        .................
        ........#........
        ........#........
        ##.##.#####.##.##
        ........#........
        ...X....#........
        .................
        .................
        #.......#.......#
        ##.....###.....##
      `,
    ),
    // The pond is too small for a snake and an echo as long as itself. Scissors trim both, and a magnet spares a trip across the track.
    design(
      {
        level: 4,
        goal: inTime(24, 300),
        stars: [finalLength(20), par(190)],
        twists: ['power-ups', 'echo'],
        foodCount: 1,
      },
      `
        ###.....#####
        #.........###
        #.v<<<......#
        ..>>>>A......
        .............
        .............
        .............
        #...........#
        ###.........#
        #####.....###
      `,
    ),
    // A wall sprouts in the flash of a meal, and then the dark hides it: the open pool must be learnt as it fills.
    design(
      { level: 5, goal: exitAfter(26), stars: [GEMS, hunger(22)], twists: ['growing-walls', 'dark'], foodCount: 1 },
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
    // The order is free, but the speed is not: work the shell beds while it is slow, and keep for last the race, which steers itself.
    design(
      { level: 2, goal: EAT_ALL, stars: [GEMS, leftTurns(19)], twists: ['rush'] },
      `
        E.....*...*...*.....S
        .###################.
        .#........#........#.
        .#.w...n..#..n...e.#.
        .#........#........#.
        .#....#...e...#....#.
        .#.s..#.......#..s.#.
        .#....####.####....#.
        ........A<<<<<<.$....
        .#....####.####....#.
        .#.n..#.......#..n.#.
        .#....#...w...#....#.
        .#........#........#.
        .#.w...s..#..s...e.#.
        .#........#........#.
        .###################.
        N.......*...*.......W
      `,
    ),
    // The snake's own trail dams the lower pools. Each pair of scissors opens the next, if a way back to the dam has been left.
    design(
      { level: 3, goal: survive(114), stars: [GEMS, uTurns(8)], twists: ['trail'] },
      `
        ##.............##
        #.y.............#
        .......##...A<<<<
        ................^
        >>>>>>>>>>>>>>>>^
        ........#........
        ........#........
        ........#....y...
        ..y.....#........
        #.......#.....$.#
        ##.....###.....##
      `,
    ),
    // Lodestar begins with a feast. But nobody crashes, so a body is a gate: lie across a causeway, or a portal's mouth, to catch up.
    design(
      {
        level: 4,
        goal: { type: 'outEat', target: 16 },
        stars: [GEMS, { type: 'rivalFoods', most: 13 }],
        twists: ['peaceful'],
        foodCount: 1,
      },
      `
        .>>>>>A............
        .###.####.####.###.
        .#.....##.##.....#.
        ...@...........&...
        .#.....##.##.....#.
        .###.####.####.###.
        .........$.........
        .###.####.####.###.
        .#.....##.##.....#.
        ...&...........@...
        .#.....##.##.....#.
        .###.####.####.###.
        ........***.Q<<<...
        ######..***..######
        #######.***.#######
      `,
    ),
    // With open edges there is no corner to catch a mouse in. The old skins are the only traps, and they trap a long snake too.
    design(
      {
        level: 4,
        rules: 'wrap',
        goal: inTime(42, 675),
        stars: [hunger(36), uTurns(4)],
        twists: ['moult', 'mice'],
        foodCount: 3,
      },
      `
        ##..................##
        #....................#
        ..v<<<<<..............
        ..>>>>>>A.......##....
        ................##....
        ......................
        ..........#...........
        .........###..........
        ..........###.........
        ...........#..........
        ......................
        ......................
        ....##................
        ....##................
        ......................
        #....................#
        ##..................##
      `,
    ),
    // Every food is two trips round the island, one for its key. Each trip is faster than the last, and has more walls in it.
    design(
      {
        level: 3,
        goal: { type: 'foods', target: 15 },
        stars: [GEMS, turns(96)],
        twists: ['rush', 'growing-walls', 'keys'],
        foodCount: 1,
        seed: 2,
      },
      `
        ######.......######
        ####...........####
        ##..>>>>>>>>>v...##
        ##..v<<<<<<<<<...##
        #...>>>>>>>>>>>v..#
        #.....A<<<<<<<<<..#
        ...................
        ..&.....###.....@..
        .......#####.......
        ##....#######....##
        .......#####.......
        ..@.....###.....&..
        ...................
        #.................#
        #....#...$...#....#
        ##...............##
        ##...............##
        ####...........####
        ######.......######
      `,
    ),
  ],
}
