// Reads a stage's rows. What makes no sense, such as a portal with no twin, is left out; `problems.ts` names it.
import { DIRECTIONS, neighbour, OPPOSITE, wayBetween, type Board, type Cell, type Direction } from '../board'
import { addFood, addItem } from '../contents'
import { Tile, type Game } from '../game'
import type { Item } from '../items'
import { patrolFrom } from '../items/prowler'
import { sizeOf } from '../mazes/maze'
import type { Start } from '../snake'
import { BEAT, BODY, cellsMarked, EXIT, HEADS, MARKS, PORTALS, PROWLER } from './marks'
import type { Stage } from './stage'

/** The board for reading rows. It never wraps, since drawn bodies and paths stop at an edge. */
export const sheetOf = (rows: string[]): Board => ({ ...sizeOf(rows), wraps: false })

/** The snake with that head mark. A lone head faces right. */
export function drawnSnake(rows: string[], head: string): Start | undefined {
  const [board, marks] = [sheetOf(rows), rows.join('')]
  const cells = cellsMarked(rows, head).slice(0, 1)
  for (const cell of cells) {
    const way = DIRECTIONS.find((way) => marks[neighbour(board, cell, way) ?? -1] === BODY[OPPOSITE[way]])
    if (way) cells.push(neighbour(board, cell, way)!)
  }
  return cells.length > 0 ? { cells, heading: wayBetween(board, cells[1], cells[0]) ?? 'right' } : undefined
}

export const drawnSnakes = (rows: string[]): Start[] => HEADS.flatMap((head) => drawnSnake(rows, head) ?? [])

/** A prowler's moves: once round its path if that is a loop, or else to each end and back. */
function roundFrom(rows: string[], prowler: Cell): Direction[] {
  const [board, marks] = [sheetOf(rows), rows.join('')]
  const seen = new Set<Cell>()
  function walk(): { ways: Direction[]; end: Cell } {
    const ways: Direction[] = []
    for (let end = prowler; ; seen.add((end = neighbour(board, end, ways.at(-1)!)!))) {
      const isNew = (way: Direction) => {
        const cell = neighbour(board, end, way) ?? -1
        return marks[cell] === BEAT && !seen.has(cell)
      }
      const way = [...ways.slice(-1), ...DIRECTIONS].find(isNew)
      if (!way) return { ways, end }
      ways.push(way)
    }
  }
  const andBack = (ways: Direction[]) => [...ways, ...ways.toReversed().map((way) => OPPOSITE[way])]
  const { ways, end } = walk()
  const home = ways.length > 2 && wayBetween(board, end, prowler)
  return home ? [...ways, home] : [...andBack(ways), ...andBack(walk().ways)]
}

function itemsOn({ rows, goal }: Stage, mark: string, cell: Cell): Item[] {
  if (mark === EXIT) return goal.type === 'exit' ? [{ kind: 'exit', cell, foodsLeft: goal.target }] : []
  if (mark === PROWLER) {
    const round = roundFrom(rows, cell)
    return round.length > 0 ? patrolFrom(sheetOf(rows), cell, round) : []
  }
  if (PORTALS.includes(mark)) {
    const others = cellsMarked(rows, mark).filter((other) => other !== cell)
    return others.length === 1 ? [{ kind: 'portal', cell, twin: others[0], pair: PORTALS.indexOf(mark) }] : []
  }
  const item = MARKS[mark]?.item
  return item ? [{ ...item, cell }] : []
}

/** Puts a stage's foods and items on a board that has its walls and snakes. */
export function placeDrawnItems(game: Game, stage: Stage): void {
  for (const [cell, mark] of [...stage.rows.join('')].entries()) {
    if (game.grid[cell] === Tile.snake) continue
    if (MARKS[mark]?.hasFood) addFood(game, cell)
    for (const item of itemsOn(stage, mark, cell)) addItem(game, item)
  }
  // So that the Order twist numbers new foods after the drawn ones.
  game.foodsServed = game.foods.length
}
