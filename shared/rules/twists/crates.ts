import { distance, type Cell } from '../board'
import { addItem, removeItem } from '../contents'
import type { Crate, Mark } from '../items/crate'
import { pushesToMark } from '../items/crate-routes'
import { cellsNearHeads, findCellAround, isInClearing, obstacleSites } from '../sites'
import { cageFood, lockFor } from './keys'
import type { Twist } from './twist'

const FROM_FOOD: [number, number] = [3, 6]
const FROM_CRATE: [number, number] = [2, 4]

export const crates: Twist = {
  hinders: true,
  foodSites: obstacleSites,
  onFood(game, food) {
    const lock = lockFor(game, food)
    const near = cellsNearHeads(game)
    const isApart = (cell: Cell) => distance(game, cell, food) > 2 && isInClearing(game, cell)
    const cell = findCellAround(game, 'crates', food, FROM_FOOD, (cell) => !near.has(cell) && isApart(cell))
    const site = cell === undefined ? undefined : findCellAround(game, 'marks', cell, FROM_CRATE, isApart)
    if (cell === undefined || site === undefined) return
    const mark: Mark = { kind: 'mark', cell: site, lock }
    const crate: Crate = { kind: 'crate', cell, lock, home: cell }
    addItem(game, mark)
    if (pushesToMark(game, crate) === Infinity) return removeItem(game, mark)
    addItem(game, { kind: 'pad', cell, lock })
    addItem(game, crate)
    cageFood(game, food, lock)
  },
}
