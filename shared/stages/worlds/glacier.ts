import {
  design,
  fight,
  FLAWLESS,
  EAT_ALL,
  exitAfter,
  FILL,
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

export const glacier: World = {
  scenery: 'glacier',
  stars: 46,
  twists: ['ice', 'reverse', 'trail'],
  designs: [
    // The food lies out on three ponds, with room all round to line up.
    design(
      { level: 3, goal: EAT_ALL, stars: [GEMS, leftTurns(5)] },
      `
        ................
        .>>A..~~+~~~....
        ......~~~~~+....
        ......+~~~~~....
        ......~~~+~~....
        ................
        ..~+~~..........
        ..~~~+....~~+~..
        ..+~~~....+~~~..
        ..~~+~....~~~+..
        ..........~+~~..
        $...............
      `,
    ),
    // Dead ends, from which the tail leads out.
    design(
      { level: 3, goal: exitAfter(7), stars: [GEMS, par(95)], twists: ['reverse'] },
      `
        ###*###*###*###
        ###.###.###.###
        ...............
        .>>A...........
        ...............
        *......X......*
        ...............
        ...............
        ...............
        ####.##$..#.###
        ####*##...#*###
      `,
    ),
    // Nothing melts here: every cell must be walked once.
    design(
      { level: 2, goal: FILL, stars: [turns(28), turns(20)], twists: ['trail'] },
      `
        >>A.......
        ..........
        ..##..##..
        ..##..##..
        ..........
        ..........
        ..........
      `,
    ),
    // All ice, but for a few floes on which to turn.
    design(
      { level: 2, goal: exitAfter(8), stars: [GEMS, par(90)] },
      `
        .....~~+~~~...
        .>>A.~~~~~~...
        .....~~~~~~...
        ~~~~~~~~~~~~+~
        ~+~~~~..~~~~~~
        ~~~~~~..~+~...
        ...+~~~~~~~.$.
        ...~~~+~~~~~~~
        ...~~~~~~~~~~+
        ~~~~~...~~~...
        ~+~~~...~+~...
        ...~~.X.~~~...
      `,
    ),
    // Four fields, and snow that never melts. No two are enough for the winter, and every track to the next cuts its own field in two.
    design(
      { level: 2, goal: survive(197), stars: [GEMS, uTurns(6)], twists: ['trail'] },
      `
        ##.......###.......##
        #>>A......#.........#
        ..........#..........
        .....................
        .....................
        .....................
        ..........#..........
        ..........#..........
        #........###........#
        ###...#########...###
        #........###........#
        ..........#..........
        ..........#..........
        .....................
        ....$...........$....
        .....................
        ..........#..........
        #.........#.........#
        ##.......###.......##
      `,
    ),
    // Only a bite stops a slide, and it hands the lead to the tail. As the snake grows, that is ever further off, and the floe ever more
    // cut up by the tracks between.
    design(
      { level: 3, goal: inTime(40, 563), stars: [GEMS, hunger(30)], twists: ['reverse'] },
      `
        ###+++++++++++###
        ###~~~~~~~~~~~###
        ###~~~~~~~~~~~###
        +~~...........~~+
        +~~.v<<<......~~+
        +~~.>>>A......~~+
        +~~...........~~+
        +~~.....$.....~~+
        +~~...........~~+
        +~~...........~~+
        +~~...........~~+
        +~~...........~~+
        ###~~~~~~~~~~~###
        ###~~~~~~~~~~~###
        ###+++++++++++###
      `,
    ),
    // Resurface the rink. The ice decides which way each lane runs.
    design(
      { level: 2, goal: FILL, stars: [turns(26), turns(19)], twists: ['trail'] },
      `
        >>A.~~~~..
        ....~~~~..
        ..........
        .~~.##.~~.
        .~~.##.~~.
        ..........
        ..~~~~~~..
      `,
    ),
    fight('flip', [FLAWLESS, par(650)]),
  ],
}
