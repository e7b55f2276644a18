import { useEffect, useRef, useState } from 'preact/hooks'
import { ARROWS, meaningOf } from '../../../../shared/controls/keys'
import {
  cellAt,
  columnOf,
  DIRECTIONS,
  neighbour,
  rowOf,
  type Cell,
  type Direction,
} from '../../../../shared/rules/board'
import { sheetOf } from '../../../../shared/rules/stage-format/lay-out'
import { FLOOR, HEADS, PROWLER } from '../../../../shared/rules/stage-format/marks'
import type { Stage } from '../../../../shared/rules/stage-format/stage'
import { painted } from '../../../../shared/stages/editing'
import type { Problem } from '../../../../shared/stages/problems'
import { cellsUnder } from '../../../../shared/stages/shapes'
import { clamp } from '../../../board/brush'
import { NUDGE } from '../../../input/spatial-focus'
import { useApp, useMessages } from '../../../state/use-app'
import { IconButton } from '../../../widgets/buttons'
import { ARROW_ICONS } from '../../../widgets/icon'
import { StagePreview } from '../../../widgets/stage-preview'
import { trackPaths } from '../../../widgets/track-paths'
import { WithKeys } from '../../../widgets/with-keys'
import { EditorSpeech } from './editor-speech'
import { MarkArt } from './mark-art'
import { markBeside, type PaintBrush } from './palette'
import { useHistory } from './use-history'

/** In CSS pixels. */
const SIDE = 520
const MOST_LABELS = 3

/** The cursor stays where it is while a stage is being tried. */
let lastPlace = { x: 0, y: 0 }

interface Stroke {
  /** The stage before the stroke, and (`latest`) with the stroke so far. */
  before: Stage
  latest: Stage
  cells: Cell[]
  mark: string
  /** The pointer that draws the stroke. Undefined for the keyboard. */
  pointerId?: number
}

interface Props {
  history: ReturnType<typeof useHistory>
  brush: PaintBrush
  problems: Problem[]
  onBrush: (brush: PaintBrush) => void
}

/** The board that is painted on, by the pointer or from a cursor. A stroke shows, and is saved, as it is made. */
export function DrawingBoard({ history, brush, problems, onBrush }: Props) {
  const t = useMessages()
  const stage = history.present()
  const board = sheetOf(stage.rows)
  const [place, setPlace] = useState(lastPlace)
  lastPlace = place
  const cursor = cellAt(board, Math.min(place.x, board.width - 1), Math.min(place.y, board.height - 1))
  const stroke = useRef<Stroke>(undefined)
  /** The cell on which each pressed pointer came down. */
  const pointers = useRef(new Map<number, Cell>())
  const [isPenDown, setPenDown] = useState(false)
  const element = useRef<HTMLDivElement>(null)

  function goTo(cell: Cell): void {
    setPlace({ x: columnOf(board, cell), y: rowOf(board, cell) })
    const { current } = stroke
    if (!current || current.cells.at(-1) === cell) return
    // An undo, or any other change, ends the stroke.
    if (history.present() !== current.latest) return end()
    current.cells.push(cell)
    const cells = cellsUnder(brush.tool, current.cells, current.before.rows)
    history.change(painted(current.before, cells, current.mark, brush.symmetry), current.latest !== current.before)
    current.latest = history.present()
  }

  function begin(cell: Cell, mark: string, pointerId?: number): void {
    stroke.current = { before: history.present(), latest: history.present(), cells: [], mark, pointerId }
    goTo(cell)
  }

  function onPointerDown(event: PointerEvent): void {
    element.current!.setPointerCapture(event.pointerId)
    pointers.current.set(event.pointerId, cellOf(event))
    if (stroke.current?.pointerId === undefined)
      begin(cellOf(event), event.button === 2 ? FLOOR : brush.mark, event.pointerId)
  }

  /** Of two fingers, the moving finger paints. Whatever the resting finger painted on touching is undone. */
  function onPointerMove(event: PointerEvent): void {
    const [{ current }, start, cell] = [stroke, pointers.current.get(event.pointerId), cellOf(event)]
    if (current?.pointerId === undefined || current.pointerId === event.pointerId) return goTo(cell)
    if (start === undefined || start === cell || current.cells.length > 1) return
    stroke.current = { ...current, cells: [], pointerId: event.pointerId }
    goTo(start)
    goTo(cell)
  }

  function onPointerGone({ pointerId }: PointerEvent): void {
    pointers.current.delete(pointerId)
    if (stroke.current?.pointerId === pointerId) end()
  }

  function end(): void {
    stroke.current = undefined
    setPenDown(false)
  }

  /** A line or a box takes one press for each of its ends. */
  function press(mark: string): void {
    if (stroke.current) return end()
    begin(cursor, mark)
    if (brush.tool === 'line' || brush.tool === 'box') setPenDown(true)
    else end()
  }

  function cellOf({ x, y }: PointerEvent): Cell {
    const { left, top, width } = element.current!.getBoundingClientRect()
    const along = (offset: number, cells: number) => clamp(Math.floor((offset * board.width) / width), 0, cells - 1)
    return cellAt(board, along(x - left, board.width), along(y - top, board.height))
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = meaningOf(event)
    const way = DIRECTIONS.find((direction) => ARROWS[direction] === key)
    if (way) {
      if (event.shiftKey && !stroke.current) begin(cursor, brush.mark)
      goTo(neighbour(board, cursor, way) ?? cursor)
    } else if (key === 'Space' || key === 'Enter') press(brush.mark)
    else if (key === 'Backspace' || event.key === 'Delete') press(FLOOR)
    else if (key === 'PageUp' || key === 'PageDown')
      onBrush({ ...brush, mark: markBeside(brush.mark, key === 'PageUp' ? -1 : 1) })
    else if (key === 'Escape' && stroke.current) end()
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  // A gamepad moves the cursor as far as the edge, and then the focus.
  useEffect(() => {
    const { current } = element
    function onNudge(event: Event): void {
      const next = neighbour(board, cursor, (event as CustomEvent<Direction>).detail)
      if (next === undefined) return
      event.preventDefault()
      goTo(next)
    }
    current!.addEventListener(NUDGE, onNudge)
    return () => current!.removeEventListener(NUDGE, onNudge)
  })

  const hasSwitch = useApp(({ settings }) => settings.oneSwitch)
  const isFigure = brush.mark === PROWLER || HEADS.includes(brush.mark)
  return (
    <div class="drawing-board">
      <div
        ref={element}
        class="sheet-of-cells"
        role="application"
        aria-label={t.workshop.board}
        tabIndex={0}
        autofocus
        onKeyDown={onKeyDown}
        onKeyUp={(event) => event.key === 'Shift' && !isPenDown && end()}
        onBlur={end}
        onClick={(event) => event.detail === 0 && press(brush.mark)}
        onContextMenu={(event) => event.preventDefault()}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onLostPointerCapture={onPointerGone}
      >
        <StagePreview stage={stage} side={SIDE} isDraft />
        <Overlay stage={stage} cursor={cursor} problems={problems} />
      </div>
      {hasSwitch ? (
        <div class="toolbar">
          {DIRECTIONS.map((way) => (
            <IconButton
              icon={ARROW_ICONS[way]}
              label={t.actions[way]}
              onClick={() => goTo(neighbour(board, cursor, way) ?? cursor)}
            />
          ))}
          <IconButton icon="brush" label={t.access.paint} pressed={isPenDown} onClick={() => press(brush.mark)} />
        </div>
      ) : (
        <p class="hint">
          <WithKeys text={isPenDown ? t.workshop.penDown : isFigure ? t.workshop.figureHelp : t.workshop.paintHelp} />
        </p>
      )}
      <EditorSpeech stage={stage} cursor={cursor} mark={brush.mark} problems={problems} />
    </div>
  )
}

/** The cursor, the last try or the solution, and each problem where it lies. */
function Overlay({ stage, cursor, problems }: { stage: Stage; cursor: Cell; problems: Problem[] }) {
  const t = useMessages()
  const { solution, lastTry } = useApp(({ view: { editing } }) => ({
    solution: editing?.solution?.path,
    lastTry: editing?.lastTry,
  }))
  const track = solution ?? lastTry ?? []
  const board = sheetOf(stage.rows)
  const marks = stage.rows.join('')
  const at = (cell: Cell) => `${columnOf(board, cell) + 0.5} ${rowOf(board, cell) + 0.5}`
  const { moves, falls } = trackPaths(board, track, stage.twists.includes('gravity'))
  const placed = problems.flatMap(({ type, cell }) => (cell === undefined ? [] : [{ type, cell }]))
  // Labels one problem of each type, and skips labels whose rows are close enough to overlap.
  const labelled: typeof placed = []
  for (const problem of placed) {
    const rowsFrom = ({ cell }: typeof problem) => Math.abs(rowOf(board, cell) - rowOf(board, problem.cell))
    if (labelled.every((other) => other.type !== problem.type && rowsFrom(other) > board.height / 15))
      labelled.push(problem)
  }
  return (
    <>
      <svg viewBox={`0 0 ${board.width} ${board.height}`} aria-hidden="true">
        <path class={solution ? 'track solution' : 'track'} d={moves} />
        {falls && <path class={solution ? 'fall solution' : 'fall'} d={falls} />}
        {placed.map(({ type, cell }) => (
          <g transform={`translate(${at(cell)}) scale(0.05)`}>
            {/* What the game leaves out would otherwise be unseen. */}
            {['lonePortal', 'loneProwler', 'lonePath', 'idleExit'].includes(type) && <MarkArt mark={marks[cell]} />}
            <circle class="problem" r="12" />
          </g>
        ))}
        <rect class="cursor" x={columnOf(board, cursor)} y={rowOf(board, cursor)} width="1" height="1" rx="0.12" />
      </svg>
      {labelled.slice(0, MOST_LABELS).map(({ type, cell }) => {
        const [x, y] = [(columnOf(board, cell) + 0.5) / board.width, rowOf(board, cell) / board.height]
        const isBelow = rowOf(board, cell) === 0
        const top = isBelow ? y + 1.2 / board.height : y - 0.2 / board.height
        return (
          <span
            class="problem-label"
            style={{ left: `${100 * x}%`, top: `${100 * top}%`, translate: `${-100 * x}% ${isBelow ? 0 : -100}%` }}
          >
            {t.problems[type]}
          </span>
        )
      })}
    </>
  )
}
