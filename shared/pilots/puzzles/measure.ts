// How hard a puzzle is, from the graph of its positions. docs/developer/puzzles.md defines the measures.
import { DIRECTIONS, type Direction } from '../../rules/board'
import { REFUSED, WIN, type Graph } from './graph'

/** How many moves the walker sees ahead. */
const SIGHT = 4
/** The walker has so many moves for each move of par. */
const PATIENCE = 3

export interface Measure {
  /** A shortest solution. Its length is the par. */
  solution: Direction[]
  /** The chance that the walker wins. Machines agree on it to the last bit, which is not promised of its logarithm. */
  winChance: number
  /** Of all shortest solutions, the fewest that any has. */
  traps: number
  positions: number
}

export const depthOf = ({ winChance }: Pick<Measure, 'winChance'>): number => Math.log2(1 / winChance)

const movesFrom = (graph: Graph, position: number): number[] =>
  graph.slice(4 * position, 4 * position + 4).filter((to) => to !== REFUSED)

/** The positions that can still be won, nearest to a win first, and for each position the moves that it needs. */
function winnableIn(graph: Graph): { winnable: number[]; movesLeft: number[] } {
  const movesLeft = new Array<number>(graph.length / 4).fill(Infinity)
  const sources = movesLeft.map((): number[] => [])
  const winnable: number[] = []
  function reach(position: number, moves: number): void {
    if (movesLeft[position] < Infinity) return
    movesLeft[position] = moves
    winnable.push(position)
  }
  graph.forEach((to, press) => (to === WIN ? reach(press >> 2, 1) : to !== REFUSED && sources[to].push(press >> 2)))
  for (const position of winnable) for (const source of sources[position]) reach(source, movesLeft[position] + 1)
  return { winnable, movesLeft }
}

/** For each position, whether `SIGHT` more moves can follow it. */
function lastingIn(graph: Graph): Uint8Array {
  let lasts = new Uint8Array(graph.length / 4).fill(1)
  for (let moves = 0; moves < SIGHT; moves++) {
    const longer = new Uint8Array(lasts.length)
    graph.forEach((to, press) => to >= 0 && (longer[press >> 2] |= lasts[to]))
    lasts = longer
  }
  return lasts
}

/** Undefined if the puzzle has no solution. */
export function measure(graph: Graph): Measure | undefined {
  const { winnable, movesLeft } = winnableIn(graph)
  const par = movesLeft[0]
  if (par === Infinity) return undefined
  const lasts = lastingIn(graph)
  const fineMoves = winnable.map((position) =>
    movesFrom(graph, position).filter((to) => to === WIN || movesLeft[to] < Infinity || lasts[to]),
  )

  let [chances, next] = [new Float64Array(movesLeft.length), new Float64Array(movesLeft.length)]
  for (let moves = 0; moves <= PATIENCE * par; moves++) {
    winnable.forEach((position, index) => {
      const fine = fineMoves[index]
      next[position] = movesLeft[position] <= SIGHT ? 1 : fine.reduce((sum, to) => sum + chances[to], 0) / fine.length
    })
    ;[chances, next] = [next, chances]
  }

  const isOnward = (position: number, to: number) => (to === WIN ? 0 : movesLeft[to]) === movesLeft[position] - 1
  const traps: number[] = []
  winnable.forEach((position, index) => {
    const fine = fineMoves[index]
    const later = fine.filter((to) => isOnward(position, to)).map((to) => (to === WIN ? 0 : traps[to]))
    traps[position] = Number(fine.some((to) => movesLeft[to] === Infinity)) + Math.min(...later)
  })

  const solution: Direction[] = []
  for (let position = 0; position !== WIN;) {
    const way = DIRECTIONS.findIndex((_, way) => isOnward(position, graph[4 * position + way]))
    solution.push(DIRECTIONS[way])
    position = graph[4 * position + way]
  }
  return { solution, winChance: chances[0], traps: traps[0], positions: movesLeft.length }
}
