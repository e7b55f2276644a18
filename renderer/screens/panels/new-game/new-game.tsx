import { useMemo, useState } from 'preact/hooks'
import { seated } from '../../../../shared/controls/joining'
import { viewBoard } from '../../../../shared/play/board-view'
import { medalMaze } from '../../../../shared/records/medals'
import { resultOf, tableOf } from '../../../../shared/records/tables'
import { dealGame } from '../../../../shared/rules/deal'
import { DUEL } from '../../../../shared/rules/presets'
import { changeSetup, hasSeveralSnakes, type Setup } from '../../../../shared/rules/setup'
import { journeyStars } from '../../../../shared/stages/open-stages'
import { openSnakeLooks } from '../../../../shared/themes/wardrobe'
import { describeKind, describeResult } from '../../../../shared/wording/names'
import { Button } from '../../../widgets/buttons'
import { Medals } from '../../../widgets/mazes'
import { Preview } from '../../../widgets/preview'
import { send } from '../../../state/bridge'
import { themeOf } from '../../../state/store'
import { useApp, useMessages } from '../../../state/use-app'
import { BoardChoices } from './board-choices'
import { draftOf } from './draft'
import { QuickPicks } from './quick-picks'
import { SeatChoices } from './seat-choices'
import { SprintChoices } from './sprint-choices'
import { TwistChoices } from './twist-choices'

const TABS = { picks: QuickPicks, board: BoardChoices, twists: TwistChoices, sprint: SprintChoices, seats: SeatChoices }
type Tab = keyof typeof TABS

const ALONE: Partial<Setup> = { players: ['human'] }

export function NewGamePanel() {
  const setup = useApp(({ settings }) => settings.setup)
  return <Chooser first={changeSetup(setup, ALONE)} tabs={['picks', 'board', 'twists', 'sprint']} />
}

export function TogetherPanel() {
  const setup = useApp(({ settings }) => settings.setup)
  const stars = useApp(({ progress }) => journeyStars(progress))
  const first = hasSeveralSnakes(setup) ? { ...setup, ...seated(setup, openSnakeLooks(stars)) } : { ...DUEL, players: [] }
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

/** The board as a game on this setup would begin, what there is to beat on it, and Start. */
function Summary({ setup, refusal, canStart }: { setup: Setup; refusal?: string; canStart: boolean }) {
  const { settings, systemIsDark, records, t } = useApp(({ settings, systemIsDark, records, t }) => ({
    settings,
    systemIsDark,
    records,
    t,
  }))
  const board = useMemo(() => viewBoard(dealGame(setup)), [setup])
  const kind = { setup, slowestLevel: setup.level }
  const best = tableOf(records, kind).at(0)
  const maze = medalMaze({ setup })
  return (
    <div class="summary">
      <div class="frame">
        <Preview board={board} theme={themeOf({ settings, systemIsDark }, board)} side={260} />
      </div>
      <b>{describeKind(kind, t).replace(/(?<=\d) (?!·)| (?=·)/g, '\u00a0')}</b>
      {!hasSeveralSnakes(setup) && (
        <p class="hint">{best ? t.tiles.best(describeResult(setup, resultOf(best))) : t.setup.noRecord}</p>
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
