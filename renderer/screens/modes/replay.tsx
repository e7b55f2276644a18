import { REPLAY_SPEEDS } from '../../../shared/play/replay-player'
import { isVersus } from '../../../shared/rules/game'
import { describeEnd } from '../../../shared/wording/game-over'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Button, CommandButton, CommandIcon, IconButton } from '../../widgets/buttons'
import { Select } from '../../widgets/select'
import type { ModePage } from './mode-page'

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½' }
const SPEED_OPTIONS = REPLAY_SPEEDS.map((value) => ({ value, label: `${FRACTIONS[value] ?? value}×` }))

const stepBy = (direction: 'left' | 'right') => () => send({ type: 'steer', direction, player: 0 })

function Controls() {
  const t = useMessages()
  const { speed, isPlaying, canRace } = useApp(({ view }) => ({
    speed: view.replay?.speed ?? 1,
    isPlaying: view.phase === 'playing',
    canRace: !isVersus(view) && !view.expedition,
  }))
  return (
    <>
      <Position />
      <div class="transport">
        <IconButton icon="stepBack" label={t.replay.stepBack} keys="ArrowLeft" repeats onClick={stepBy('left')} />
        <CommandIcon name="pause" icon={isPlaying ? 'pause' : 'play'} />
        <IconButton icon="stepOn" label={t.replay.stepOn} keys="ArrowRight" repeats onClick={stepBy('right')} />
        <IconButton
          icon="ending"
          label={t.replay.ending}
          keys="End"
          onClick={() => send({ type: 'seek', to: 'ending' })}
        />
      </div>
      <Select
        label={t.replay.speed}
        value={speed}
        options={SPEED_OPTIONS}
        onChange={(speed) => send({ type: 'setReplaySpeed', speed })}
      />
      {canRace && <CommandButton name="race" icon="race" keys={undefined} label={t.replay.race} />}
      <CommandButton name="saveReplay" icon="saveReplay" keys={undefined} />
    </>
  )
}

function Position() {
  const t = useMessages()
  const { steps, length } = useApp(({ view }) => ({ steps: view.steps, length: view.replay?.length }))
  return (
    <div class="position">
      <input
        type="range"
        aria-label={t.replay.position}
        style={{ '--share': steps / (length ?? 1) }}
        max={length}
        value={steps}
        onInput={(event) => send({ type: 'seek', to: event.currentTarget.valueAsNumber })}
      />
    </div>
  )
}

const CloseButton = () => (
  <Button icon="stepBack" label={useMessages().back} keys="Escape" onClick={() => send({ type: 'closeReplay' })} />
)

const Exit = () => (
  <>
    <CloseButton />
    <CommandIcon name="home" />
  </>
)

/** The slider stays in reach at the end, so that is said beside the board and not on a card. */
function Advice() {
  const end = useApp(
    ({ view, t }) => view.phase === 'over' && (view.outcome?.type === 'round' ? describeEnd(view, t) : t.replay.end),
  )
  return end ? <p class="advice">{end}</p> : null
}

/** A replay is being studied, so nothing covers it. */
const uncovered = () => undefined

/** The page for a replay of a game in that mode. */
export const replayOf = (played: ModePage): ModePage => ({
  ...played,
  heading: (state) => ({ ...played.heading(state), kind: state.t.records.replay }),
  Advice,
  Controls,
  Exit,
  cards: { home: uncovered, ready: uncovered, paused: uncovered, over: uncovered },
  footer: ({ usesPad, t }) => ({ keys: usesPad ? t.footer.padReplay : t.replay.keyHelp }),
})
