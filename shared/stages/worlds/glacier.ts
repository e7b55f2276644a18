import {
  design,
  fight,
  FLAWLESS,
  EAT_ALL,
  exitAfter,
  FILL,
  GEMS,
  inTime,
  par,
  survive,
  turns,
  type World,
} from '../design'

export const glacier: World = {
  scenery: 'glacier',
  stars: 46,
  twists: ['ice', 'reverse', 'trail'],
  designs: [
    // The food lies out on three ponds, with room all round to line up.
    design(
      { level: 3, goal: EAT_ALL, stars: [GEMS, par(105)] },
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
    // Make the snow last. The far field is reached by the whirlpool, once from each side.
    design(
      { level: 4, goal: survive(105), stars: [GEMS, turns(38)], twists: ['trail'] },
      `
        >>A.....#......$
        ........#.......
        ........#.......
        ........#...@...
        ....@...#.......
        ........#.......
        ........#.......
        ........#.......
        $.......#.......
      `,
    ),
    // Only a bite stops a slide before the edge, so never leave the floe without lining one up.
    design(
      { level: 3, goal: inTime(10, 150), stars: [GEMS, par(105)], twists: ['reverse'] },
      `
        ~~~~+~~+~~+~~~~
        ~~~~~~~~~~~~~~~
        ~~~~~~~~~~~~~~~
        ~~~.........~~+
        +~~.>>A.....~~~
        ~~~.........~~~
        ~~~.........~~+
        +~~$........~~~
        ~~~~~~~~~~~~~~~
        ~~~~~~~~~~~~~~~
        ~~~~~+~~+~~+~~~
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
    fight('flip', [FLAWLESS, par(600)]),
  ],
}
