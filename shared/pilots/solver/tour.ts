import type { Board, Cell } from '../../rules/board'
import { NOWHERE } from '../pilot'
import { ACROSS, layStreets, linkBetween, ROUND, type Link, type Streets } from './streets'

/**
 * The free cells in the order of a tour of the whole board that holds the body, given tail first.
 * Undefined if the body breaks the streets' rule: enter an untouched node, or go back the way you came.
 */
export function tourFrom(streets: Streets, body: readonly Cell[]): Cell[] | undefined {
  const { target, entered, reverse, blockOf, cornerOf } = streets
  let at = body[0]
  const touched = new Set([blockOf[at], cornerOf[at]])
  const waysBack = new Set<Link>()

  function take(link: Link): boolean {
    if (link === NOWHERE || target[link] === NOWHERE) return false
    if (entered[link] !== NOWHERE) {
      if (touched.has(entered[link]) && !waysBack.has(link)) return false
      touched.add(entered[link])
      waysBack.add(reverse[link])
    }
    at = target[link]
    return true
  }

  if (!body.slice(1).every((cell) => take(linkBetween(streets, at, cell)))) return undefined
  return Array.from({ length: streets.area - body.length }, () => {
    // The rule always allows one of the two.
    if (!take(2 * at + ROUND)) take(2 * at + ACROSS)
    return at
  })
}

/** The streets on which a body keeps the rule, if it does so for either direction of traffic. */
export function streetsUnder({ width, height }: Board, body: readonly Cell[]): Streets | undefined {
  if (width % 2 || height % 2) return undefined
  return [false, true].map((mirrored) => layStreets(width, height, mirrored)).find((streets) => tourFrom(streets, body))
}
