import type { Cell } from '../../rules/board'
import { NOWHERE, type Work } from '../pilot'
import { UNREACHABLE, type Occupancy } from './occupancy'
import { ACROSS, LOOP, ROUND, type Link } from './streets'

/** What touching one more node is reckoned to cost later meals, in steps. It keeps the body compact and the board open. */
const PRICES = { block: 1.5, corner: 1.9 }
/** What a node costs more, in steps, for each earlier route that touched it. */
const TOLL = 1
/** A step of one candidate is as much work as looking at so many cells. */
const WORK_PER_STEP = 12

/** A route so far. */
interface Candidate {
  before: Candidate | undefined
  link: Link
  cell: Cell
  sprawl: number
  /** The steps to food if it first backs out of the blocks that it has opened, a way that `toFood` does not know. */
  retreat: number
  /** Its cost if all goes well from here. */
  rank: number
  /** Where its own touched nodes lie in `Beam.touched`. */
  slot: number
}

/** Finds a cheap route to food after which the body keeps the streets' rule but for its oldest cells, by following the best few a step at a time. */
export class Beam {
  private readonly words: number
  /** One bit for each node, for each candidate of the present step; and the same for the next. */
  private touched: Int32Array
  private spare: Int32Array
  private lasting = 0
  /** By node. */
  private readonly tolls: Float32Array

  /**
   * @param toFood Must be measured for a search's horizon and grace before that search.
   * @param width How many partial routes are followed at once.
   */
  constructor(
    private readonly occupancy: Occupancy,
    private readonly toFood: Int16Array,
    private readonly width: number,
  ) {
    this.tolls = new Float32Array(occupancy.streets.nodeCount)
    this.words = Math.ceil(occupancy.streets.nodeCount / 32)
    this.touched = new Int32Array(this.words * width)
    this.spare = new Int32Array(this.words * width)
  }

  clearTolls(): void {
    this.tolls.fill(0)
  }

  /** Makes later searches shun the nodes of that route. */
  raiseTolls(route: readonly Cell[]): void {
    const { blockOf, cornerOf } = this.occupancy.streets
    const nodes = new Set<number>()
    for (const cell of route) nodes.add(blockOf[cell]).add(cornerOf[cell])
    for (const node of nodes) this.tolls[node] += TOLL
  }

  /**
   * The cells from the head's next one to a food. They number from `horizon` to `limit`, so the route may ignore the rule for what will be
   * gone by `horizon`, and for `grace` cells more.
   */
  *search(horizon: number, grace: number, limit: number): Work<Cell[] | undefined> {
    this.lasting = this.occupancy.lastingFrom(horizon, grace)
    this.touched.fill(0)
    let candidates: Candidate[] = [
      {
        before: undefined,
        link: NOWHERE,
        cell: this.occupancy.head,
        sprawl: 0,
        retreat: UNREACHABLE,
        rank: 0,
        slot: 0,
      },
    ]
    for (let time = 1; candidates.length > 0; time++) {
      candidates = this.advance(candidates, time, horizon, limit)
      const fed = candidates.find((candidate) => this.toFood[candidate.cell] === 0)
      if (fed) return cellsAlong(fed)
      // Finding the way back along a route takes as long as the route is.
      if (time % 4 === 0) yield 4 * (WORK_PER_STEP * this.width + time + this.words)
    }
    return undefined
  }

  private advance(candidates: Candidate[], time: number, horizon: number, limit: number): Candidate[] {
    const best: Candidate[] = []
    for (const candidate of candidates) {
      for (let link = 2 * candidate.cell; link < 2 * candidate.cell + 2; link++) {
        const next = this.follow(candidate, link, time)
        if (!next) continue
        const stepsLeft = Math.min(this.toFood[next.cell], next.retreat)
        const isTooEarly = stepsLeft === 0 && time < horizon
        next.rank = Math.max(horizon, time + stepsLeft) + next.sprawl
        if (!isTooEarly && time + stepsLeft <= limit) keepIfBest(best, next, this.width)
      }
    }
    this.markTouched(best)
    return best
  }

  /** The candidate one link further on, unless that would hit the body or break the rule. */
  private follow(candidate: Candidate, link: Link, time: number): Candidate | undefined {
    const { occupancy, lasting } = this
    const { target, entered, reverse } = occupancy.streets
    const cell = target[link]
    if (cell === NOWHERE || occupancy.cellFreeAt[cell] > time || occupancy.cellFreeAt[cell] >= lasting) return undefined

    const node = entered[link]
    const isAcross = (link & 1) === ACROSS
    let { sprawl } = candidate
    let retreat = isAcross ? UNREACHABLE : candidate.retreat - 1
    if (node === NOWHERE || occupancy.wayBackUntil[link] >= lasting) {
      // Along the rim or a wall, or back along the body: nothing new is touched.
    } else if (occupancy.nodeFreeAt[node] < lasting && !this.hasTouched(candidate, node)) {
      sprawl += (isAcross ? PRICES.block : PRICES.corner) + this.tolls[node]
      if (isAcross) retreat = LOOP + Math.min(this.toFood[target[2 * candidate.cell + ROUND]], candidate.retreat - 1)
    } else {
      let wayOut: Candidate | undefined = candidate
      while (wayOut && wayOut.link !== reverse[link]) wayOut = wayOut.before
      if (!wayOut) return undefined
      if (isAcross) retreat = wayOut.before!.retreat - 1
    }
    return { before: candidate, link, cell, sprawl, retreat, rank: 0, slot: 0 }
  }

  private hasTouched({ slot }: Candidate, node: number): boolean {
    return (this.touched[slot * this.words + (node >> 5)] & (1 << node)) !== 0
  }

  private markTouched(candidates: Candidate[]): void {
    const { words, touched, spare } = this
    for (let slot = 0; slot < candidates.length; slot++) {
      const candidate = candidates[slot]
      const inherited = candidate.before!.slot * words
      for (let word = 0; word < words; word++) spare[slot * words + word] = touched[inherited + word]
      const node = this.occupancy.streets.entered[candidate.link]
      if (node !== NOWHERE) spare[slot * words + (node >> 5)] |= 1 << node
      candidate.slot = slot
    }
    this.touched = spare
    this.spare = touched
  }
}

/** Keeps the best `width` candidates in order of rank, and of two that came by the same link only the better. */
function keepIfBest(best: Candidate[], candidate: Candidate, width: number): void {
  let at = best.length
  if (at === width && best[at - 1].rank <= candidate.rank) return
  for (let index = 0; index < best.length; index++) {
    if (best[index].link !== candidate.link) continue
    if (best[index].rank <= candidate.rank) return
    at = index
  }
  if (at === width) at--
  for (; at > 0 && best[at - 1].rank > candidate.rank; at--) best[at] = best[at - 1]
  best[at] = candidate
}

function cellsAlong(last: Candidate): Cell[] {
  const cells: Cell[] = []
  for (let candidate = last; candidate.before; candidate = candidate.before) cells.push(candidate.cell)
  return cells.reverse()
}
