import { REPLAY_SPEEDS } from '../../../shared/play/replay-player'
import { hasSeveralSnakes } from '../../../shared/rules/setup'
import { describeEnd } from '../../../shared/wording/game-over'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Button, CommandButton, CommandIcon, IconButton } from '../../widgets/buttons'
import { Select } from '../../widgets/select'
import { headingWith } from './free'
import type { ModePage } from './mode-page'

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½' }
const SPEED_OPTIONS = REPLAY_SPEEDS.map((value) => ({ value, label: `${FRACTIONS[value] ?? value}×` }))

const stepBy = (direction: 'left' | 'right') => () => send({ type: 'steer', direction, player: 0 })

function Controls() {
  const t = useMessages()
  const { speed, isPlaying, hasRivals } = useApp(({ view }) => ({
    speed: view.replay?.speed ?? 1,
    isPlaying: view.phase === 'playing',
    hasRivals: hasSeveralSnakes(view.setup) && !view.stage,
  }))
  return (
    <>
      <Position />
      <div class="transport wide">
        <IconButton icon="stepBack" label={t.replay.stepBack} keys="ArrowLeft" repeats onClick={stepBy('left')} />
        <CommandIcon name="pause" icon={isPlaying ? 'pause' : 'play'} />
        <IconButton icon="stepOn" label={t.replay.stepOn} keys="ArrowRight" repeats onClick={stepBy('right')} />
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
      </div>
      {!hasRivals && <CommandButton name="race" icon="race" class="wide" label={t.replay.race} />}
      <CommandButton name="saveReplay" icon="saveReplay" class="wide" />
      <Button
        icon="close"
        class="wide"
        label={t.replay.close}
        keys="Escape"
        onClick={() => send({ type: 'closeReplay' })}
      />
    </>
  )
}

function Position() {
  const t = useMessages()
  const { steps, length } = useApp(({ view }) => ({ steps: view.steps, length: view.replay?.length }))
  return (
    <input
      type="range"
      class="wide"
      aria-label={t.replay.position}
      max={length}
      value={steps}
      onInput={(event) => send({ type: 'seek', to: event.currentTarget.valueAsNumber })}
    />
  )
}

function EndButtons() {
  const t = useMessages()
  return (
    <div class="next-steps">
      <CommandButton name="pause" class="primary" icon="restart" label={t.replay.again} />
      <Button label={t.replay.close} keys="Escape" onClick={() => send({ type: 'closeReplay' })} />
    </div>
  )
}

/** A paused replay is being studied, so nothing covers it. */
const uncovered = () => undefined

/** The page for a replay of a game in that mode. */
export const replayOf = (played: ModePage): ModePage => ({
  ...played,
  heading(state) {
    const { replay } = state.t.records
    const own = played.heading(state)
    return own.isName ? { ...own, kind: [replay, own.kind].filter(Boolean).join(' · ') } : headingWith(replay, state)
  },
  Controls,
  cards: {
    home: uncovered,
    ready: uncovered,
    paused: uncovered,
    over: ({ view, t }) => ({
      title: t.replay.end,
      detail: view.outcome?.type === 'round' ? describeEnd(view, t) : undefined,
      Buttons: EndButtons,
    }),
  },
  footer: ({ usesPad, t }) => ({ keys: usesPad ? t.footer.padReplay : t.replay.keyHelp }),
})
