// A player who has only what a screen reader is told, in English.
import { en } from '../../shared/messages/en'
import { solvePuzzle } from '../../shared/pilots/puzzles/search'
import { startStage } from '../../shared/play/run'
import { DIRECTIONS, neighbour } from '../../shared/rules/board'
import { finish } from '../../shared/rules/job'
import { BODY } from '../../shared/rules/stage-format/marks'
import type { Stage } from '../../shared/rules/stage-format/stage'
import { BLANK_STAGE } from '../../shared/stages/editing'

const byWay = (marks, nameOf) => Object.fromEntries(DIRECTIONS.map((way, index) => [nameOf(way), marks[index]]))

const MARK_OF = {
  Free: '.',
  Wall: '#',
  Food: '*',
  Gem: '$',
  Boulder: '%',
  Thorns: 't',
  Toadstool: 'p',
  Ice: '~',
  'Food; Ice': '+',
  'Key A': 'k',
  'Gate A': 'K',
  'Food; Cage A': 'F',
  'Key B': 'j',
  'Gate B': 'J',
  'Food; Cage B': 'G',
  Crate: '=',
  'Crate’s cross': 'x',
  'Gate of the crates': 'L',
  'Food; Cage of the crates': 'H',
  'Portal A': '@',
  'Portal B': '&',
  'Food; Mouse': 'm',
  'Food; Prickly food': 'o',
  Scissors: 'y',
  ...byWay('NESW', (way) => `Arrow pointing ${way}`),
  ...byWay('nesw', (way) => `Food; Shell, open side ${way}`),
}

export function sizeHeardIn(readOut) {
  const [width, height] = /Columns: (\d+)\. Rows: (\d+)\./.exec(readOut)!.slice(1).map(Number)
  return { width, height }
}

/** The stage, from its read-out and from what the cursor said on each cell, in any order. */
export function stageHeardIn(readOut: string, cellsHeard: string[]): Stage {
  const board = { ...sizeHeardIn(readOut), wraps: false }
  const names: string[] = []
  for (const heard of cellsHeard) {
    const [, name, column, row] = /^(.*) at column (\d+), row (\d+)\.$/.exec(heard)!
    names[(Number(row) - 1) * board.width + Number(column) - 1] = name
  }
  const partAt = (cell) => (names[cell]?.startsWith('Your head') ? 1 : Number(/^Your \w+ (\d+)/.exec(names[cell])?.[1]))
  const marks = names.map((name, cell) => {
    if (partAt(cell) === 1) return 'A'
    if (partAt(cell)) return BODY[DIRECTIONS.find((way) => partAt(neighbour(board, cell, way)) === partAt(cell) - 1)!]
    const mark = name.startsWith('Exit') ? 'X' : (/Number (\d)/.exec(name)?.[1] ?? MARK_OF[name])
    if (!mark) throw new Error(`The listener does not know “${name}”.`)
    return mark
  })
  const target = /Eat (\d+), then reach the exit/.exec(readOut)?.[1]
  const type = readOut.includes(en.goals.eatAll) ? 'eatAll' : readOut.includes(en.goals.fill) ? 'fill' : 'exit'
  return {
    ...BLANK_STAGE,
    pace: 'turns',
    foodCount: 0,
    rules: readOut.includes(en.openEdges.line) ? 'wrap' : 'classic',
    rows: marks.join('').match(new RegExp(`.{${board.width}}`, 'g'))!,
    twists: Object.entries(en.twists).flatMap(([twist, { line }]) =>
      readOut.includes(line) && ['gravity', 'reverse', 'mirror', 'lace'].includes(twist) ? twist : [],
    ) as Stage['twists'],
    goal: type === 'exit' ? { type, target: Number(target ?? 0) } : { type },
  }
}

export const solutionOf = (stage: Stage) => finish(solvePuzzle(startStage(stage).game)).moves!
