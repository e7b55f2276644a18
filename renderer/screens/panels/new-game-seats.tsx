import { MOST_PLAYERS, PLAYER_KINDS, type PlayerKind } from '../../../shared/rules/setup'
import { SetupSelect, type SetupProps } from '../../controls/setup-selects'
import { useAppState } from '../../state/store'

/** A list for each seat. Seats fill from the left, with no gaps. */
export function Players(props: SetupProps) {
  const { t } = useAppState()
  const { players } = props.setup
  const seated = (seat: number, kind?: PlayerKind) => ({
    players: kind ? players.toSpliced(seat, 1, kind) : players.toSpliced(seat, 1),
  })
  return (
    <fieldset class="players">
      <legend>
        {t.setup.players} <small>{t.setup.playersLine}</small>
      </legend>
      {Array.from({ length: MOST_PLAYERS }, (_, seat) => (
        <div style={{ '--skin': `var(--player${seat})` }}>
          <SetupSelect
            {...props}
            label={t.setup.seat(seat + 1)}
            chosen={seat < players.length ? t.players[players[seat]] : t.setup.nobody}
            choices={[
              { label: t.setup.nobody, changes: seated(seat) },
              ...PLAYER_KINDS.map((kind) => ({ label: t.players[kind], changes: seated(seat, kind) })),
            ]}
          />
        </div>
      ))}
    </fieldset>
  )
}
