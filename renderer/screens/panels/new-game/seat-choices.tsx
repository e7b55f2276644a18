import { keySetOf } from '../../../../shared/controls/seats'
import { MATCH_PRESETS, shuffled, type PresetName } from '../../../../shared/rules/presets'
import { isSameSetup, MOST_PLAYERS, PLAYER_KINDS } from '../../../../shared/rules/setup'
import { nameOfPlayer } from '../../../../shared/wording/names'
import { SnakeArt } from '../../../controls/art'
import { Button, Choice, IconButton } from '../../../controls/buttons'
import { Icon } from '../../../controls/icon'
import { KeyCaps } from '../../../controls/with-keys'
import { labelsOf, steeringKeys } from '../../../input/key-labels'
import { themeOf } from '../../../state/store'
import { useApp } from '../../../state/use-app'
import type { Draft } from './draft'

/** A row for each snake that plays, and one to add the next, so that there is never an empty seat between two. */
export function SeatChoices({ setup, offer }: Draft) {
  const state = useApp((state) => state)
  const { t } = state
  const { players } = setup
  return (
    <>
      <div class="presets" role="group" aria-label={t.setup.presets}>
        {Object.entries(MATCH_PRESETS).map(([name, preset]) => (
          <Button
            label={t.presets[name as PresetName]}
            pressed={isSameSetup(preset, { ...setup, seed: 0 })}
            onClick={offer(preset, false).onChoose}
          />
        ))}
        <Button
          icon="shuffle"
          label={t.setup.shuffle}
          onClick={() => offer(shuffled(setup, Math.random() * 2 ** 32), false).onChoose()}
        />
      </div>
      {players.map((seated, seat) => (
        <div class="seat" role="group" aria-label={t.setup.seat(seat + 1)}>
          <div class="who">
            <svg viewBox="0 0 96 30" aria-hidden="true">
              <SnakeArt
                path="M8 18C20 4 30 26 44 16S62 15 72 15"
                head={[75, 15, 0]}
                colour={themeOf(state, { setup }).skins[seat].body}
              />
            </svg>
            <small>
              {seated === 'human' ? (
                <KeyCaps labels={labelsOf(steeringKeys(keySetOf(setup, seat), state), state)} />
              ) : (
                nameOfPlayer(setup, seat, t)
              )}
            </small>
          </div>
          {PLAYER_KINDS.map((kind, strength) => (
            <Choice {...offer({ players: players.with(seat, kind) }, seated === kind)}>
              <span class="strength">
                <Icon name={kind === 'human' ? 'person' : 'autopilot'} />
                <span aria-hidden="true">{'★'.repeat(strength)}</span>
              </span>
              {t.players[kind]}
            </Choice>
          ))}
          {players.length > 2 && (
            <IconButton
              icon="close"
              label={t.setup.removeSnake}
              onClick={offer({ players: players.toSpliced(seat, 1) }, false).onChoose}
            />
          )}
        </div>
      ))}
      {players.length < MOST_PLAYERS && (
        <Button
          class="add-seat"
          icon="add"
          label={t.setup.addSnake}
          onClick={offer({ players: [...players, 'medium'] }, false).onChoose}
        />
      )}
      <p class="hint">{t.help.matchWon}</p>
    </>
  )
}
