import { useLayoutEffect, useRef } from 'preact/hooks'
import { meaningOf } from '../../../../shared/controls/keys'
import { READ_OUT_KEY } from '../../../../shared/controls/shortcuts'
import { ACCESS_MESSAGES } from '../../../../shared/messages/access'
import { DIRECTIONS, type Cell } from '../../../../shared/rules/board'
import { sheetOf } from '../../../../shared/rules/stage-format/lay-out'
import { BODY, FLOOR, MARKS } from '../../../../shared/rules/stage-format/marks'
import type { Stage } from '../../../../shared/rules/stage-format/stage'
import type { Problem } from '../../../../shared/stages/problems'
import { describePlace, describeWhereabouts, type Words } from '../../../../shared/wording/cells'
import { describeGoal } from '../../../../shared/wording/stages'
import { useApp } from '../../../state/use-app'
import { Spoken, useUtterance } from '../../../widgets/spoken'
import { nameOfMark } from './palette'

function nameOfCell(mark: string, { t, said }: Words): string {
  const [way, item] = [DIRECTIONS.find((direction) => BODY[direction] === mark), MARKS[mark]?.item]
  if (mark === FLOOR) return said.things.free
  if (way) return said.things.drawnBody(said.ways[way])
  return item?.kind === 'numeral' ? said.things.number(item.number) : (nameOfMark(mark, t) ?? said.things.path)
}

interface Props {
  stage: Stage
  cursor: Cell
  /** The brush's mark. */
  mark: string
  problems: Problem[]
}

/** Tells a screen reader the brush and the cell under the cursor, each when it changes, and reads out the whole drawing. */
export function EditorSpeech({ stage, cursor, mark, problems }: Props) {
  const words = useApp(({ t, language }): Words => ({ t, said: ACCESS_MESSAGES[language] }))
  const { t, said } = words
  const [utterance, say] = useUtterance()
  const [board, marks] = [sheetOf(stage.rows), stage.rows.join('')]
  const lines = [
    said.brush(nameOfMark(mark, t)!),
    said.appeared(nameOfCell(marks[cursor], words), describePlace(board, cursor, words)),
  ]
  const told = useRef<string[]>([])
  useLayoutEffect(() => {
    say(lines.filter((line) => !told.current.includes(line)))
    told.current = lines
  }, lines)

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (meaningOf(event) !== READ_OUT_KEY) return
      const contents = new Map(
        [...marks].flatMap((mark, cell) => (mark === FLOOR ? [] : [[cell, [nameOfCell(mark, words)]]])),
      )
      const troubles = problems.map(({ type, cell }) =>
        cell === undefined ? t.problems[type] : `${describePlace(board, cell, words)}: ${t.problems[type]}`,
      )
      say([
        said.start(stage.name, describeGoal(stage, stage.level, t)),
        said.size(board.width, board.height),
        ...describeWhereabouts(board, contents, cursor, words),
        ...troubles,
        ...lines,
      ])
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  })
  return <Spoken {...utterance} />
}
