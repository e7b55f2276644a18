// Each perk and each pair, beside the same moves without it.
import { expect, test } from 'vitest'
import { expectSoundGame } from '../../../../tests/support/invariants'
import { go, roomFrom } from '../../../../tests/support/rooms'
import { addItem, removeItem } from '../../contents'
import { allItems } from '../../game'
import { choose } from '../choose'
import { fullLengthOf } from '../expedition'
import { PAIRS, PERK_NAMES } from '.'

const count = (kind) => (game) => allItems(game).filter((item) => item.kind === kind).length
const hearts = (game) => game.expedition.hearts
const score = (game) => game.snakes[0].score
const foods = (game) => game.foods.length
const withBramble = (cell) => (game) => addItem(game, { kind: 'bramble', cell, since: 0 })

const FIELD = `
  ...........*
  ............
  >>A.........
  ............
  ............
  ..........X.`
const LANE = `
  .............*
  ..............
  >>A.*.*.......
  ..............
  ............X.`
const FAR_FOOD = `
  ...............*
  ................
  >>A.....*......*
  ................
  ..............X.`
const WALL = `
  ...........*
  ............
  >>A.....#...
  ............
  ..........X.`
/** Five foods open the exit, at the end of the first row. Twelve more lie on the way round to it. */
const FEAST = `
  ..................*
  >>A*****X..........
  .......************
  ...................
  ...................
  ...................`
const ONE = `
  ....................
  >>A*................
  ....................
  ....................
  ....................
  ....................
  ..................X.`
const THROUGH_ITSELF = 'RRRRDLU'
const ROUND_THE_FEAST = `RRRRRD${'R'.repeat(11)}DDD${'L'.repeat(12)}UUUURR`

/** The drawing, the moves, what is measured, its values without and with the perks, and any further setup. */
const PERK_CASES = {
  ghost: [FIELD, `${THROUGH_ITSELF}U`, hearts, [2, 3], { length: 9 }],
  ouroboros: [
    FIELD,
    `${THROUGH_ITSELF}U`,
    (game) => [hearts(game), fullLengthOf(game)],
    [
      [2, 9],
      [3, 3],
    ],
    { length: 9 },
  ],
  ram: [
    WALL,
    'RRRRRRR',
    (game) => [hearts(game), fullLengthOf(game), game.mazeWalls.length],
    [
      [2, 9, 1],
      [3, 6, 0],
    ],
    { length: 9 },
  ],
  lizard: [
    FIELD,
    'UUU',
    (game) => [hearts(game), fullLengthOf(game)],
    [
      [2, 20],
      [3, 10],
    ],
    { length: 20 },
  ],
  wrap: [FIELD, 'UUU', hearts, [2, 3]],
  hugger: [FIELD, 'UU', (game) => game.level, [4, 2]],
  charge: [FAR_FOOD, 'RRRRRR', score, [10, 20]],
  streak: [LANE, 'RRRR', score, [30, 50]],
  tongue: [FAR_FOOD, 'RRR', score, [0, 10]],
  coil: [LANE.replace('>>A.*.*', '>>A.*..'), 'RURRDDLL', score, [0, 40], { length: 10 }],
  sower: [FIELD, `URDRDRRRRRDLLLLLLL`, foods, [1, 2]],
  banquet: [
    FIELD,
    '',
    (game) => [foods(game), game.goal.target],
    [
      [1, 5],
      [3, 9],
    ],
  ],
  mouser: [
    ONE,
    'R',
    (game) => [score(game), count('mouse')(game)],
    [
      [10, 0],
      [20, 1],
    ],
  ],
  spores: [
    ONE,
    'R',
    (game) => [score(game), count('poison')(game)],
    [
      [10, 0],
      [15, 1],
    ],
  ],
  stomach: [FEAST, 'RRRRR', count('truffle'), [0, 1]],
  diet: [
    LANE,
    'RRRR',
    (game) => [score(game), fullLengthOf(game)],
    [
      [30, 5],
      [50, 4],
    ],
  ],
  compost: [FIELD, 'RRRR', count('truffle'), [0, 2], { spent: 9 }],
  pruner: [
    LANE,
    'RR',
    (game) => [count('bramble')(game), fullLengthOf(game)],
    [
      [1, 4],
      [0, 5],
    ],
    {},
    withBramble(19),
  ],
  berries: [FEAST.replace('************', '****........'), 'RRRRRDRR', foods, [2, 3]],
  nestEgg: [FEAST, 'RRRRRR', fullLengthOf, [20, 24], { length: 15 }],
  earlyBird: [FEAST, 'RRRRRR', fullLengthOf, [8, 20]],
  allIn: [
    FEAST,
    'RRRRRDRU',
    (game) => [score(game), game.expedition.offer !== undefined],
    [
      [280, true],
      [350, false],
    ],
  ],
  piggy: [LANE, 'RRUUU', (game) => (choose(game, 0), score(game)), [0, 10]],
  secondWind: [FEAST, ROUND_THE_FEAST, hearts, [1, 2], { hearts: 1 }, undefined, 'bare'],
}

const PAIR_CASES = {
  truffleHunt: [ONE, 'R', count('truffle'), [0, 1]],
  harvest: [FIELD, `${THROUGH_ITSELF}UR`, count('truffle'), [0, 1], { length: 9 }],
  brambleJam: [FIELD, 'RRR', foods, [1, 2], { length: 9 }, withBramble(29)],
  fruitPicker: [LANE, 'RR', foods, [2, 3], {}, withBramble(19)],
  stampede: [WALL, 'RRRRRRR', (game) => hearts(game) === 3 && fullLengthOf(game) === 9, [false, true], { length: 9 }],
  harpoon: [FAR_FOOD.replace('.....*......*', '............*'), 'RRRRR', (game) => game.meals, [0, 1]],
  haunting: [FIELD, 'RRRRDLUURRRRRRRRRRRRDLU', hearts, [2, 3], { length: 9 }],
  slowBurn: [
    `\n >>A*...............*\n ....................\n ....................\n X..................*`,
    'R'.repeat(17),
    score,
    [30, 50],
  ],
  highRoller: [FEAST, 'RRRRRDRRRRR', hearts, [1, 2], { hearts: 1 }, undefined, 'bare'],
}

function measured([drawing, moves, measure, , options, prepare, bare], perks) {
  const game = roomFrom(drawing, perks, options)
  prepare?.(game)
  for (const letter of moves) {
    if (game.snakes[0].alive) go(game, letter)
    // These moves were not planned round brambles and rocks.
    if (bare) for (const item of allItems(game)) if (['bramble', 'hazard'].includes(item.kind)) removeItem(game, item)
  }
  expectSoundGame(game)
  return measure(game)
}

test.each(PERK_NAMES)('%s changes what the same moves do', (perk) => {
  const trial = PERK_CASES[perk]
  expect([measured(trial, []), measured(trial, [perk])]).toEqual(trial[3])
})

test.each(Object.entries(PAIRS))('%s takes both of %j', (pair, perks) => {
  const trial = PAIR_CASES[pair]
  const [alone, together] = trial[3]
  expect([...perks.map((perk) => measured(trial, [perk])), measured(trial, perks)]).toEqual([alone, alone, together])
})

test('a door’s truffles lie in its room from the start', () => {
  expect(count('truffle')(roomFrom(ONE, [], { reward: { type: 'truffles' } }))).toBe(3)
})

test('Ghost Scales and Lizard Tail work once in a room, and again after a crash has restarted it', () => {
  const ghost = go(roomFrom(FIELD, ['ghost'], { length: 9 }), 'RRRRDLUURRRRDLU')
  expect(hearts(ghost)).toBe(2)
  choose(ghost, 0)
  expect(hearts(go(ghost, `${THROUGH_ITSELF}U`))).toBe(2)
  expect(hearts(go(roomFrom(FIELD, ['lizard'], { length: 40 }), 'UUUUUUUU'))).toBe(2)
})
