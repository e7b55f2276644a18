import type { TwistName } from '.'

/** By reason: a twist, and the twists that it cannot be combined with. */
const EXCLUSIONS = {
  noFood: ['trail', ['poison', 'keys', 'crates', 'shells', 'order', 'mice', 'lasso']],
  cellsAlone: ['trail', ['bonus']],
  tailStays: ['trail', ['peaceful', 'moult', 'echo']],
  outOfStep: ['mirror', ['ice', 'arrows', 'reverse']],
  neverBitten: ['lasso', ['shells']],
  mustRunFree: ['mice', ['shells', 'lasso']],
  meetsEcho: ['reverse', ['echo']],
} satisfies Record<string, [TwistName, TwistName[]]>

export type Exclusion = keyof typeof EXCLUSIONS

export function exclusionIn(twists: readonly TwistName[]): Exclusion | undefined {
  return (Object.keys(EXCLUSIONS) as Exclusion[]).find((reason) => {
    const [first, others] = EXCLUSIONS[reason]
    return twists.includes(first) && others.some((other) => twists.includes(other))
  })
}
