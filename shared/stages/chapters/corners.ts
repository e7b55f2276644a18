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
  },
}
