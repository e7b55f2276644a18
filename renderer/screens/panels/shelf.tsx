import type { ShelfItem } from '../../../shared/contract/view'
import type { Language } from '../../../shared/messages'
import type { Messages } from '../../../shared/messages/en'
import { clockTime } from '../../../shared/play/measure'
import { BUILT_IN, listOfStage } from '../../../shared/stages/built-in'
import { dayLabel, describeKind, describeTally, nameOfSetup } from '../../../shared/wording/names'
import { placeOfPuzzle } from '../../../shared/wording/puzzles'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Confirm } from '../../widgets/confirm'
import { EmptyNote } from '../../widgets/empty-note'
import { Icon } from '../../widgets/icon'
import { LongList } from '../../widgets/long-list'
import { StagePreview } from '../../widgets/stage-preview'

export function ShelfPanel() {
  const t = useMessages()
  const shelf = useApp(({ view }) => view.shelf)
  if (shelf.length === 0) return <EmptyNote text={t.shelf.empty} />
  return (
    <>
      <p class="hint">{t.shelf.intro}</p>
      <LongList members={shelf} columns={1} rowHeight={82}>
        {(game, index) => <ShelvedRow key={game.id} game={game} isLatest={index === 0} />}
      </LongList>
    </>
  )
}

function ShelvedRow({ game, isLatest }: { game: ShelfItem; isLatest: boolean }) {
  const { t, language } = useApp(({ t, language }) => ({ t, language }))
  const { id, assist, stageName, occasion } = game
  const name = titleOf(game, language, t)
  const leftAt = new Date(game.leftAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })
  const extent = stageName
    ? t.stage.steps(game.steps)
    : `${t.records.length} ${game.length} · ${clockTime(game.playMs)}`
  return (
    <li class="shelved">
      <b class="score">
        {occasion.type === 'stage' ? <StagePicture id={occasion.id} /> : (describeTally(game) ?? game.score)}
      </b>
      <div id={`shelved-${id}`}>
        <b class="name">
          <bdi>{stageName ?? name}</bdi>
        </b>
        <small class="name">
          {[assist && t.assists[assist], stageName ? name : describeKind(game, t)].filter(Boolean).join(' · ')}
        </small>
        <small>{`${extent} · ${leftAt}`}</small>
      </div>
      <Confirm
        ask={t.shelf.discard}
        yes={t.shelf.discardYes}
        no={t.shelf.keep}
        describedBy={`shelved-${id}`}
        onConfirm={() => send({ type: 'discardGame', id })}
      />
      <button
        class={isLatest ? 'primary' : undefined}
        aria-describedby={`shelved-${id}`}
        autofocus={isLatest}
        onClick={() => send({ type: 'continueGame', id })}
      >
        {t.shelf.continue}
      </button>
    </li>
  )
}

function StagePicture({ id }: { id: string }) {
  const stage = useApp(({ collection }) => BUILT_IN.get(id) ?? collection.find((own) => own.id === id)?.stage)
  return stage ? <StagePreview stage={stage} side={62} isDraft /> : <Icon name={listOfStage(id)} />
}

function titleOf({ occasion, setup }: ShelfItem, language: Language, t: Messages): string {
  if (occasion.type === 'daily') return t.daily.of(dayLabel(occasion.date, language))
  if (occasion.type === 'free') return nameOfSetup(setup, t)
  if (occasion.type !== 'stage') return t.occasions[occasion.type]
  const list = listOfStage(occasion.id)
  return (
    placeOfPuzzle(occasion.id, t) ?? (list === 'journey' ? `${t.occasions.stage} ${occasion.id}` : t.shortcuts.workshop)
  )
}
