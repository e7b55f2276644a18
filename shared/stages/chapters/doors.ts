// Things that open only one way, or only later. The comment above each puzzle gives the insight that solves it.
import { puzzle, type Chapter } from '../design'

export const doors: Chapter = {
  scenery: 'shore',
  designs: {
    // The near key lies in a trap that only the last key opens, so it must be the last.
    'p-4': puzzle(
      26,
      `
        .>>A.kK..
        .###.##.*
        .k#..#...
        .....#*.X
      `,
    ),
    // Two shells stand back to back, and only the far one has a way out beside it.
    'p-5': puzzle(
      23,
      `
        .>A.....
        .#.####.
        .#.w.e..
        .#.##.#.
        ......#X
      `,
    ),
    // The exit lies past the last one-way door, so all else takes a lap of its own.
    'p-8': puzzle(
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
    // The arrows allow one way round, so each lap must fetch the key that the next one needs.
    'p-12': puzzle(
      39,
      `
        >>>A.S..
        .#.#..#k
        ...KjW..
        .#F##G#.
        .....J..
      `,
    ),
    // The shell is a shut door on the way down from the food, so eat it first and its cell becomes your way out.
    'p-34': puzzle(
      14,
      `
        #####..
        ##.*...
        ##e.###
        >vX.#..
        ^A.....
      `,
    ),
    // The gate in the corner leads nowhere, but its one cell is the room that you need to turn round at the food.
    'p-35': puzzle(
      21,
      `
        K..v<k
        *..A^<
        .####X
        ..##..
        ..##..
      `,
    ),
    // The arrow is a wall while it points at a shell, so eat that shell first and the arrow becomes your way back.
    'p-36': puzzle(
      18,
      `
        ..X#..
        .###..
        .s.##.
        .vS...
        A<w..#
      `,
    ),
    // The right-hand shell has no way out below, so make a gap beside it first and leave it sideways.
    'p-37': puzzle(
      28,
      `
        .X.##..
        .......
        ##n*n##
        ....##v
        ..#..A<
      `,
    ),
    // The only way back from each food is the arrow that throws you into the middle, so go round the rim and keep the middle clear.
    'p-38': puzzle(
      28,
      `
        ####..
        ..A*..
        .E^W##
        X>^*..
        ####..
      `,
    ),
    // You can afford one bite before the last key, and one room feeds you on the way in and the other on the way out, so the room with the free way in comes second.
    'p-39': puzzle(
      36,
      `
        k.###.k
        ..###..
        #.W.#*#
        #*#.A<#
        #...*F#
        #..####
      `,
    ),
    // Each key opens the very cell that lets you turn back from it, so take one key on each lap, the top one first.
    'p-40': puzzle(
      27,
      `
        Gk>>v.#
        jK.XA.#
        .####.#
        ..###..
        ..###..
      `,
    ),
    // The gate is your way back and not your way in, so open it, turn round in the yard and go in by the arrow after all.
    'p-41': puzzle(
      38,
      `
        >v..##*.
        k>A.E...
        ###.###.
        X..kK...
        ..###...
      `,
    ),
  },
}
