// Walls that are heaps of separate things: boulders, or the puffs of a cloud.
import { columnOf, rowOf, type Board, type Cell } from '../../shared/rules/board'
import { chance } from '../../shared/rules/chance'
import { blend, SHADOW, TURN } from './brush'
import { circle, filled, INK, outline, OUTLINE, stroked, UNITS, type Drawing } from './drawing'

interface Lump {
  x: number
  y: number
  /** A number from 0 to 1 that is always the same for this lump and that `index`. */
  roll: (index: number) => number
}

/** The middle of every block of wall that is so many cells `across` and `down`, in a drawing's units. */
function lumpsOf(board: Board, walls: readonly Cell[], across: number, down: number): Lump[] {
  const all = new Set(walls)
  const [right, below] = [across - 1, (down - 1) * board.width]
  return walls
    .filter((cell) => columnOf(board, cell) + across <= board.width)
    .filter((cell) => [right, below, right + below].every((step) => all.has(cell + step)))
    .map((cell) => ({
      x: UNITS * (columnOf(board, cell) + across / 2),
      y: UNITS * (rowOf(board, cell) + down / 2),
      roll: (index) => chance(cell, `lump ${across} ${down}`, index),
    }))
}

const joinsOf = (board: Board, walls: readonly Cell[]): Lump[] => [
  ...lumpsOf(board, walls, 2, 1),
  ...lumpsOf(board, walls, 1, 2),
]

interface Sized extends Lump {
  radius: number
}

const sized = (lumps: Lump[], least: number, most: number): Sized[] =>
  lumps.map((lump) => ({ ...lump, radius: least + (most - least) * lump.roll(0) }))

const backToFront = (lumps: Sized[]): Sized[] => lumps.toSorted((a, b) => a.y - b.y)

/** Each lump as a disc of that `share` of its radius, moved by so many radii. */
const discsOf = (lumps: Sized[], share = 1, aside = 0, down = 0): string =>
  lumps.map(({ x, y, radius }) => circle(x + aside * radius, y + down * radius, share * radius)).join('')

const shadowOf = (lumps: Sized[]) => filled(discsOf(lumps, 1, 2 * SHADOW.x, 2 * SHADOW.y), SHADOW.colour)

function boulder({ x, y, radius, roll }: Sized, colour: string): Drawing {
  const corners = Array.from({ length: 7 }, (_, corner) => {
    const angle = ((corner + 0.3 + 0.45 * roll(corner + 1)) * TURN) / 7
    return [radius * Math.sin(angle), -0.95 * radius * Math.cos(angle)]
  })
  const top = corners.map(([across, down]) => [0.68 * across - 0.1 * radius, 0.56 * down - 0.3 * radius])
  const polygon = (points: number[][]) =>
    `M${points.map(([across, down]) => `${(x + across).toFixed(1)} ${(y + down).toFixed(1)}`).join('L')}z`
  const tone = blend(colour, '#c9a98a', 0.4 * roll(8))
  return [
    filled(polygon(corners), tone),
    filled(polygon([...corners.slice(1, 5), ...top.slice(1, 5).reverse()]), blend(tone, INK, 0.3)),
    filled(polygon([corners[2], corners[3], top[3], top[2]]), blend(tone, INK, 0.48)),
    filled(polygon(top), blend(tone, '#ffffff', 0.36)),
    outline(polygon(corners)),
  ]
}

/** A boulder on each cell, with dark rubble between neighbours, so that no gap looks like a way through. */
export function boulderDrawing(board: Board, walls: readonly Cell[], colour: string): Drawing {
  const boulders = sized(lumpsOf(board, walls, 1, 1), 10.2, 11.6)
  const rubble = sized(joinsOf(board, walls), 7, 8.4)
  const cores = sized(lumpsOf(board, walls, 2, 2), 11, 14)
  return [
    shadowOf(boulders),
    ...rubble.flatMap((lump) => boulder(lump, blend(colour, INK, 0.3))),
    ...backToFront([...boulders, ...cores]).flatMap((lump) => boulder(lump, colour)),
  ]
}

/** Puffs of many sizes inside one outline. The widest lie where four cells meet. */
export function cloudDrawing(board: Board, walls: readonly Cell[], colour: string): Drawing {
  const puffs = backToFront([
    ...sized(lumpsOf(board, walls, 1, 1), 7.6, 10.4),
    ...sized(joinsOf(board, walls), 6, 10),
    ...sized(lumpsOf(board, walls, 2, 2), 10, 20),
  ])
  const [under, lit] = [blend(colour, INK, 0.16), blend(colour, '#ffffff', 0.34)]
  return [
    shadowOf(puffs),
    stroked(discsOf(puffs), INK, 2 * OUTLINE),
    filled(discsOf(puffs), under),
    // The small puffs go first, so that a cloud's top is a few broad billows.
    ...puffs
      .toSorted((a, b) => a.radius + a.y / 4 - b.radius - b.y / 4)
      .flatMap((puff) => [
        filled(discsOf([puff], 0.88, -0.04, -0.11), lit),
        filled(discsOf([puff], 0.82, 0.04, 0.02), colour),
      ]),
  ]
}
