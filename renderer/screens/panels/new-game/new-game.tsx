import { useMemo, useState } from 'preact/hooks'
import { viewBoard } from '../../../../shared/play/board-view'
import { medalMaze } from '../../../../shared/records/medals'
import { tableOf } from '../../../../shared/records/tables'
import { dealGame } from '../../../../shared/rules/deal'
import { MATCH_PRESETS, PRESETS, shuffled, type PresetName } from '../../../../shared/rules/presets'
import { changeSetup, isMatch, isSameSetup, type Setup } from '../../../../shared/rules/setup'
import { describeKind } from '../../../../shared/wording/names'
import { Button } from '../../../controls/buttons'
import { Medals } from '../../../controls/mazes'
import { Preview } from '../../../controls/preview'
import { send } from '../../../state/bridge'
import { themeOf } from '../../../state/store'
import { useApp, useMessages } from '../../../state/use-app'
import { BoardChoices } from './board-choices'
import { draftOf } from './draft'
import { SeatChoices } from './seat-choices'
import { TwistChoices } from './twist-choices'

const TABS = { board: BoardChoices, twists: TwistChoices, seats: SeatChoices }
type Tab = keyof typeof TABS

const ALONE: Partial<Setup> = { players: ['human'] }

export function NewGamePanel() {
  const setup = useApp(({ settings }) => settings.setup)
  return <Chooser first={changeSetup(setup, ALONE)} tabs={['board', 'twists']} presets={PRESETS} />
}

export function TogetherPanel() {
  const setup = useApp(({ settings }) => settings.setup)
  return (
    <Chooser
      first={isMatch(setup) ? setup : MATCH_PRESETS.duel}
      tabs={['seats', 'board', 'twists']}
      presets={MATCH_PRESETS}
    />
  )
}

function Chooser({ first, tabs, presets }: { first: Setup; tabs: Tab[]; presets: Partial<Record<PresetName, Setup>> }) {
  const t = useMessages()
  const [setup, setSetup] = useState(first)
  const [tab, setTab] = useState(tabs[0])
  const [refusal, setRefusal] = useState<string>()
  const Choices = TABS[tab]
  const explain = ({ target }: Event) =>
    setRefusal((target as Element).closest<HTMLElement>('.choice')?.dataset.refusal)
  const counts = { board: 0, twists: setup.twists.length, seats: setup.players.length }
  return (
    <div class="chooser" onPointerOver={explain} onFocusIn={explain}>
      <div class="presets" role="group" aria-label={t.setup.presets}>
        {Object.entries(presets).map(([name, preset]) => (
          <Button
            label={t.presets[name as PresetName]}
            pressed={isSameSetup(preset, { ...setup, seed: 0 })}
            onClick={() => setSetup(preset)}
          />
        ))}
        <Button
          icon="shuffle"
          label={t.setup.shuffle}
          onClick={() => setSetup(shuffled(setup, Math.random() * 2 ** 32))}
        />
      </div>
      <div class="tabs" role="tablist">
        {tabs.map((name) => (
          <button role="tab" aria-selected={name === tab} onClick={() => setTab(name)}>
            {t.setup.tabs[name]}
            {counts[name] > 0 && <i>{counts[name]}</i>}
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
        <Preview board={board} theme={themeOf({ settings, systemIsDark }, setup)} side={260} />
      </div>
      <b>{describeKind(kind, t).replace(/(\d) (?!·)/g, '$1\u00a0')}</b>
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
