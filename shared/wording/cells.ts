// What lies on a board, in words for a player who cannot see it.
import type { AccessMessages } from '../messages/access/en'
import type { Messages } from '../messages/en'
import type { BoardView } from '../play/board-view'
import { columnOf, distance, rowOf, type Board, type Cell } from '../rules/board'
import type { Item } from '../rules/items'
import { boardOf } from '../rules/setup'
import { isLit } from '../rules/twists/dark'

export interface Words {
  t: Messages
  said: AccessMessages
}

/** By cell, the names of what is there. A free cell has no entry. */
export type Contents = Map<Cell, string[]>

/** Of a kind with more cells than this, only the nearest few are placed. */
const MOST_PLACED = 8
const NEAREST = 3

/** Things that belong together share a letter, where a sighted player sees a colour. */
const lettered = (name: string, set: number): string => `${name} ${String.fromCharCode(65 + set)}`

/** Undefined for an item that makes no difference to a player. */
function nameOfItem(item: Item, { items, foods, steps }: BoardView, { t: { marks }, said }: Words): string | undefined {
  const { things, ways } = said
  switch (item.kind) {
    case 'key':
      return lettered(marks.key.name, item.lock)
    case 'portal':
      return lettered(marks.portal.name, item.pair)
    case 'cage': {
      const name = foods.includes(item.cell) ? things.cage : marks.gate.name
      const isOfCrates = items.some((other) => other.kind === 'mark' && other.lock === item.lock)
      return isOfCrates ? things.ofCrates(name) : lettered(name, item.lock)
    }
    case 'exit':
      return item.foodsLeft > 0 ? things.shutExit(item.foodsLeft) : things.openExit
    case 'arrow':
      return things.arrow(ways[item.way])
    case 'shell':
      return things.shell(item.open.map((way) => ways[way]).join(', '))
    case 'numeral':
      return things.number(item.number)
    case 'hazard':
      return steps + 1 < item.from ? things.warning : things.attack
    case 'powerUp':
      return marks[item.power].name
    case 'wall':
      return marks.boulder.name
    case 'entrance':
      return marks.wall.name
    case 'beat':
      return things.path
    case 'boss':
    case 'echo':
    case 'seedling':
    case 'truffle':
      return things[item.kind]
    case 'footprint':
    case 'pad':
      return undefined
    default:
      return marks[item.kind].name
  }
}

function put(contents: Contents, cell: Cell, name: string | undefined): void {
  if (name) contents.set(cell, [...(contents.get(cell) ?? []), name])
}

function isInSight({ light, setup, snakes }: BoardView, cell: Cell): boolean {
  return light === undefined || isLit(boardOf(setup), snakes[0].cells.slice(0, 1), light, cell)
}

/** All that is in sight but the snakes. */
export function thingsOn(view: BoardView, words: Words): Contents {
  const contents: Contents = new Map()
  for (const cell of view.walls) put(contents, cell, words.t.marks.wall.name)
  for (const cell of view.foods) put(contents, cell, words.t.marks.food.name)
  for (const item of view.items) put(contents, item.cell, nameOfItem(item, view, words))
  return new Map([...contents].filter(([cell]) => isInSight(view, cell)))
}

/** `cell` is undefined beyond an edge. `things` are those of `thingsOn`. */
export function describeCell(view: BoardView, things: Contents, cell: Cell | undefined, { said }: Words): string {
  if (cell === undefined) return said.things.edge
  const snakes = view.snakes.flatMap(({ cells, seat, isMirrored, facing }) => {
    const index = cells.indexOf(cell)
    if (index < 0) return []
    if (seat > 0 || isMirrored) return seat > 0 ? said.things.rival : said.things.twin
    if (index === 0) return said.things.head(said.ways[facing])
    return index === cells.length - 1 ? said.things.tail(index + 1) : said.things.body(index + 1)
  })
  const names = [...snakes, ...(things.get(cell) ?? [])]
  return names.join('; ') || (isInSight(view, cell) ? said.things.free : said.things.dark)
}

/** Counted from 1 at the top left. */
export const describePlace = (board: Pick<Board, 'width'>, cell: Cell, { said }: Words): string =>
  said.place(columnOf(board, cell) + 1, rowOf(board, cell) + 1)

/** A sentence for each kind of thing, with its places in the order of their distance from `from`. The rarest kinds come first. */
export function describeWhereabouts(board: Board, contents: Contents, from: Cell, words: Words): string[] {
  const cellsByName = new Map<string, Cell[]>()
  for (const [cell, names] of contents)
    for (const name of names) (cellsByName.get(name) ?? cellsByName.set(name, []).get(name)!).push(cell)
  return [...cellsByName]
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([name, cells]) => {
      const places = cells
        .sort((a, b) => distance(board, from, a) - distance(board, from, b))
        .slice(0, cells.length > MOST_PLACED ? NEAREST : MOST_PLACED)
        .map((cell) => describePlace(board, cell, words))
        .join('; ')
      return cells.length > MOST_PLACED
        ? words.said.many(name, cells.length, places)
        : words.said.appeared(name, places)
    })
}
