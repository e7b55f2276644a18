// A body whose oldest cells break the streets' rule is still safe if it has escapes. docs/developer/autopilot.md has the proof.
import type { Cell } from '../../rules/board'
import { chance } from '../../rules/chance'
import type { Work } from '../pilot'
import { linkBetween, type Streets } from './streets'
import { walkAlong, type Walk } from './tour'

/** How often the stem is lengthened, and how many branches are tried at each length. */
const [ROUNDS, TRIES] = [8, 32]
/** It bounds how far back `recallEscapes` must look. */
export const LONGEST_STEM = 128

/** Ways from the head back to a body that keeps the rule. Each is the stem and then one branch. */
export interface Escapes {
  /** Free cells, any or all of which may turn out to hold food. */
  stem: Cell[]
  /** No cell that can come to hold food is on all of them. */
  branches: Cell[][]
}

/** The body's fault: how many cells must leave its tail before the rest keeps the rule. Bodies are given tail first. */
export function* faultOf(streets: Streets, body: readonly Cell[]): Work<number> {
  // The rest of a walk that keeps the rule keeps it too, so halving finds the least.
  let [tooFew, enough] = [-1, body.length - 1]
  for (let guess = 0; enough - tooFew > 1; guess = (tooFew + enough) >> 1) {
    if (walkAlong(streets, body.slice(guess))) enough = guess
    else tooFew = guess
    yield body.length - guess
  }
  return enough
}

/** Escapes for a body that has just eaten, if a short search finds any. The result depends on the body alone. */
export function* findEscapes(streets: Streets, body: readonly Cell[]): Work<Escapes | undefined> {
  const fault = yield* faultOf(streets, body)
  if (fault === 0) return { stem: [], branches: [[]] }
  // A whole escape must fit in the snake's track, or a resumed game could not see how it began.
  const longestStem = Math.min(LONGEST_STEM, streets.openCells - body.length - fault)
  const freeAt = new Int16Array(streets.area)
  body.forEach((cell, index) => (freeAt[cell] = index + 2))
  const fork = walkAlong(streets, body.slice(fault))!
  const stem: Cell[] = []

  for (let round = 0; round < ROUNDS && stem.length <= longestStem; round++) {
    const branches: Cell[][] = []
    const uses = new Uint8Array(streets.area)
    // Food can be served on a cell that is free now, or that the tail leaves while the head is on the stem.
    const blocksAll = (cell: Cell) => freeAt[cell] <= stem.length + 1 && uses[cell] === branches.length
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const branch = branchFrom(fork.copy(), fault, freeAt, blocksAll, attempt)
      yield 2 * fault
      if (!branch) continue
      branches.push(branch)
      for (const cell of branch) uses[cell]++
      if (!branch.some(blocksAll)) return { stem, branches }
    }
    // What every branch had to pass joins the stem, as far as it is free.
    const last = branches.at(-1) ?? []
    const shared = last.slice(0, last.findLastIndex(blocksAll) + 1)
    const firstTaken = shared.findIndex((cell) => freeAt[cell] > 0)
    const more = firstTaken < 0 ? shared : shared.slice(0, firstTaken)
    if (more.length === 0) break
    for (const cell of more) stem.push(fork.take(linkBetween(streets, fork.at, cell)))
  }
  return undefined
}

/** A random walk of that many steps that keeps the rule and would miss the body even if no cell had left it on the stem. */
function branchFrom(
  walk: Walk,
  steps: number,
  freeAt: Int16Array,
  isUnwanted: (cell: Cell) => boolean,
  attempt: number,
): Cell[] | undefined {
  const { target } = walk.streets
  const cells: Cell[] = []
  const isOpen = (link: number) => walk.allows(link) && freeAt[target[link]] <= cells.length + 1
  while (cells.length < steps) {
    const [one, other] = [2 * walk.at, 2 * walk.at + 1]
    if (!isOpen(one) || !isOpen(other)) {
      if (!isOpen(one) && !isOpen(other)) return undefined
      cells.push(walk.take(isOpen(one) ? one : other))
    } else if (isUnwanted(target[one]) !== isUnwanted(target[other]))
      cells.push(walk.take(isUnwanted(target[one]) ? other : one))
    else cells.push(walk.take(chance(walk.at, 'escape', attempt) < 0.5 ? one : other))
  }
  return cells
}

/**
 * The escapes of a body that the planner has led to a meal. If it was made to eat on a stem, they are the rest of an earlier body's, which
 * a search from here may miss. So that body is looked for in the `track`: the cells that the head has been on, oldest first.
 */
export function* recallEscapes(streets: Streets, track: readonly Cell[], length: number): Work<Escapes | undefined> {
  const own = yield* findEscapes(streets, track.slice(-length))
  if (own) return own
  // A stem keeps the rule, which in a body that a person has laid rules out nearly all of the track.
  const recent = track.slice(-LONGEST_STEM - 1)
  const mostSteps = recent.length - 1 - (yield* faultOf(streets, recent))
  for (let meals = 1; meals < length; meals++) {
    for (let steps = meals; steps <= Math.min(mostSteps, track.length - length + meals); steps++) {
      const end = track.length - steps
      const escapes = yield* findEscapes(streets, track.slice(end - (length - meals), end))
      if (escapes && track.slice(end).every((cell, index) => cell === escapes.stem[index]))
        return { ...escapes, stem: escapes.stem.slice(steps) }
    }
  }
  return undefined
}
