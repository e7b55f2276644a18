import {
  design,
  fight,
  FLAWLESS,
  EAT_ALL,
  eat,
  exitAfter,
  GEMS,
  hunger,
  inTime,
  leftTurns,
  par,
  uTurns,
  type World,
} from '../design'

export const cavern: World = {
  scenery: 'cavern',
  stars: 64,
  twists: ['prowlers', 'dark', 'echo'],
  designs: [
    // Three slow beetles, each round its own treasure.
    design(
      { level: 4, goal: exitAfter(14), stars: [GEMS, uTurns(0)], foodCount: 1 },
      `
        ................
        .>>A....!::::.*.
        ........:...:...
        .*......:.*.:...
        ........:...:...
        ..::::..:::::...
        ..:*.:..........
        ..:.*:....##..*.
        ..:::!....##....
        ........:::!:::.
        .*..*...:.$.*.:.
        .X......:::::::.
        .......*........
      `,
    ),
    // Each meal shows the way to the next.
    design(
      { level: 4, goal: inTime(13, 225), stars: [GEMS, hunger(34)], twists: ['dark'], foodCount: 1 },
      `
        .......##.....*.
        .>>A...##.......
        ....*.....*.##..
        ............##..
        ###...##........
        *.....##...*....
        ......##......##
        ..##......##..##
        ..##..*...##....
        ...........$..*.
        .*...###........
        .....###..*.....
      `,
    ),
    // In by one lane of each gallery and out by the other, before the echo comes in.
    design(
      { level: 3, goal: exitAfter(9), stars: [GEMS, par(135)], twists: ['echo'], foodCount: 1 },
      `
        #*.##*.##*.##
        #..##..##..##
        .............
        .............
        .>>A.......X.
        .............
        .............
        #..##..##..##
        #.*##.$##.*##
      `,
    ),
    // Five lanes of traffic, there and back, for each bite turns the snake round.
    design(
      { level: 3, goal: exitAfter(11), stars: [GEMS, par(165)], twists: ['reverse'], foodCount: 1 },
      `
        .....#########...
        .v...!.:.:.!.:.*.
        .v...:.:.:.:.:...
        .A...:.!.:.:.:...
        .....:.:.:.:.:.*.
        .....:*:.:*:.!...
        .....:.:.!.:.:...
        .*...:.:$:.:.:.*.
        .....:.:.:.:.:...
        .X.*.:.:.:.:.:.*.
        .....#########...
      `,
    ),
    // No meal lights the way to the key, so it must be learnt by heart at the start.
    design(
      { level: 3, goal: EAT_ALL, stars: [GEMS, par(115)], twists: ['dark'] },
      `
        .......#......F.
        .>>A...#........
        .......#..####..
        ####...#..#k....
        .F.....#..#.....
        ..........####..
        ..#####.........
        ..#.....####..F.
        ..#..F..#$......
        ..#.....#.......
        .....#......##..
        F....#...F..##.F
      `,
    ),
    // The echo is as long as the snake, so each meal takes two cells of the hall. Once round a pillar is safe at first; at the end only
    // once round them all is.
    design(
      { level: 3, goal: eat(39), stars: [GEMS, leftTurns(40)], twists: ['echo'], foodCount: 1 },
      `
        ##......#......##
        #.>>A.*...*..*..#
        ...............*.
        .*..##..*..##....
        ....##.....##..*.
        .*....*...*......
        ...*...###...*...
        .*.....###.....*.
        ...*...###...*...
        ......*.$.*....*.
        .*..##.....##....
        ....##..*..##..*.
        .*...............
        #..*..*...*..*..#
        ##......#......##
      `,
    ),
    // Four dark chambers, with a beetle in each doorway. A beetle waits for a body, so a long snake holds the doors that it has come
    // by, but it also blocks them, with a tail that is out of sight.
    design(
      { level: 3, goal: exitAfter(49), stars: [GEMS, uTurns(8)], twists: ['dark'], foodCount: 1 },
      `
        #......###......#
        .>>A.*..!..*..*..
        ........:........
        .*..*.*.:.*..*.*.
        ........:........
        ..*..*..#..*..*..
        #!:::..###..:::!#
        ..*..*.###.*..*..
        ........:........
        .*..*.*.:.*.$*.*.
        ........:........
        ..*.X*..!..*..*..
        #......###......#
      `,
    ),
    fight('murmur', [FLAWLESS, par(580)]),
  ],
}
