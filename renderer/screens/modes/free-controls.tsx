// The buttons of a free game, beside the board and on its cards. Other modes use them too.
import type { ComponentChildren } from 'preact'
import { canRewind, isChallenge } from '../../../shared/contract/view'
import { isVersus } from '../../../shared/rules/game'
import { LEVELS } from '../../../shared/rules/speed'
import { describeDay } from '../../../shared/wording/daily'
import { labelOfAgain } from '../../../shared/wording/game-over'
import { worksNow } from '../../input/key-commands'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Button, CommandButton } from '../../widgets/buttons'
import { Select } from '../../widgets/select'
import { Toolbar } from '../toolbar'

/** While the autopilot steers. */
export function AutopilotControls() {
  const { isOn, isFast, hasRoute, showRoute } = useApp(({ view, settings }) => ({
    isOn: view.autopilot !== undefined && view.phase === 'playing',
    isFast: view.autopilot?.isFast,
    hasRoute: worksNow('route', view),
    showRoute: settings.showRoute,
  }))
  if (!isOn) return null
  return (
    <>
      <CommandButton name="fastForward" icon="fastForward" pressed={isFast} />
      {hasRoute && <CommandButton name="route" icon="route" pressed={showRoute} />}
      <AutopilotSwitch />
    </>
  )
}

function AutopilotSwitch() {
  const { isOn, isOffered } = useApp(({ view }) => ({
    isOn: view.autopilot !== undefined,
    isOffered: view.allowsAutopilot,
  }))
  return isOffered ? <CommandButton name="autopilot" icon="autopilot" pressed={isOn} /> : null
}

function SpeedChoice() {
  const t = useMessages()
  const { level, canChangeSpeed } = useApp(({ view: { level, canChangeSpeed } }) => ({ level, canChangeSpeed }))
  if (!canChangeSpeed) return null
  return (
    <Select
      label={t.bar.level}
      value={level}
      options={LEVELS.map((value) => ({ value, label: t.bar.levelNumber(value) }))}
      onChange={(level) => send({ type: 'setLevel', level })}
    />
  )
}

function RaceButton() {
  const canRace = useApp(({ view }) => Boolean(view.standing?.best) && !isVersus(view) && !view.expedition)
  return canRace ? <CommandButton name="race" icon="race" keys={undefined} /> : null
}

const RewindButton = () =>
  useApp(({ view }) => canRewind(view)) ? <CommandButton name="rewind" icon="rewind" /> : null

/** A day's result is shared as text, and any other game as a challenge. */
export function ShareButton() {
  const t = useMessages()
  const date = useApp(({ view: { daily }, records, t }) => daily && describeDay(daily, records.days[daily], t) && daily)
  const hasCode = useApp(({ view }) => isChallenge(view) || view.expedition !== undefined)
  if (date) return <Button icon="paste" label={t.daily.copyResult} onClick={() => send({ type: 'copyResult', date })} />
  return hasCode ? <CommandButton name="copyCode" icon="paste" keys={undefined} label={t.workshop.challenge} /> : null
}

/** A snake that waits has no pause, and so no menu behind one. */
export const WaitingControls = () => (
  <>
    <CommandButton name="restart" icon="restart" />
    <RewindButton />
  </>
)

export const HomeButton = () => <CommandButton name="home" icon="home" />

export function GameControls() {
  const { phase, endsInDialog } = useApp(({ view: { phase, endsInDialog } }) => ({ phase, endsInDialog }))
  if (endsInDialog) return <OverChoices />
  if (phase !== 'ready') return <AutopilotControls />
  return (
    <>
      <SpeedChoice />
      <RaceButton />
    </>
  )
}

/** The menu behind the pause. `children` are the mode's own buttons. */
export function PausedButtons({ restartLabel, children }: { restartLabel?: string; children?: ComponentChildren }) {
  const t = useMessages()
  return (
    <div class="next-steps">
      <CommandButton name="pause" class="primary" icon="play" label={t.buttons.resume} />
      <CommandButton name="restart" icon="restart" label={restartLabel ?? t.actions.restart} />
      <RewindButton />
      <SpeedChoice />
      <AutopilotSwitch />
      {children}
      <Toolbar tools={['home', 'setup', 'records', 'shelf', 'mute', 'settings', 'help']} />
    </div>
  )
}

function OverChoices() {
  const label = useApp(({ view, t }) => labelOfAgain(view, t))
  const t = useMessages()
  return (
    <>
      <CommandButton name="restart" class="primary" icon="restart" label={label} />
      <RewindButton />
      <CommandButton name="watch" icon="watch" keys={undefined} label={t.records.watch} />
      <RaceButton />
      <ShareButton />
    </>
  )
}

export const OverButtons = () => (
  <div class="next-steps">
    <OverChoices />
    <HomeButton />
  </div>
)
