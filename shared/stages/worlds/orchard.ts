import {
  design,
  fight,
  FLAWLESS,
  EAT_ALL,
  eat,
  exitAfter,
  finalLength,
  GEMS,
  hunger,
  inTime,
  par,
  UNHARMED,
  type World,
} from '../design'

export const orchard: World = {
  scenery: 'orchard',
  stars: 0,
  twists: ['poison', 'keys'],
  designs: [
    // The apples lead the way, and the exit opens.
    design(
      { level: 2, goal: exitAfter(13), stars: [GEMS, par(85)] },
      `
        ...............
        .>>A...*....*..
        ...............
        ...............
        ..*...*...*..*.
        .....##..##....
        .....##..##....
        ..*...*...*..*.
        ...............
        .X..#####......
        ....#.$.#....*.
        ....#...#......
        ..*.......*....
        ...............
      `,
    ),
    // A ring of toadstools, with wide gaps. Touching one only costs a star.
    design(
      { level: 2, goal: EAT_ALL, stars: [UNHARMED, par(75)] },
      `
        ...............
        .*.....*.....*.
        ...............
        .....pp..pp....
        ....p......p...
        ...p..*..*..p..
        .>>A...........
        .......*.....*.
        ...p..*..*..p..
        ....p......p...
        .....pp..pp....
        ...............
        .*.....*.....*.
      `,
    ),
    // The key is in plain sight, and the gate is in the way of everything else.
    design(
      { level: 2, goal: exitAfter(10), stars: [GEMS, par(90)] },
      `
        .......#.......
        .>>A.*.#..*..*.
        .......#.......
        .......#.......
        ..*....K.......
        .......K...##..
        .......K...##..
        ..##...#.....*.
        ..##...#..*....
        .k...*.#.......
        .......#.*...*.
        .X.....#.......
        .......#...*..$
      `,
    ),
    // One winding lane, in which a long snake that turns back meets itself at the bend. The hedges are toadstools, so there is always
    // a way out, which costs a star and not the try.
    design(
      { level: 2, goal: eat(43), stars: [UNHARMED, hunger(36)], foodCount: 5 },
      `
        ##...........##
        #>>A.*.*.*.*..#
        .............*.
        pppppppppp#.*..
        .............*.
        ..*.*.*.*.*.*..
        .*.............
        ..*.#pppppppppp
        .*.............
        #..*.*.*.*.*..#
        ##...........##
      `,
    ),
    // One key opens the shed, where the key to the apples lies.
    design(
      { level: 3, goal: EAT_ALL, stars: [GEMS, par(105)] },
      `
        .........#.....
        .>>A.....#.....
        .........K..j..
        ..G...G..K.....
        .........#....$
        .........######
        ..G...G........
        ...............
        ......###..G...
        ..G...###......
        ......###....k.
        ...............
      `,
    ),
    // Each garden has one door, for the head and the tail to share, and the keys put the second off until the snake nearly fills it.
    // The toadstools by the exit are for slimming afterwards.
    design(
      { level: 2, goal: exitAfter(40), stars: [GEMS, finalLength(32)] },
      `
        #......###......#
        ..*.*.*.#.*.*.*..
        .*......#......*.
        ...*j*..#..*$*...
        .*....*.#.*....*.
        ...*.*..#..*.*...
        .*....*.#.*....*.
        ###KKK#####JJJ###
        .................
        .>>A..*.*.*.*..*.
        ..*.....*.....*..
        .*..*.#JJJ#.*..*.
        ....###...###....
        .*..#.p.p.p.#.k*.
        ..*.#.......#.*..
        #...#.p.X.p.#...#
      `,
    ),
    // The fence round the second key is made of cages: open them, and eat the fence.
    design(
      { level: 2, goal: inTime(22, 127), stars: [UNHARMED, par(85)] },
      `
        ................
        .>>A............
        .............p..
        ......FFFFF.....
        ..G...F...F...G.
        ..G...F.j.F...G.
        ..G...F...F...G.
        ......FFFFF.....
        ................
        ..p.....p.......
        .............k..
        ................
      `,
    ),
    fight('dozy', [FLAWLESS, par(475)]),
  ],
}
