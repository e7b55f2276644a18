/** One of a kind whose members are listed in an `all.ts`. A module's exports have no order, so each states its own place. */
export interface Ranked {
  rank: number
}

export const namesByRank = <Name extends string>(all: Record<Name, Ranked>): Name[] =>
  (Object.keys(all) as Name[]).sort((a, b) => all[a].rank - all[b].rank)
