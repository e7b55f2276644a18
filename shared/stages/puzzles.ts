import { puzzle, type Design } from './design'

const REVERSING: Partial<Design> = { twists: ['reverse'] }

/** The comment above each puzzle gives the insight that solves it. */
export const PUZZLES: Design[] = [
  // A dead end can only be the last thing that you do.
  puzzle(
    20,
    `
      .>>A...
      .#.#*#.
      .#.###.
      .*...*.
    `,
  ),
  // Only a floe lets you turn, and from the nearer food no slide leads anywhere.
  puzzle(
    18,
    `
      >A~~.~~~
      ~#~~~~~~
      ~.~~.~~*
      ~~~~~#~~
      ~*~~.~~~
      ~~~~~~~~
    `,
  ),
  // A crate only goes away from you, so to turn it you must go round it.
  puzzle(
    18,
    `
      .......
      .>A=...
      .....#.
      .x.#.#H
      ...#...
    `,
  ),
  // The near key lies in a trap that only the last key opens, so it must be the last.
  puzzle(
    26,
    `
      .>>A.kK..
      .###.##.*
      .k#..#...
      .....#*.X
    `,
  ),
  // Two shells stand back to back, and only the far one has a way out beside it.
  puzzle(
    23,
    `
      .>A.....
      .#.####.
      .#.w.e..
      .#.##.#.
      ......#X
    `,
  ),
  // Only a short snake can turn round in the cupboard, so go there before you grow.
  puzzle(
    24,
    `
      >>>A.*..
      ........
      .X##.###
      .*#...##
      ..#.*.##
    `,
  ),
  // One portal leads to three rooms, by the way that you enter it. Take the tighter one while you are short, and the exit's last.
  puzzle(
    26,
    `
      >A..#######
      ....#*.#...
      ..@.#..@..*
      ....###*###
      ....###X###
    `,
  ),
  // The exit lies past the last one-way door, so all else takes a lap of its own.
  puzzle(
    31,
    `
      .>A.*E.*.
      .##.##.#.
      .##.##S#.
      .*..W..#X
      ####N#.##
      ####.*.##
    `,
  ),
  // Your tail is your next head: draw it out of the shaft before you bite again.
  puzzle(
    28,
    `
      #1###3#
      #.###.#
      #.###.#
      ..2.4..
      .......
      >>A...X
    `,
    REVERSING,
  ),
  // A food on ice can be crossed in two ways, and the quick one ends nowhere.
  puzzle(
    23,
    `
      >A~~.~~.
      ~~~~~~~~
      ~.~~+~~.
      ~~~#~#~~
      ~~~#.#~~
      ~.~+~~~X
    `,
  ),
  // A portal stops a crate but not you: come out of it on the side that you must push from.
  puzzle(
    18,
    `
      >>A#...
      ...#.=.
      .@.#.@.
      ...#...
      H#.#x..
    `,
  ),
  // The arrows allow one way round, so each lap must fetch the key that the next one needs.
  puzzle(
    39,
    `
      >>>A.S..
      .#.#..#k
      ...KjW..
      .#F##G#.
      .....J..
    `,
  ),
  // To turn round in the room you need every cell of it, so leave the food until it lies on that tour.
  puzzle(
    26,
    `
      X...>>v
      ######v
      ....#v<
      .**.#v#
      ....A<#
    `,
  ),
  // The crate must go the wrong way first, through the door, before you can get behind it.
  puzzle(
    25,
    `
      ...#...
      >>A=...
      ..x#...
      #.###L#
      #...#.#
      #...#*#
    `,
  ),
  // The stones shut the bend until 1 is gone, and each trip by the portal must be lined up a room ahead.
  puzzle(
    34,
    `
      >>>A#1.
      .@..#..
      ..#.#.@
      2.#.#.#
      3..##.X
    `,
  ),
  // You can come back through an arrow tail first, if you are long enough to have left your tail outside.
  puzzle(
    26,
    `
      >A.E..*
      .#.####
      .#...#*
      .#.#...
      X....#.
    `,
    REVERSING,
  ),
  // A push that begins on ice goes on to the shore, so each crate must be in its lane beforehand.
  puzzle(
    29,
    `
      >>A...x
      .=..#.=
      .~~~~~.
      .#~~~#.
      ..xH...
    `,
  ),
  // A head cannot turn on ice, but a tail that becomes a head there can. Your length must be just right.
  puzzle(
    24,
    `
      .*..W.*###
      ....#.####
      >>A.~~~~~*
      ....######
      X..*######
    `,
    REVERSING,
  ),
  // The food is in the crate's way, and must be taken from the side before the shaft is shut.
  puzzle(
    33,
    `
      >>A..#
      .#=#.#
      .#....
      ..*#.H
      .#x#.*
    `,
    REVERSING,
  ),
  // Each bite throws you to your other end: pick the order in which that end lies near an opening.
  puzzle(
    34,
    `
      ..#s.w
      >>A.#n
      .#....
      s..##.
      ..#..X
    `,
    REVERSING,
  ),
  // The crate that is nearly home must wait, for you need its row to bring the other one round.
  puzzle(
    35,
    `
      >A.#..
      ...=.x
      .#=.#x
      ...#..
      H#....
    `,
  ),
  // How you come to each number decides whether your tail can leave for the next.
  puzzle(
    34,
    `
      .#...#.
      1#>>A#.
      ...#...
      .#..4#.
      3#2X.#.
    `,
    REVERSING,
  ),
  // The numbers are stones to the crates too, and eating them makes you longer in the narrows.
  puzzle(
    41,
    `
      >>A.#.
      2..=..
      x#..#.
      ..x=..
      #1.#.H
    `,
  ),
  // The gate is the only way to 2, the portal the only way to the exit, and a reversal joins the two.
  puzzle(
    44,
    `
      >>A.x#..
      .1=..L2.
      .#~~.#.#
      ..~~.#@.
      .#.@.#X#
    `,
    REVERSING,
  ),
]
