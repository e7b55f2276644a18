import type { ShelfItem } from '../../../shared/contract/view'
import { clockTime, dayLabel, describeKind } from '../../../shared/wording/names'
import { EmptyNote } from '../../controls/empty-note'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'

export function ShelfPanel() {
  const t = useMessages()
  const shelf = useApp(({ view }) => view.shelf)
  if (shelf.length === 0) return <EmptyNote text={t.shelf.empty} />
  return (
    <>
      <p class="hint">{t.shelf.intro}</p>
      <ul class="shelf-list">
        {shelf.map((game, index) => (
          <ShelvedRow key={game.id} game={game} isLatest={index === 0} />
        ))}
      </ul>
    </>
  )
}

function ShelvedRow({ game, isLatest }: { game: ShelfItem; isLatest: boolean }) {
  const { t, language } = useApp(({ t, language }) => ({ t, language }))
  const { id, occasion, assist, wins, stageName } = game
  const name = occasion.type === 'daily' ? t.daily.of(dayLabel(occasion.date, language)) : t.occasions[occasion.type]
  const leftAt = new Date(game.leftAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })
  return (
    <li>
      <b class="score">{stageName ? '★' : (wins?.join('–') ?? game.score)}</b>
      <div id={`shelved-${id}`}>
        <b>{assist ? `${name} · ${t.assists[assist]}` : name}</b>
        <small class="name">
          <bdi>{stageName ?? describeKind(game, t)}</bdi>
        </small>
        <small>{`${t.records.length} ${game.length} · ${clockTime(game.playMs)} · ${leftAt}`}</small>
      </div>
      <button
        class={isLatest ? 'primary' : undefined}
        aria-describedby={`shelved-${id}`}
        onClick={() => send({ type: 'continueGame', id })}
      >
        {t.shelf.continue}
      </button>
    </li>
  )
}
