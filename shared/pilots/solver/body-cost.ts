import type { Cell } from '../../rules/board'
import { NOWHERE } from '../pilot'
import { Occupancy } from './occupancy'
import { ACROSS, type Streets } from './streets'

/** What it costs later meals, in steps, if one node stays touched for as many steps as the board has cells. */
const RENT = 8

/** Reckons what a body that has just eaten will cost the meals to come, in steps. */
export class BodyCost {
  private readonly occupancy: Occupancy
  /** By cell: the first step at which a meal there looks possible, and the step at which the head gets there on the way to that. */
  private readonly mealAt: Int16Array
  private readonly reachedAt: Int16Array
  /** By step: the cells with that `mealAt` whose links have yet to be followed. */
  private readonly due: Cell[][]

  constructor(private readonly streets: Streets) {
    this.occupancy = new Occupancy(streets)
    this.mealAt = new Int16Array(streets.area)
    this.reachedAt = new Int16Array(streets.area)
    this.due = Array.from({ length: streets.area }, () => [])
  }

  /** A rent for as long as each node stays touched, plus the mean wait for the next meal. The body is given tail first. */
  of(body: readonly Cell[]): number {
    const { occupancy, streets } = this
    occupancy.lay(body)
    let touchedSteps = 0
    for (let node = 0; node < streets.nodeCount; node++) touchedSteps += occupancy.nodeFreeAt[node]
    const free = streets.openCells - body.length
    return (RENT * touchedSteps) / streets.openCells + (free && this.meanWait(free))
  }

  /** Over the free cells. No wait counts as longer than the tour, which passes them all. */
  private meanWait(free: number): number {
    const { mealAt, reachedAt, due } = this
    const { cellFreeAt, nodeFreeAt, wayBackUntil, head } = this.occupancy
    const { target, entered } = this.streets
    mealAt.fill(free)
    mealAt[head] = reachedAt[head] = 0
    due[0].push(head)
    let saved = 0
    for (let time = 0; time < free; time++) {
      while (due[time].length > 0) {
        const cell = due[time].pop()!
        if (mealAt[cell] !== time) continue
        if (cellFreeAt[cell] === 0) saved += free - time
        for (let link = 2 * cell; link < 2 * cell + 2; link++) {
          const next = target[link]
          if (next === NOWHERE) continue
          const reached = Math.max(reachedAt[cell] + 1, cellFreeAt[next])
          // A route may enter a touched block, so long as the body has left that by the meal.
          const opens = (link & 1) === ACROSS && wayBackUntil[link] === 0 ? nodeFreeAt[entered[link]] - 1 : 0
          const meal = Math.max(time, reached, opens)
          if (meal >= mealAt[next]) continue
          mealAt[next] = meal
          reachedAt[next] = reached
          due[meal].push(next)
        }
      }
    }
    return free - saved / free
  }
}
