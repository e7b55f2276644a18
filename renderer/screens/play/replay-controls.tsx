import type { GameView } from '../../../shared/contract/view'
import { REPLAY_SPEEDS } from '../../../shared/play/replay-player'
import { IconButton } from '../../controls/icon'
import { Select } from '../../controls/select'
import { send } from '../../state/bridge'
import { useAppState } from '../../state/store'

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½' }
const SPEED_OPTIONS = REPLAY_SPEEDS.map((value) => ({ value, label: `${FRACTIONS[value] ?? value}×` }))

export function ReplayControls({ length, speed }: NonNullable<GameView['replay']>) {
  const { view, t } = useAppState()
  const step = (direction: 'left' | 'right') => () => send({ type: 'steer', direction, player: 0 })
  return (
    <>
      <IconButton icon="stepBack" label={t.replay.stepBack} keys="←" onClick={step('left')} />
      <IconButton
        icon={view.phase === 'playing' ? 'pause' : 'play'}
        label={t.actions.pause}
        onClick={() => send({ type: 'togglePause' })}
      />
      <IconButton icon="stepOn" label={t.replay.stepOn} keys="→" onClick={step('right')} />
      <input
        type="range"
        aria-label={t.replay.position}
        max={length}
        value={view.steps}
        onInput={(event) => send({ type: 'seek', to: event.currentTarget.valueAsNumber })}
      />
      <IconButton
        icon="ending"
        label={t.replay.ending}
        keys="End"
        onClick={() => send({ type: 'seek', to: 'ending' })}
      />
      <Select
        label={t.replay.speed}
        value={speed}
        options={SPEED_OPTIONS}
        onChange={(speed) => send({ type: 'setReplaySpeed', speed })}
      />
    </>
  )
}
