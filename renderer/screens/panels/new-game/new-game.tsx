import { useMemo, useState } from 'preact/hooks'
import { seated, withPeople } from '../../../../shared/controls/joining'
import { wantsWaiting } from '../../../../shared/formats/settings'
import { viewBoard } from '../../../../shared/play/board-view'
import { openSnakeLooks } from '../../../../shared/players/looks'
import { medalMaze } from '../../../../shared/records/medals'
import { kindOf, resultOf, tableOf } from '../../../../shared/records/tables'
import { dealGame } from '../../../../shared/rules/deal'
import { DUEL } from '../../../../shared/rules/presets'
import { changeSetup, hasSeveralSnakes, SPRINTS, type Setup } from '../../../../shared/rules/setup'
import { CLOCK_TWISTS, type TwistName } from '../../../../shared/rules/twists'
import { describeKind, describeResult, describeSprint, nameOfSetup } from '../../../../shared/wording/names'
import { send } from '../../../state/bridge'
import { themeOf } from '../../../state/store'
import { useApp, useMessages, useStore } from '../../../state/use-app'
import { Button, Choice } from '../../../widgets/buttons'
import { Icon } from '../../../widgets/icon'
import { Medals } from '../../../widgets/mazes'
import { Preview } from '../../../widgets/preview'
import { TwistArt, TwistLine } from '../../../widgets/twist-art'
import { BoardChoices } from './board-choices'
import { draftOf, type Draft } from './draft'
import { peopleIn } from './people'
import { QuickPicks } from './quick-picks'
import { SeatChoices } from './seat-choices'

/** All the twists at once, over a line about the one that was last pointed at. */
function TwistChoices({ setup, offer }: Draft) {
  const t = useMessages()
  const [shown, show] = useState(setup.twists.at(0))
  const choiceOf = (twist: TwistName) => {
    const isOn = setup.twists.includes(twist)
    return offer(
      { twists: CLOCK_TWISTS.filter((other) => (other === twist ? !isOn : setup.twists.includes(other))) },
      isOn,
    )
  }
  return (
    <>
      {CLOCK_TWISTS.map((twist) => (
        <Choice {...choiceOf(twist)} description={t.twists[twist].line} onPoint={() => show(twist)}>
          <TwistArt twist={twist} />
          <b>{t.twists[twist].name}</b>
        </Choice>
      ))}
      <Choice {...offer({ twists: [] }, setup.twists.length === 0)}>
        <Icon name="close" />
        <b>{t.setup.noTwists}</b>
      </Choice>
      {shown ? <TwistLine twist={shown} /> : <p class="with-line">{t.setup.twistsLine}</p>}
    </>
  )
}

function SprintChoices({ setup, offer }: Draft) {
  const { records, waits, t } = useApp(({ records, settings, t }) => ({ records, waits: wantsWaiting(settings), t }))
  return [null, ...SPRINTS].map((sprint) => {
    const kind = { setup: { ...setup, sprint }, slowestLevel: setup.level, waits }
    const [best] = tableOf(records, kind)
    const attempts = records.sprints[kindOf(kind)]?.attempts
    return (
      <Choice class="with-line" {...offer({ sprint }, setup.sprint === sprint)}>
        <svg viewBox="0 0 64 64" aria-hidden="true">
          <g stroke="#17302a" stroke-width="2.4" stroke-linecap="round">
            {sprint && <path d="M26 5h12M32 5v7M50 14l4 4" stroke="currentcolor" stroke-width="4" />}
            <circle cx="32" cy="36" r="24" fill={sprint === 'minute' ? '#ffc93c' : sprint ? '#ff8f7a' : '#8fe0b8'} />
          </g>
          <text x="32" y="43" text-anchor="middle" font-size="20" font-weight="700" fill="#17302a">
            {sprint === 'minute' ? '60″' : (sprint ?? '∞')}
          </text>
        </svg>
        <b>{sprint ? describeSprint(sprint, t) : t.sprint.none}</b>
        <small>
          {best
            ? `${t.bar.best}: ${describeResult(best.setup, resultOf(best))}`
            : sprint
              ? t.sprint.line
              : t.sprint.noneLine}
          {attempts && ` · ${t.sprint.attempts(attempts)}`}
        </small>
      </Choice>
    )
  })
}

const TABS = { picks: QuickPicks, board: BoardChoices, twists: TwistChoices, sprint: SprintChoices, seats: SeatChoices }
type Tab = keyof typeof TABS

const ALONE: Partial<Setup> = { players: ['human'] }

export function NewGamePanel() {
  const setup = useApp(({ settings }) => settings.setup)
  return <Chooser first={changeSetup(setup, ALONE)} tabs={['picks', 'board', 'twists', 'sprint']} />
}

export function TogetherPanel() {
  const state = useStore().getState()
  const { setup } = state.settings
  const first = hasSeveralSnakes(setup)
    ? { ...setup, ...withPeople(seated(setup, openSnakeLooks(state)), peopleIn(state)) }
    : { ...DUEL, players: [] }
  return <Chooser first={first} tabs={['seats', 'board', 'twists']} />
}

function Chooser({ first, tabs }: { first: Setup; tabs: Tab[] }) {
  const t = useMessages()
  const [setup, setSetup] = useState(first)
  const [tab, setTab] = useState(tabs[0])
  const [refusal, setRefusal] = useState<string>()
  const Choices = TABS[tab]
  const isShort = (draft: Setup) => tabs.includes('seats') && !hasSeveralSnakes(draft)
  const completed = (draft: Setup) => (isShort(draft) ? { ...draft, players: DUEL.players, seats: [] } : draft)
  const explain = ({ target }: Event) =>
    setRefusal((target as Element).closest<HTMLElement>('.choice')?.dataset.refusal)
  const counts: Partial<Record<Tab, number>> = {
    twists: setup.twists.length,
    sprint: Number(setup.sprint !== null),
    seats: setup.players.length,
  }
  return (
    <div class="chooser" onPointerOver={explain} onFocusIn={explain}>
      <div class="tabs" role="tablist">
        {tabs.map((name) => (
          <button role="tab" aria-selected={name === tab} onClick={() => setTab(name)}>
            {t.setup.tabs[name]}
            {Boolean(counts[name]) && <i>{counts[name]}</i>}
          </button>
        ))}
      </div>
      <div class={`choices ${tab}-tab`} role="tabpanel" aria-label={t.setup.tabs[tab]}>
        <Choices {...draftOf(setup, completed, setSetup, t)} />
      </div>
      <Summary
        setup={completed(setup)}
        refusal={refusal ?? (isShort(setup) ? t.joining.needsTwo : undefined)}
        canStart={!isShort(setup)}
      />
    </div>
  )
}

function Summary({ setup, refusal, canStart }: { setup: Setup; refusal?: string; canStart: boolean }) {
  const { settings, systemIsDark } = useApp(({ settings, systemIsDark }) => ({ settings, systemIsDark }))
  const { records, t } = useApp(({ records, t }) => ({ records, t }))
  const board = useMemo(() => viewBoard(dealGame(setup)), [setup])
  const waits = (wantsWaiting(settings) && !hasSeveralSnakes(setup)) || undefined
  const kind = { setup, slowestLevel: setup.level, waits }
  const best = tableOf(records, kind).at(0)
  const maze = medalMaze({ setup, waits })
  return (
    <div class="summary">
      <div class="frame">
        <Preview board={board} theme={themeOf({ settings, systemIsDark }, board)} side={260} />
      </div>
      <h3>{nameOfSetup(setup, t)}</h3>
      <small>{describeKind(kind, t).replace(/(?<=\d) (?!·)| (?=·)/g, '\u00a0')}</small>
      {!hasSeveralSnakes(setup) && (
        <p>{best ? t.tiles.best(describeResult(setup, resultOf(best))) : t.setup.noRecord}</p>
      )}
      {maze && <Medals maze={maze} withLengths />}
      <p class="refusal" role="status">
        {refusal}
      </p>
      <Button
        class="primary start"
        icon="play"
        label={t.setup.start}
        autofocus
        disabled={!canStart}
        onClick={() => send({ type: 'newGame', setup: { ...setup, seed: undefined } })}
      />
    </div>
  )
}
