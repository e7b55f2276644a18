import { useState } from 'preact/hooks'
import { wantsWaiting } from '../../../shared/formats/settings'
import { tableOf } from '../../../shared/records/tables'
import { expeditionSetup, RANK_RULES, RANKS, ROOMS, type Rank } from '../../../shared/rules/expedition/expedition'
import { PERK_NAMES } from '../../../shared/rules/expedition/perks'
import { describePairs } from '../../../shared/wording/expedition'
import { focusUnderPointer } from '../../input/spatial-focus'
import { send } from '../../state/bridge'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { Button, Choice } from '../../widgets/buttons'
import { EmptyNote } from '../../widgets/empty-note'
import { DoorArt } from '../../widgets/expedition-art'
import { Icon } from '../../widgets/icon'
import { PerkArt } from '../../widgets/perk-art'
import { RivalArt } from '../../widgets/stage-art'
import { TileArt } from '../home/tile-art'
import { isUnderWay } from '../play/tally'
import { RecordTable } from './records/record-table'

/** The run on the board, or else the one that was left last. */
function runToContinue({ view, t }: State): { id?: string; summary: string } | undefined {
  const { expedition } = view
  if (expedition && isUnderWay(view) && !view.replay) return { summary: t.expedition.room(expedition.room, ROOMS) }
  const shelved = view.shelf.find(({ setup, assist }) => setup.expedition && !assist)
  return shelved && { id: shelved.id, summary: t.dialog.score(shelved.score) }
}

export function ExpeditionPanel() {
  const t = useMessages()
  const records = useApp((state) => state.records)
  const waiting = useApp(runToContinue)
  const { ranksWon } = records
  const [rank, setRank] = useState<Rank>(RANKS[Math.min(ranksWon, RANKS.length - 1)])
  function goOn(): void {
    if (waiting?.id) return send({ type: 'continueGame', id: waiting.id })
    send({ type: 'showPanel' })
    send({ type: 'togglePause' })
  }
  const waits = useApp(({ settings }) => wantsWaiting(settings))
  const table = tableOf(records, { setup: expeditionSetup(0, rank), slowestLevel: 1, waits })
  const hasSetOut = ranksWon > 0 || records.entries.some(({ expedition }) => expedition)
  return (
    <div class="base-camp">
      <div class="setting-out">
        <TileArt tile="expedition" day="" />
        <p>{t.expedition.intro}</p>
        <div class="ranks" role="group" aria-label={t.expedition.ranks}>
          {RANKS.slice(0, ranksWon + 2).map((each) => (
            <Choice
              isChosen={each === rank}
              refusal={each > ranksWon + 1 ? t.expedition.locked(each - 1) : undefined}
              onChoose={() => setRank(each)}
            >
              <b>{t.expedition.rank(each)}</b>
              <small>{each === 1 ? t.expedition.firstRank : `+ ${t.expedition.rules[RANK_RULES[each - 2]]}`}</small>
              {each > ranksWon + 1 && <Icon name="lock" />}
              {each <= ranksWon && <Icon name="records" />}
            </Choice>
          ))}
        </div>
        {waiting && (
          <Button
            class="primary start"
            icon="play"
            label={`${t.shelf.continue} · ${waiting.summary}`}
            autofocus
            onClick={goOn}
          />
        )}
        <Button
          class={waiting ? undefined : 'primary start'}
          icon={waiting ? 'restart' : 'play'}
          label={waiting ? t.expedition.newRun : t.expedition.setOut}
          autofocus={!waiting}
          onClick={() => send({ type: 'playExpedition', rank })}
        />
      </div>
      <div class="games">
        {hasSetOut ? (
          <>
            <h3>{`${t.expedition.topTen} · ${t.expedition.rank(rank)}`}</h3>
            {table.length > 0 ? (
              <RecordTable places={table.map((entry) => [entry])} ranked />
            ) : (
              <EmptyNote text={t.expedition.noRuns} />
            )}
            <Almanac />
          </>
        ) : (
          <Briefing />
        )}
      </div>
    </div>
  )
}

/** Before the first run, in place of an empty top ten and of perks that mean nothing yet. */
function Briefing() {
  const { briefing } = useMessages().expedition
  return (
    <ol class="briefing">
      <li>
        <DoorArt scenery="orchard" isBoss={false} />
        {briefing.room}
      </li>
      <li>
        <PerkArt perk="ram" />
        {briefing.market}
      </li>
      <li>
        <RivalArt name="dozy" />
        {briefing.boss}
      </li>
    </ol>
  )
}

/** Every perk, with its pairs, to plan a build by. */
function Almanac() {
  const t = useMessages()
  const [shown, show] = useState(PERK_NAMES[0])
  const wordsOf = (perk: typeof shown) => [t.perks[perk].line, ...describePairs(perk, PERK_NAMES, t)].join(' ')
  return (
    <div class="almanac" role="group" aria-label={t.expedition.build}>
      {PERK_NAMES.map((perk) => (
        <button
          class={perk === shown ? 'choice pointed' : 'choice'}
          aria-label={t.perks[perk].name}
          aria-description={wordsOf(perk)}
          onFocus={() => show(perk)}
          onPointerMove={focusUnderPointer}
        >
          <PerkArt perk={perk} />
        </button>
      ))}
      <p aria-hidden="true">
        <b>{t.perks[shown].name}</b> {wordsOf(shown)}
      </p>
    </div>
  )
}
