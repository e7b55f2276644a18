// Slides. The comment above each puzzle gives the insight that solves it.
import { puzzle, type Chapter } from '../design'

export const ice: Chapter = {
  scenery: 'glacier',
  designs: {
    // Only a floe lets you turn, and from the nearer food no slide leads anywhere.
    'p-2': puzzle(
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
    // A food on ice can be crossed in two ways, and the quick one ends nowhere.
    'p-10': puzzle(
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
    // A push that begins on ice goes on to the shore, so each crate must be in its lane beforehand.
    'p-17': puzzle(
      29,
      `
        >>A...x
        .=..#.=
        .~~~~~.
        .#~~~#.
        ..xH...
      `,
    ),
  },
}
