// The board is seen from the side. After each step, every snake and crate that rests on nothing falls, a cell at a time.
import { neighbour, type Cell } from '../board'
import { vacate } from '../contents'
import { allItems, itemAt, itemsAt, setTile, Tile, type DeathCause, type Game } from '../game'
import { outcomeOf } from '../goals'
import { ruleOf } from '../items'
import { placeCrate, type Crate } from '../items/crate'
import { cellsOf, headOf, shiftBody, type Snake } from '../snake'
import type { Tick } from '../tick'
import type { Twist } from './twist'

/** What falls in one piece. */
type Body = { cells: Cell[] } & ({ snake: Snake } | { crate: Crate })

const isThorny = (game: Game, cell: Cell): boolean => itemsAt(game, cell).some((item) => ruleOf(item).isThorny)

/** True if the cell holds up that body for good. Snakes and crates do so only while they rest themselves. Thorns hold a crate, but no snake. */
function holdsUp(game: Game, cell: Cell, body: Body): boolean {
  const tile = game.grid[cell]
  if (tile === Tile.wall) return true
  if (tile !== Tile.food && tile !== Tile.solid) return false
  return !itemAt(game, cell, 'crate') && ('crate' in body || !isThorny(game, cell))
}

/** A snake that is partly through a portal hangs in it. */
const hangsInPortal = (game: Game, { hops, travelled }: Snake, cells: Cell[]): boolean =>
  hops.some(({ at, way }) => neighbour(game, cells[travelled - at + 1], way) !== cells[travelled - at])

export function fallingBodies(game: Game): Body[] {
  const bodies: Body[] = game.snakes.map((snake) => ({ snake, cells: cellsOf(snake) }))
  for (const item of allItems(game)) if (item.kind === 'crate') bodies.push({ crate: item, cells: [item.cell] })
  const resting = bodies.filter(
    (body) =>
      body.cells.some((cell) => holdsUp(game, cell + game.width, body)) ||
      ('snake' in body && hangsInPortal(game, body.snake, body.cells)),
  )
  // The list grows as it is walked, so that a whole pile is found.
  for (const under of resting) {
    for (const body of bodies)
      if (!resting.includes(body) && body.cells.some((cell) => under.cells.includes(cell + game.width)))
        resting.push(body)
  }
  return bodies.filter((body) => !resting.includes(body))
}

/** Why a body cannot fall one more cell and the game go on. To lose a crate is as fatal as to fall off. */
function dangerBelow(game: Game, { cells, ...body }: Body): DeathCause | undefined {
  const below = cells.map((cell) => cell + game.width)
  if (below.some((cell) => cell >= game.grid.length)) return 'snake' in body ? 'fall' : 'lostCrate'
  return below.some((cell) => isThorny(game, cell)) ? 'thorns' : undefined
}

/** All leave their cells before any arrives, since one may fall into the place of another. */
function dropOneCell(tick: Tick, bodies: Body[]): void {
  const { game } = tick
  const snakes = bodies.flatMap((body) => ('snake' in body ? body.snake : []))
  const crates = bodies.flatMap((body) => ('crate' in body ? body.crate : []))
  for (const crate of crates) tick.remove(crate)
  for (const cell of snakes.flatMap(cellsOf)) vacate(game, cell)
  for (const snake of snakes) {
    shiftBody(snake, game.width)
    Object.assign(snake, { fell: snake.fell + 1, carried: undefined })
    for (const cell of cellsOf(snake)) {
      if (game.grid[cell] === Tile.snake) game.crossings.push(cell)
      else setTile(game, cell, Tile.snake)
    }
  }
  for (const crate of crates) {
    const cells = 1 + (crate.fell?.at === game.steps ? crate.fell.cells : 0)
    placeCrate(tick, { ...crate, cell: crate.cell + game.width, fell: { cells, at: game.steps } })
  }
  // A falling head takes what it passes, such as a key.
  for (const snake of snakes) tick.enter(snake, headOf(snake))
}

function crash({ game, events }: Tick, cause: DeathCause): void {
  for (const snake of game.snakes) Object.assign(snake, { alive: false, crash: { cause, cell: undefined } })
  events.push({ type: 'died', player: 0, cause })
}

export const gravity: Twist = {
  isForPuzzles: true,
  afterStep(tick) {
    const { game } = tick
    for (const snake of game.snakes) snake.fell = 0
    let landed: Cell | undefined
    // A win ends the fall, as when the head drops into the open exit.
    while (!outcomeOf(game)) {
      const bodies = fallingBodies(game)
      if (bodies.length === 0) break
      const danger = bodies.map((body) => dangerBelow(game, body)).find(Boolean)
      if (danger) return crash(tick, danger)
      landed = Math.max(...bodies[0].cells) + game.width
      dropOneCell(tick, bodies)
    }
    if (landed !== undefined) tick.show('gravity', landed)
  },
}
