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
  },
}
