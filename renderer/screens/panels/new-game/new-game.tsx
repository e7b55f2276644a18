import { useMemo, useState } from 'preact/hooks'
import { viewBoard } from '../../../../shared/play/board-view'
import { medalMaze } from '../../../../shared/records/medals'
import { tableOf } from '../../../../shared/records/tables'
import { dealGame } from '../../../../shared/rules/deal'
import { MATCH_PRESETS } from '../../../../shared/rules/presets'
import { changeSetup, isMatch, type Setup } from '../../../../shared/rules/setup'
import { describeKind } from '../../../../shared/wording/names'
import { Button } from '../../../controls/buttons'
import { Medals } from '../../../controls/mazes'
import { Preview } from '../../../controls/preview'
import { send } from '../../../state/bridge'
import { themeOf } from '../../../state/store'
import { useApp, useMessages } from '../../../state/use-app'
import { BoardChoices } from './board-choices'
import { draftOf } from './draft'
import { QuickPicks } from './quick-picks'
import { SeatChoices } from './seat-choices'
import { TwistChoices } from './twist-choices'

const TABS = { picks: QuickPicks, board: BoardChoices, twists: TwistChoices, seats: SeatChoices }
type Tab = keyof typeof TABS

const ALONE: Partial<Setup> = { players: ['human'] }

export function NewGamePanel() {
  const setup = useApp(({ settings }) => settings.setup)
  return <Chooser first={changeSetup(setup, ALONE)} tabs={['picks', 'board', 'twists']} />
}

export function TogetherPanel() {
  const setup = useApp(({ settings }) => settings.setup)
  return <Chooser first={isMatch(setup) ? setup : MATCH_PRESETS.duel} tabs={['seats', 'board', 'twists']} />
}

function Chooser({ first, tabs }: { first: Setup; tabs: Tab[] }) {
  const t = useMessages()
  const [setup, setSetup] = useState(first)
  const [tab, setTab] = useState(tabs[0])
  const [refusal, setRefusal] = useState<string>()
  const Choices = TABS[tab]
  const explain = ({ target }: Event) =>
    setRefusal((target as Element).closest<HTMLElement>('.choice')?.dataset.refusal)
  const counts: Partial<Record<Tab, number>> = { twists: setup.twists.length, seats: setup.players.length }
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
        <Choices {...draftOf(setup, setSetup, t)} />
      </div>
      <Summary setup={setup} refusal={refusal} />
    </div>
  )
}

/** The board as a game on this setup would begin, what there is to beat on it, and Start. */
function Summary({ setup, refusal }: { setup: Setup; refusal?: string }) {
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
      {!isMatch(setup) && <p class="hint">{best ? t.tiles.best(best.score) : t.setup.noRecord}</p>}
      {maze && <Medals maze={maze} withLengths />}
      <p class="refusal" role="status">
        {refusal}
      </p>
      <Button
        class="primary start"
        icon="play"
        label={t.setup.start}
        autofocus
        onClick={() => send({ type: 'newGame', setup: { ...setup, seed: undefined } })}
      />
    </div>
  )
}
