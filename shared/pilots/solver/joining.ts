import type { Cell } from '../../rules/board'
import { chance } from '../../rules/chance'
import type { Work } from '../pilot'
import { Occupancy } from './occupancy'
import type { Streets } from './streets'
import { Walk } from './tour'

const TRIES = 60

/**
 * A way on for a body that breaks the streets' rule, given tail first: as long as the body, keeping the rule itself, and entering no
 * cell before the old body has left it. Such a walk can never trap itself, so walks are simply tried at random until one gets by.
 */
export function* findWayOnto(
  streets: Streets,
  body: readonly Cell[],
  foods: readonly Cell[],
): Work<Cell[] | undefined> {
  const occupancy = new Occupancy(streets)
  occupancy.lay(body)
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const walk = new Walk(streets, occupancy.head)
    const cells: Cell[] = []
    // A meal holds the tail back for a step.
    for (let meals = 0; cells.length < body.length - 1 + meals; meals += Number(foods.includes(walk.at))) {
      const first = 2 * walk.at + Number(chance(occupancy.head, 'joining', attempt, cells.length) < 0.5)
      const link = [first, first ^ 1].find(
        (link) =>
          walk.allows(link) && occupancy.cellFreeAt[streets.target[link]] <= Math.max(0, cells.length + 1 - meals),
      )
      if (link === undefined) break
      cells.push(walk.take(link))
      yield 20
    }
    if (cells.length >= body.length - 1 + cells.filter((cell) => foods.includes(cell)).length) return cells
    yield streets.area / 8
  }
  return undefined
}
