// What a screen reader is told as a snake moves one step for each press.
import type { GameView } from '../contract/view'
import { neighbour, turnedBy, type Cell } from '../rules/board'
import { boardOf } from '../rules/setup'
import { describeCell, describePlace, describeWhereabouts, thingsOn, type Contents, type Words } from './cells'
import { describeKind, goalWords } from './names'
import { describeGoal } from './stages'

/** A step is told briefly, however much has moved in it. */
const MOST_CHANGES = 4

const SIDES = [
  ['ahead', 0],
  ['left', -1],
  ['right', 1],
] as const

/** Ahead, and to the snake's own left and right. */
function describeSides(view: GameView, things: Contents, words: Words): string[] {
  const [{ cells, facing }] = view.snakes
  return SIDES.map(([side, quarters]) => {
    const cell = neighbour(boardOf(view.setup), cells[0], turnedBy(facing, quarters))
    return `${words.said.sides[side]}: ${describeCell(view, things, cell, words)}.`
  })
}

/** What `contents` has and `others` lacks. */
const surplus = (contents: Contents, others: Contents): { cell: Cell; name: string }[] =>
  [...contents].flatMap(([cell, names]) =>
    names.filter((name) => !others.get(cell)?.includes(name)).map((name) => ({ cell, name })),
  )

function describeChanges(before: GameView, view: GameView, things: Contents, words: Words): string[] {
  const { said, t } = words
  const former = thingsOn(before, words)
  const stepped = neighbour(boardOf(view.setup), before.snakes[0].cells[0], view.snakes[0].heading)
  const isTaken = (cell: Cell) => cell === stepped || cell === view.snakes[0].cells[0]
  // An exit's count is told by the progress, and a food at the head by the meal.
  const exits = [before, view].flatMap(({ items }) =>
    items.filter((item) => item.kind === 'exit' && item.foodsLeft > 0),
  )
  const isNews = ({ cell, name }: { cell: Cell; name: string }) =>
    name === said.things.openExit || !exits.some((exit) => exit.cell === cell)
  const gone = surplus(former, things).filter(
    (thing) => isNews(thing) && !(isTaken(thing.cell) && thing.name === t.marks.food.name),
  )
  const come = surplus(things, former).filter(isNews)
  const changes = [
    ...gone
      .filter(({ name }) => come.every((other) => other.name !== name))
      .map(({ cell, name }) => (isTaken(cell) ? said.took(name) : said.gone(name))),
    ...come.map(({ cell, name }) =>
      (gone.some((other) => other.name === name) ? said.moved : said.appeared)(name, describePlace(view, cell, words)),
    ),
  ]
  return [...new Set(changes)].slice(0, MOST_CHANGES)
}

/** Where the snake stands, and after a single step forward what happened in it. */
export function describeStep(before: GameView | undefined, view: GameView, words: Words): string[] {
  const { said } = words
  const { steps, headway, snakes } = view
  const [{ cells, facing, meals, fell, heading }] = snakes
  const things = thingsOn(view, words)
  const isBack = before !== undefined && steps < before.steps
  const lines = [(isBack ? said.backTo : said.step)(steps, said.ways[facing])]
  if (before?.steps === steps - 1) {
    if (meals > before.snakes[0].meals)
      lines.push(said.ate, ...(headway ? [said.progress(headway.value, headway.target)] : []))
    if (fell > 0) lines.push(said.fell(fell))
    const isBeside = cells[0] === neighbour({ ...view, wraps: false }, before.snakes[0].cells[0], heading)
    if (!isBeside && cells.length > 0) lines.push(said.nowAt(describePlace(view, cells[0], words)))
    lines.push(...describeChanges(before, view, things, words))
  }
  if (view.outcome || cells.length === 0) return lines
  const isCarried = view.items.some(({ cell, kind }) => cell === cells[0] && (kind === 'ice' || kind === 'arrow'))
  return [...lines, ...(isCarried ? [said.sliding(said.ways[facing])] : []), ...describeSides(view, things, words)]
}

export function describeTask(view: GameView, { t, said }: Words): string {
  const { stage, setup } = view
  if (stage) return said.start(stage.name, describeGoal(stage, setup.level, t))
  return said.start(describeKind(view, t), setup.sprint ? goalWords(setup, t).detail : t.goals.fill)
}

/** The goal, how far it is, and where everything is. */
export function describeBoard(view: GameView, words: Words): string[] {
  const { said } = words
  const { width, height, headway, setup, snakes } = view
  const [{ cells }] = snakes
  const things = thingsOn(view, words)
  const task = [describeTask(view, words), ...(headway?.target ? [said.progress(headway.value, headway.target)] : [])]
  if (cells.length === 0) return task
  return [
    ...task,
    said.size(width, height),
    said.you(cells.length, describePlace(view, cells[0], words)),
    ...describeWhereabouts(boardOf(setup), things, cells[0], words),
    ...describeStep(undefined, view, words),
  ]
}
