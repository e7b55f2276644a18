// Portals. The comment above each puzzle gives the insight that solves it.
import { puzzle, type Chapter } from '../design'

export const portals: Chapter = {
  scenery: 'sky',
  designs: {
    // One portal leads to three rooms, by the way that you enter it. Take the tighter one while you are short, and the exit's last.
    'p-7': puzzle(
      26,
      `
        >A..#######
        ....#*.#...
        ..@.#..@..*
        ....###*###
        ....###X###
      `,
    ),
    // A portal stops a crate but not you: come out of it on the side that you must push from.
    'p-11': puzzle(
      18,
      `
        >>A#...
        ...#.=.
        .@.#.@.
        ...#...
        H#.#x..
      `,
    ),
    // The stones shut the bend until 1 is gone, and each trip by the portal must be lined up a room ahead.
    'p-15': puzzle(
      34,
      `
        >>>A#1.
        .@..#..
        ..#.#.@
        2.#.#.#
        3..##.X
      `,
    ),
    // Both shells open towards the portal, so each needs its own trip, lined up in the other room.
    'p-71': puzzle(
      23,
      `
        ..A#####
        .@^#.@w.
        .>^#.nX.
        .^.###..
      `,
    ),
    // The trip to the cupboard is so short that you must lay your body clear of the way back before you go in.
    'p-72': puzzle(
      19,
      `
        ...#####
        ..v.A#@.
        ##v>^#.*
        ..>^*###
        X.@..###
      `,
    ),
    // The empty room is a bend: go into the portal from its side and you come back out of its top, by the exit.
    'p-73': puzzle(
      21,
      `
        #####X###
        ...##.#@.
        >>>>v@#..
        ##.A<*###
        ##....###
      `,
    ),
    // The sealed cell among the portals is the only way to the exit: arrive in it by one pair and leave by the other.
    'p-74': puzzle(
      18,
      `
        .A..*..
        .^.@.#.
        #^@.&#.
        >^.&X#.
        ^.##..#
      `,
    ),
    // No floe lines up with the exit, so slide into the portal and let it move you to the right lane.
    'p-75': puzzle(
      27,
      `
        ~~~~~~~
        ~~~@~~.
        >>A.~~@
        ^~~~~~X
        ^+.~~~~
        #.~.~~~
      `,
    ),
    // You can cross your own body inside a portal, so come back by a new side while your tail is still going through.
    'p-76': puzzle(
      24,
      `
        ..##.A.
        ..##@^1
        ..@#.^2
        3..#>^#
        ...#^.#
      `,
    ),
    // The slide through the portals only brings you back to the same floe, but that is how you turn round on it, while you are still short enough.
    'p-77': puzzle(
      26,
      `
        ~~~~@~~
        .~~.~~~
        ~~.~~~.
        ~~.+*~~
        A<<~~~~
        .~+~~X~
        ...~~~~
        ~~~~@~~
      `,
    ),
    // The crate always stops one cell past the floe, so slide away from it and hit it from behind through the portals, once to overshoot and once to bring it back.
    'p-78': puzzle(
      29,
      `
        ~~A<~~~
        .~=^.~~
        @~~~.~@
        .~~~.~~
        ~H~x~.~
        ~~~~~~.
      `,
    ),
    // Each pair of portals gives one push that you cannot make on foot, so pass the crate from one doorstep to the other.
    'p-79': puzzle(
      21,
      `
        ##.x&..
        ##>>A.@
        ##@=..#
        ..H.#&#
        #...###
      `,
    ),
  },
}
