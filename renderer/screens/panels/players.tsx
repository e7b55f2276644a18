import { useRef } from 'preact/hooks'
import type { MemberView } from '../../../shared/contract/household-view'
import { BADGE_NAMES } from '../../../shared/players/badge-names'
import { countsIn } from '../../../shared/players/bests'
import { describeStanding } from '../../../shared/wording/standings'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Avatar } from '../../widgets/avatar'
import { Button, IconButton } from '../../widgets/buttons'
import { Confirm } from '../../widgets/confirm'
import { NameField } from '../../widgets/name-field'

/** As long as a name can be and still be shown whole in a dialog. */
const LONGEST_NAME = 40

export function PlayersPanel() {
  const t = useMessages()
  const members = useApp(({ household }) => household.members)
  const players = members.filter(({ isDeleted }) => !isDeleted)
  const binned = members.filter(({ isDeleted }) => isDeleted)
  return (
    <>
      <ul class="scrolls player-cards">
        {players.map((member) => (
          <PlayerCard key={member.id} member={member} players={players} />
        ))}
      </ul>
      {binned.length > 0 && <Bin members={binned} />}
      <NewPlayer key="new" isAlone={players.length === 1} />
      <div class="foot">
        <p class="hint">{t.household.backupLine}</p>
        <Button icon="saveReplay" label={t.household.backUp} onClick={() => send({ type: 'saveBackup' })} />
        <Button
          icon="open"
          label={t.household.openBackup}
          keys="openReplay"
          onClick={() => send({ type: 'openReplay' })}
        />
      </div>
    </>
  )
}

function PlayerCard({ member, players }: { member: MemberView; players: MemberView[] }) {
  const { player, language, t } = useApp(({ player, language, t }) => ({ player, language, t }))
  const { id, name, badgeCount, isFromBackup, addedAt } = member
  const isPlaying = id === player
  const progress = useApp((state) => state.progress)
  const others = useApp(({ household }) => household.bests[id]?.counts)
  const counts = isPlaying ? countsIn(progress) : others
  const standings = players.flatMap((other) => describeStanding(member, other, t) ?? [])
  // The focus begins on the next player, so that Enter alone switches to them.
  const isNext = players.at(players.indexOf(member) - 1)!.id === player && !isPlaying
  return (
    <li class={isPlaying ? 'player-card playing' : 'player-card'} aria-label={name}>
      <Avatar outfit={member} isWhole />
      <NameField
        name={name}
        label={t.household.nameOf(name)}
        longest={LONGEST_NAME}
        onChange={(name) => send({ type: 'renamePlayer', id, name })}
      />
      <div class="scrolls facts">
        {counts && <small>{`★ ${counts.stars} · ${t.tiles.names.puzzles} ${counts.puzzles}`}</small>}
        <small>{`${t.trophies.badges} ${badgeCount}/${BADGE_NAMES.length}`}</small>
        {isFromBackup && <small>{t.household.fromBackup(new Date(addedAt).toLocaleDateString(language))}</small>}
        {standings.map((standing) => (
          <small class="name">{standing}</small>
        ))}
      </div>
      <div class="toolbar">
        {isPlaying ? (
          <b>{t.household.playing}</b>
        ) : (
          <button
            class="primary"
            aria-label={t.household.playAs(name)}
            autofocus={isNext}
            onClick={() => send({ type: 'switchPlayer', id })}
          >
            {t.household.play}
          </button>
        )}
        {!isPlaying && (
          <IconButton icon="saveReplay" label={t.household.backUp} onClick={() => send({ type: 'saveBackup', id })} />
        )}
        {players.length > 1 && (
          <IconButton icon="bin" label={t.household.remove} onClick={() => send({ type: 'removePlayer', id })} />
        )}
      </div>
    </li>
  )
}

function NewPlayer({ isAlone }: { isAlone: boolean }) {
  const t = useMessages()
  const field = useRef<HTMLInputElement>(null)
  const isSent = useRef(false)
  function add(event: Event): void {
    event.preventDefault()
    // The panel stays on show until the new player has taken over.
    if (!isSent.current) send({ type: 'addPlayer', name: field.current!.value })
    isSent.current = true
  }
  return (
    <form class="new-player" onSubmit={add}>
      <p class="hint">{t.household.newLine}</p>
      <input
        ref={field}
        type="text"
        dir="auto"
        aria-label={t.household.newName}
        placeholder={t.household.newName}
        maxLength={LONGEST_NAME}
        autofocus={isAlone}
      />
      <Button class="primary" icon="add" label={t.household.addPlayer} onClick={add} />
    </form>
  )
}

function Bin({ members }: { members: MemberView[] }) {
  const t = useMessages()
  return (
    <section class="player-bin" aria-label={t.household.bin}>
      <h3>{t.household.bin}</h3>
      <div class="scrolls">
        {members.map((member) => (
          <button key={member.id} onClick={() => send({ type: 'restorePlayer', id: member.id })}>
            <Avatar outfit={member} />
            <span class="name">{t.household.bringBack(member.name)}</span>
          </button>
        ))}
      </div>
      <Confirm
        ask={t.household.emptyBin}
        yes={t.household.emptyYes}
        no={t.household.emptyNo}
        onConfirm={() => send({ type: 'emptyPlayerBin' })}
      />
    </section>
  )
}
