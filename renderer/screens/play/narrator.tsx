import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { GameView } from '../../../shared/contract/view'
import { ARROWS, meaningOf } from '../../../shared/controls/keys'
import { READ_OUT_KEY } from '../../../shared/controls/shortcuts'
import { ACCESS_MESSAGES } from '../../../shared/messages/access'
import { DIRECTIONS, neighbour, type Cell } from '../../../shared/rules/board'
import { hasOffer } from '../../../shared/rules/expedition/expedition'
import { describeCell, describePlace, thingsOn, type Words } from '../../../shared/wording/cells'
import { describeCriterion } from '../../../shared/wording/stages'
import { describeBoard, describeStep, describeTask } from '../../../shared/wording/steps'
import { swallow } from '../../input/repeated-presses'
import { send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp, useStore } from '../../state/use-app'
import { Spoken, useUtterance } from '../../widgets/spoken'
import { adviceIn, refusalIn } from './advice'
import { boxOfCell } from './cell-box'
import { rulesOf } from './legend'

const wordsOf = ({ t, language }: State): Words => ({ t, said: ACCESS_MESSAGES[language] })

const isBoardOnShow = (view: GameView): boolean => !view.isHome && !view.panel && !hasOffer(view)

/** The same for all the views of one board, whichever try at it they are of. */
const boardKeyOf = ({ trial, id, startedAt }: GameView): string => `${trial?.id ?? id} ${startedAt}`

/** What has happened since `before`, which is the last view that was told. */
function newsOf(state: State, before: State | undefined): string[] {
  const [{ view }, words] = [state, wordsOf(state)]
  const advice = [...new Set([refusalIn(state), adviceIn(state)])].filter((line) => line !== undefined)
  if (!before || boardKeyOf(before.view) !== boardKeyOf(view))
    return [describeTask(view, words), ...describeStep(undefined, view, words), words.said.keys]
  if (view.steps !== before.view.steps) return [...describeStep(before.view, view, words), ...advice]
  return refusalIn(state) || view.hint !== before.view.hint ? advice : []
}

function readOut(state: State): string[] {
  const { view, t } = state
  const stars = view.stage?.stars.map((criterion) => `★ ${describeCriterion(criterion, t)}.`) ?? []
  return [
    ...describeBoard(view, wordsOf(state)),
    ...rulesOf(view, t).map(({ name, line }) => `${name}: ${line}`),
    ...stars,
  ]
}

/** Tells a screen reader each step where one press is one step, reads out any board, and moves a cursor over it. */
export function Narrator() {
  const store = useStore()
  const [utterance, say] = useUtterance()
  const [cursor, setCursor] = useState<Cell>()
  const latestCursor = useRef(cursor)
  const moveCursor = (cell?: Cell) => setCursor((latestCursor.current = cell))

  useLayoutEffect(() => {
    let told: State | undefined
    function follow(state: State): void {
      if (state.view === told?.view) return
      const isTold = state.view.movesByPress && isBoardOnShow(state.view)
      if (!isTold || state.view.steps !== told?.view.steps || state.view.id !== told.view.id) moveCursor()
      const news = isTold ? newsOf(state, told) : []
      // The last words are wiped when the board leaves, or they would be spoken again when a panel closes.
      if (news.length > 0 || (told && !isTold)) say(news)
      told = isTold ? state : undefined
    }

    function onKey(event: KeyboardEvent): void {
      const state = store.getState()
      const [{ view }, words, key] = [state, wordsOf(state), meaningOf(event)]
      const way = event.shiftKey && view.movesByPress && DIRECTIONS.find((direction) => ARROWS[direction] === key)
      if (!isBoardOnShow(view) || !(way || key === READ_OUT_KEY)) return
      swallow(event)
      if (!way) {
        send({ type: 'pause' })
        return say(readOut(state))
      }
      const from = latestCursor.current ?? view.snakes[0].cells[0]
      const cell = neighbour({ ...view, wraps: false }, from, way)
      const contents = describeCell(view, thingsOn(view, words), cell, words)
      moveCursor(cell ?? from)
      say([cell === undefined ? `${contents}.` : words.said.appeared(contents, describePlace(view, cell, words))])
    }

    follow(store.getState())
    addEventListener('keydown', onKey, true)
    const unsubscribe = store.subscribe(follow)
    return () => {
      removeEventListener('keydown', onKey, true)
      unsubscribe()
    }
  }, [])

  return (
    <>
      <Spoken {...utterance} />
      {cursor !== undefined && <Cursor cell={cursor} />}
    </>
  )
}

function Cursor({ cell }: { cell: Cell }) {
  const { x, y, side } = useApp((state) => boxOfCell(state, cell))
  return <i class="board-cursor" style={{ left: `${x}px`, top: `${y}px`, width: `${side}px` }} />
}
