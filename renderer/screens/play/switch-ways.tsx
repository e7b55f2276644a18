import { useLayoutEffect, useRef } from 'preact/hooks'
import { playerAtPointer } from '../../../shared/controls/seats'
import { OFFSET, OPPOSITE, turnedBy, type Direction } from '../../../shared/rules/board'
import { hasOffer } from '../../../shared/rules/expedition/expedition'
import { clamp } from '../../board/brush'
import { SWITCH_HELD } from '../../input/scanner'
import { send } from '../../state/bridge'
import { useApp } from '../../state/use-app'
import { Button } from '../../widgets/buttons'
import { Icon } from '../../widgets/icon'
import { angleToward } from '../../widgets/thing-art'
import { boxOfCell } from './cell-box'

const TURNS = [
  ['ahead', 0],
  ['left', -1],
  ['right', 1],
  ['back', 2],
] as const

/** In CSS pixels: how near the head a way may lie, and how near the stage's edge. */
const NEAREST = 34
const MARGIN = 16
const STAGE_SIDE = 624

/** For one switch: a button beside the snake's head for each way that it can turn, and on Home one that goes to the board. */
export function SwitchWays() {
  const { view, pixelRatio, t } = useApp(({ view, pixelRatio, t }) => ({ view, pixelRatio, t }))
  const player = playerAtPointer(view.setup)
  const snake = view.snakes.find(({ seat, alive }) => seat === player && alive)
  if (view.isHome) {
    const start = () => send(view.movesByPress || !snake ? { type: 'togglePause' } : { type: 'turn', by: 0, player })
    return (
      <div class="card access-invitation">
        <Button class="primary" icon="play" label={t.setup.start} onClick={start} />
      </div>
    )
  }
  const isSteered = view.movesByPress || view.phase !== 'paused'
  if (!snake || !isSteered || view.outcome || view.replay || view.autopilot || hasOffer(view)) return null
  const { x, y, side } = boxOfCell({ view, pixelRatio }, snake.cells[0])
  const at = (centre: number, by: number) =>
    `${clamp(centre + by * Math.max(side, NEAREST), MARGIN, STAGE_SIDE - MARGIN)}px`
  return TURNS.map(([name, quarters]) => {
    const way = turnedBy(snake.gaze, quarters)
    if (snake.cells.length > 1 && way === OPPOSITE[snake.heading]) return null
    const place = { left: at(x, OFFSET[way].x), top: at(y, OFFSET[way].y), rotate: `${angleToward(way)}deg` }
    return <Way key={name} label={t.access.ways[name]} player={player} way={way} place={place} />
  })
}

function Way({
  label,
  player,
  way,
  place,
}: {
  label: string
  player: number
  way: Direction
  place: Record<string, string>
}) {
  const button = useRef<HTMLButtonElement>(null)
  /** The button turns with the snake, but a held switch goes on the way that it was pressed for. */
  const pressed = useRef(way)
  useLayoutEffect(
    () => button.current!.addEventListener(SWITCH_HELD, () => send({ type: 'walkOn', direction: pressed.current })),
    [],
  )
  return (
    <button
      ref={button}
      class="switch-way"
      aria-label={label}
      style={place}
      onClick={() => send({ type: 'steer', direction: (pressed.current = way), player, isWhole: true })}
    >
      <Icon name="stepOn" />
    </button>
  )
}
