// The buttons of a free game, beside the board and on its cards. Other modes use them too.
import { canRewind, isChallenge } from '../../../shared/contract/view'
import { isVersus } from '../../../shared/rules/game'
import { LEVELS } from '../../../shared/rules/speed'
import { describeDay } from '../../../shared/wording/daily'
import { worksNow } from '../../input/key-commands'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Button, CommandButton } from '../../widgets/buttons'
import { Select } from '../../widgets/select'

export function AutopilotControls() {
  const { isOn, isOffered, isFast, hasRoute, showRoute } = useApp(({ view, settings }) => ({
    isOn: view.autopilot !== undefined,
    // Beside a sprint's splits there is no room for it.
    isOffered: view.allowsAutopilot && view.phase !== 'playing' && !view.setup.sprint,
    isFast: view.autopilot?.isFast,
    hasRoute: worksNow('route', view),
    showRoute: settings.showRoute,
  }))
  return (
    <>
      {isOn && <CommandButton name="fastForward" icon="fastForward" class="wide" pressed={isFast} />}
      {hasRoute && <CommandButton name="route" icon="route" class="wide" pressed={showRoute} />}
      {(isOn || isOffered) && <CommandButton name="autopilot" icon="autopilot" class="wide" pressed={isOn} />}
    </>
  )
}

export function GameControls() {
  const t = useMessages()
  const game = useApp(({ view, records, t }) => ({
    dayDone:
      view.daily && view.phase === 'over' && describeDay(view.daily, records.days[view.daily], t)
        ? view.daily
        : undefined,
    isDaily: view.daily !== undefined,
    level: view.level,
    canChangeSpeed: view.canChangeSpeed,
    isMoving: view.phase === 'playing',
    canRace: Boolean(view.standing?.best) && !isVersus(view) && view.phase !== 'paused',
    isChallenge: isChallenge(view),
  }))
  return (
    <>
      <AutopilotControls />
      {game.isMoving ? (
        <CommandButton name="pause" class="wide" icon="pause" label={t.buttons.pause} />
      ) : (
        game.canRace && <CommandButton name="race" icon="race" class="wide" />
      )}
      {game.dayDone && (
        <Button
          icon="paste"
          class="wide"
          label={t.daily.copyResult}
          onClick={() => send({ type: 'copyResult', date: game.dayDone! })}
        />
      )}
      {game.isChallenge && !game.dayDone && (
        <CommandButton name="copyCode" icon="paste" class="wide" label={t.workshop.challenge} />
      )}
      <CommandButton name="newGame" keys={undefined} label={game.isDaily ? t.daily.nextAttempt : t.shortcuts.newGame} />
      <Select
        label={t.bar.level}
        value={game.level}
        disabled={!game.canChangeSpeed}
        options={LEVELS.map((value) => ({ value, label: t.bar.levelNumber(value) }))}
        onChange={(level) => send({ type: 'setLevel', level })}
      />
    </>
  )
}

function RewindAndHome() {
  return (
    <>
      {useApp(({ view }) => canRewind(view)) && <CommandButton name="rewind" icon="rewind" />}
      <CommandButton name="home" icon="home" />
    </>
  )
}

export function PausedButtons() {
  return (
    <div class="next-steps">
      <CommandButton name="pause" class="primary" icon="play" label={useMessages().buttons.resume} />
      <CommandButton name="restart" icon="restart" />
      <RewindAndHome />
    </div>
  )
}

export function OverButtons() {
  const t = useMessages()
  return (
    <div class="next-steps">
      <CommandButton name="restart" class="primary" icon="restart" label={t.dialog.playAgain} />
      <CommandButton name="watch" icon="watch" label={t.records.watch} />
      <RewindAndHome />
    </div>
  )
}
