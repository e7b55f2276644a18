// The snake’s own body and its length. The comment above each puzzle gives the insight that solves it.
import { puzzle, type Chapter } from '../design'

export const corners: Chapter = {
  scenery: 'orchard',
  designs: {
    // A dead end can only be the last thing that you do.
    'p-1': puzzle(
      20,
      `
        .>>A...
        .#.#*#.
        .#.###.
        .*...*.
      `,
    ),
    // Only a short snake can turn round in the cupboard, so go there before you grow.
    'p-6': puzzle(
      24,
      `
        >>>A.*..
        ........
        .X##.###
        .*#...##
        ..#.*.##
      `,
    ),
    // To turn round in the room you need every cell of it, so leave the food until it lies on that tour.
    'p-13': puzzle(
      26,
      `
        X...>>v
        ######v
        ....#v<
        .**.#v#
        ....A<#
      `,
    ),
    // Your own coil bars the way to the food, so waste steps in the far corner until it has unwound.
    'p-25': puzzle(
      19,
      `
        v<###..
        v^###..
        >>vA..X
        #*>^...
      `,
    ),
    // Your own body walls off the far side, and the toadstool snips it away if you bite while facing it.
    'p-26': puzzle(
      20,
      `
        ..A<..
        .*p^.*
        .##^##
        ..#^#X
        ..#^<<
      `,
    ),
    // The shut exit is only floor, so turn round on it while you are short and come back facing the right way.
    'p-27': puzzle(
      26,
      `
        #*.####
        ...>v##
        ..#*A##
        ###....
        #####.X
      `,
    ),
    // The 3 lies right beside the 2, but eating both at once shuts you in, so leave the 3 for a lap of its own.
    'p-28': puzzle(
      19,
      `
        ..####
        ..##>v
        .###.v
        .1..XA
        32...#
      `,
    ),
    // A toadstool is wasted on a short snake, so steer round it until 1, 2 and 3 have given it three cells to take.
    'p-29': puzzle(
      25,
      `
        #23####
        #.1X...
        ..p.#.4
        ..A<###
      `,
    ),
    // The toadstool in the nook can only just save you, so turn round without a bite and go back there first.
    'p-30': puzzle(
      27,
      `
        ...#####
        ..*.####
        X..A<<<<
        .*####p*
      `,
    ),
    // The near toadstool makes you fit the nook of the far one, and the far one makes you fit the last cupboard, all before any food.
    'p-31': puzzle(
      31,
      `
        ..##p.#
        ..##A<<
        #..#Xp^
        #*..v*^
        ####>>^
      `,
    ),
    // Curled up, you block your own way out of 1 and 2, so leave them, turn round upstairs and come back stretched out.
    'p-32': puzzle(
      32,
      `
        ..#...3
        ..#X...
        .##v##.
        1..v#..
        2.A<#..
      `,
    ),
    // Each cupboard needs a toadstool of its own, so take only one and come back for the other between meals.
    'p-33': puzzle(
      39,
      `
        *.####.*
        .....X..
        ###A.###
        ..p^<<..
        ..p.....
      `,
    ),
  },
}
