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
    // The exit’s lane crosses your own track, so take the wide loop and your tail will be gone.
    'p-62': puzzle(
      15,
      `
        v<#X~~~
        v##~~~~
        >>A~.~.
        ###~~~~
        ###..~~
        ###.~~.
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
    // A toadstool cannot cut you below two, so eat one food before it and you stay short enough to turn on the far floe.
    'p-63': puzzle(
      27,
      `
        .~~~~..
        ~~~~~..
        ~..p.~~
        ~X.+~+.
        ~A<<<##
      `,
    ),
    // The crate has no hole and only blocks the food’s lane, so come at it from the shore side and shove it out on the ice.
    'p-64': puzzle(
      30,
      `
        ~.~~*v
        ~~.~~v
        ~~~~=v
        ~~.X.A
        .~~~~.
      `,
    ),
    // Push off straight at your own tail, for it will have left the lane by the time you arrive.
    'p-65': puzzle(
      21,
      `
        ~~~~..
        X~~~~~
        ~>A.~.
        ~^+~~~
        ~^.~~~
        .^<<<~
      `,
    ),
    // The last bite needs no landing, so save the lane that ends in a crash and cross the other food in the way that leads round to it.
    'p-66': puzzle(
      26,
      `
        .~~.+#
        ~~~~*#
        A..+~.
        ^~~~..
        ^<<~~~
      `,
    ),
    // Eaten numbers leave floes, and an S across them turns your laps the other way, as the lane to 4 needs.
    'p-67': puzzle(
      32,
      `
        ~~~~~.#
        ~~~~~~.
        ~~4~~~~
        ~3~~2~~
        ~1~~A~.
        ~.>>^.#
      `,
    ),
    // Once the crate is in the hole’s lane, knock it further from the hole, for only then can you get behind it.
    'p-68': puzzle(
      30,
      `
        .~~~.~
        ~~~.x~
        ~..=A~
        ~.~~^~
        ~.~~^~
        ~H~~~~
      `,
    ),
    // There is no way back from the first hole, so load both crates into the lane and sink them in a single run.
    'p-69': puzzle(
      23,
      `
        ...~.~~~
        ~~~~~~~~
        ~A=~=~~~
        ~^~x~~xH
        ~^.~~~~~
        .~~~~~~~
      `,
    ),
    // The long push strands you on the far shore, so leave that crate half-way on the ice and sink the other one first.
    'p-70': puzzle(
      21,
      `
        ..~~~..
        v=~~~##
        v=~x~..
        A.~H~##
        .x~.~..
      `,
    ),
  },
}
