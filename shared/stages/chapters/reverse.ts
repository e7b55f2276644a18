// Each meal swaps head and tail. The comment above each puzzle gives the insight that solves it.
import { puzzle, REVERSING, type Chapter } from '../design'

export const reverse: Chapter = {
  scenery: 'cavern',
  designs: {
    // Your tail is your next head: draw it out of the shaft before you bite again.
    'p-9': puzzle(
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
    // You can come back through an arrow tail first, if you are long enough to have left your tail outside.
    'p-16': puzzle(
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
    // The food is in the crate's way, and must be taken from the side before the shaft is shut.
    'p-19': puzzle(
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
    'p-20': puzzle(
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
    // A head cannot turn on ice, but a tail that becomes a head there can. Your length must be just right.
    'p-18': puzzle(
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
    // The gate is the only way to 2, the portal the only way to the exit, and a reversal joins the two.
    'p-24': puzzle(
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
    // How you come to each number decides whether your tail can leave for the next.
    'p-22': puzzle(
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
    // After the last bite you are too long to turn back, so take it with your tail already lying on the exit.
    'p-80': puzzle(
      21,
      `
        ..#.*#
        .....*
        ####X.
        #v##.#
        #>A..#
      `,
      REVERSING,
    ),
    // The toadstool never cuts you below two cells, so bite first and let it take that cell too.
    'p-81': puzzle(
      24,
      `
        >>A.###
        ##p.*.#
        ####.*.
        #####*.
        X......
      `,
      REVERSING,
    ),
    // Each food is in a sealed cell that only your head visits, so turn round in the yard first and leave your tail facing the way back to the portal.
    'p-82': puzzle(
      27,
      `
        #*##..#
        *@##.@.
        #X##..A
        ##..#>^
        ##....#
      `,
      REVERSING,
    ),
    // The far food is your only way to turn round without shoving the crate, so slip past it, bite, and come back tail first.
    'p-83': puzzle(
      28,
      `
        ##v<##*
        ..A=...
        .#...##
        H##x###
        ###...X
      `,
      REVERSING,
    ),
    // The food at the exit throws you back with no room to turn, so pass the one in the niche and save it for your tail, whose bite throws you forward again.
    'p-84': puzzle(
      27,
      `
        *.#####v
        .....A<<
        .*.#####
        S#######
        ......*X
        *#######
      `,
      REVERSING,
    ),
  },
}
