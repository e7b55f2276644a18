import type { Messages } from '../messages/en'
import { DIRECTIONS, type Cell, type Direction } from '../rules/board'
import { createStageGame } from '../rules/create-game'
import { allItems, itemAt, itemsAt, Tile, type Game } from '../rules/game'
import { ruleOf, type Item } from '../rules/items'
import { landingOf, wouldCrash } from '../rules/movement'
import { cellsOf, headOf, snakesOf } from '../rules/snake'
import {
  BEAT,
  cellsMarked,
  EXIT,
  FLOOR,
  foodsDrawn,
  itemsDrawn,
  MOST_ITEMS,
  PORTALS,
  PROWLER,
} from '../rules/stage-format/marks'
import { fallsOnClock, isTimedPuzzle, lacksFood, rivalsOf, type Stage } from '../rules/stage-format/stage'
import { needsPuzzle, twistNamed } from '../rules/twists'
import { fallingBodies } from '../rules/twists/gravity'

/** A flaw in a stage's design, with its cell if it has one. */
export interface Problem {
  type: keyof Messages['problems']
  cell?: Cell
}

/** The stage as it is drawn: without the food and the items that chance would add. */
export const asDrawn = (stage: Stage): Game =>
  createStageGame({
    ...stage,
    foodCount: 0,
    twists: stage.twists.filter((name) => twistNamed(name).twins ?? twistNamed(name).canCross),
  })

/** The cells that a head can reach, opening each gate whose keys it can reach. Bodies and crates do not block. */
function reachOf(game: Game): Set<Cell> {
  const reached = new Set(snakesOf(game, 0).map(headOf))
  const isOpened = (lock: number) =>
    allItems(game).every(
      (item) => !((item.kind === 'key' || item.kind === 'mark') && item.lock === lock) || reached.has(item.cell),
    )
  const letsIn = (item: Item, way: Direction) =>
    item.kind === 'cage'
      ? isOpened(item.lock)
      : !['wall', 'bramble', 'portal', 'arrow', 'shell'].includes(item.kind) ||
        ruleOf(item).meet(item, way, game) === 'enter'
  for (let size = 0; size < reached.size;) {
    size = reached.size
    for (const from of reached) {
      const arrow = itemAt(game, from, 'arrow')
      for (const way of arrow ? [arrow.way] : DIRECTIONS) {
        const cell = landingOf(game, from, way)
        if (
          cell !== undefined &&
          game.grid[cell] !== Tile.wall &&
          itemsAt(game, cell).every((item) => letsIn(item, way))
        )
          reached.add(cell)
      }
    }
  }
  return reached
}

function problemsOfGoal(stage: Stage): Problem['type'][] {
  const { goal, rows, foodCount, twists } = stage
  const foods = foodsDrawn(rows)
  const isServed = foodCount > 0 || twists.some((name) => twistNamed(name).leastFoods)
  const canGrow = isServed || twists.some((name) => twistNamed(name).growsUnfed)
  const troubles: Partial<Record<Problem['type'], boolean>> = {
    noFood: lacksFood(stage),
    endlessFood: goal.type === 'eatAll' && isServed,
    tooFewFoods: !canGrow && 'target' in goal && goal.target > foods,
    nothingToGrowOn: goal.type === 'fill' && !canGrow && foods === 0,
    noExit: goal.type === 'exit' && cellsMarked(rows, EXIT).length === 0,
    noRival: goal.type === 'outEat' && rivalsOf(stage).length === 0,
    timedPuzzle: isTimedPuzzle(stage),
    fallsOnClock: fallsOnClock(stage),
    tooManyItems: itemsDrawn(rows) > MOST_ITEMS,
  }
  return (Object.keys(troubles) as Problem['type'][]).filter((type) => troubles[type])
}

export function problemsOf(stage: Stage): Problem[] {
  const { rows } = stage
  const game = asDrawn(stage)
  const [items, reached] = [allItems(game), reachOf(game)]
  const at = (type: Problem['type'], cells: Cell[]) => cells.map((cell) => ({ type, cell }))
  const cellsOfKind = (kind: Item['kind'], test: (item: Item) => boolean = () => true) =>
    items.filter((item) => item.kind === kind && test(item)).map(({ cell }) => cell)
  const lacks =
    (...kinds: Item['kind'][]) =>
    (item: Item) =>
      !items.some(
        (other) => kinds.includes(other.kind) && 'lock' in other && 'lock' in item && other.lock === item.lock,
      )
  const leftOut = (mark: string) => cellsMarked(rows, mark).filter((cell) => !game.items.has(cell))
  const [marks, own] = [rows.join(''), snakesOf(game, 0)]
  const locked = cellsOfKind('cage', lacks('key', 'mark'))
  return [
    ...at('facesWall', stage.pace === 'clock' && wouldCrash(game, 0, own[0].heading) ? [headOf(own[0])] : []),
    ...at(
      'twinBlocked',
      own
        .slice(1)
        .flatMap(cellsOf)
        .filter((cell) => marks[cell] !== FLOOR)
        .slice(0, 1),
    ),
    ...at('inMidAir', needsPuzzle(stage) ? fallingBodies(game).map(({ cells }) => cells[0]) : []),
    ...at('loneKey', cellsOfKind('key', lacks('cage'))),
    ...at('loneCage', locked),
    ...at('tooFewCrates', cellsOfKind('mark').slice(cellsOfKind('crate').length)),
    ...at('lonePortal', PORTALS.flatMap(leftOut)),
    ...at('loneProwler', leftOut(PROWLER)),
    ...at('lonePath', leftOut(BEAT)),
    ...at('idleExit', leftOut(EXIT)),
    ...at(
      'farKey',
      cellsOfKind('key', ({ cell }) => !reached.has(cell)),
    ),
    ...at(
      'farFood',
      game.foods.filter((cell) => !reached.has(cell)),
    ),
    ...at(
      'farExit',
      cellsOfKind('exit', ({ cell }) => !reached.has(cell)),
    ),
    ...problemsOfGoal(stage).map((type) => ({ type })),
  ]
}
