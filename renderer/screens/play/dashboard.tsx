import { isChallenge } from '../../../shared/contract/view'
import { isVersus, isPuzzle } from '../../../shared/rules/game'
import { hasSeveralSnakes } from '../../../shared/rules/setup'
import { LEVELS } from '../../../shared/rules/speed'
import { describeDay, nameOfDaily } from '../../../shared/wording/daily'
import { dayLabel, partsOfSetup } from '../../../shared/wording/names'
import { Button, CommandButton, CommandIcon } from '../../widgets/buttons'
import { Select } from '../../widgets/select'
import { worksNow } from '../../input/key-commands'
import { send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { MatchScores } from './match-scores'
import { NewTwists } from './new-twists'
import { ReplayControls } from './replay-controls'
import { Scores, Splits } from './scores'
import { SprintScores } from './sprint-scores'
import { StageCall } from './stage-call'
import { StageControls } from './stage-controls'
import { StageScores } from './stage-scores'

function headingOf({ view, language, t }: State): { title: string; kind: string } {
  const { replay, ghost, daily, setup, stage, trial } = view
  if (stage) {
    const place =
      trial?.list === 'puzzles'
        ? t.stage.puzzle(trial.id.slice(2))
        : trial?.list === 'journey' && `${t.sceneries[stage.scenery]} ${trial.id}`
    const pace = !isPuzzle(view) && t.bar.levelNumber(setup.level)
    return { title: stage.name, kind: [replay && t.records.replay, place, pace].filter(Boolean).join(' · ') }
  }
  const title = replay
    ? t.records.replay
    : ghost
      ? t.occasions.race
      : daily
        ? `${setup.sprint ? nameOfDaily(daily, t) : t.occasions.daily}, ${dayLabel(daily, language)}`
        : isVersus(view)
          ? t.contests[setup.contest].name
          : setup.sprint
            ? t.occasions.sprint
            : undefined
  const [rules, ...rest] = partsOfSetup(setup, t)
  return title
    ? { title, kind: [rules, ...rest.filter((part) => part !== title)].join(' · ') }
    : { title: rules, kind: rest.join(' · ') }
}

/** Beside the board in a game or a replay: what is being played, how it stands, and its controls. */
export function Dashboard() {
  const { title, kind } = useApp(headingOf)
  const { hasRivals, isStage, isSprint, isDaily, isReplay } = useApp(({ view }) => ({
    hasRivals: hasSeveralSnakes(view.setup),
    isSprint: view.setup.sprint !== null,
    isStage: view.stage !== undefined,
    isDaily: view.daily !== undefined,
    isReplay: view.replay !== undefined,
  }))
  return (
    <>
      <header class="heading">
        <h2>
          <bdi class={isStage ? 'name' : undefined}>{title}</bdi>
        </h2>
        <p>{kind}</p>
        <div class="quiet">
          <CommandIcon name="home" />
        </div>
      </header>
      {isStage ? <StageScores /> : hasRivals ? <MatchScores /> : isSprint ? <SprintScores /> : <Scores />}
      {isStage ? <StageCall /> : <Splits />}
      {/* On the board they would hide name tags, or a layout that is to be studied. */}
      {(hasRivals || isStage || isDaily) && <NewTwists />}
      <div class="controls quiet">
        {!isReplay && <AutopilotControls />}
        {isReplay ? <ReplayControls /> : isStage ? <StageControls /> : <GameControls />}
      </div>
    </>
  )
}

function AutopilotControls() {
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

function GameControls() {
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
