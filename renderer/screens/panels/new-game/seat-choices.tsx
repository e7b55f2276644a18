import { useLayoutEffect, useRef } from 'preact/hooks'
import { inNextLook, joined, takenBy, withNextPerson, without } from '../../../../shared/controls/joining'
import { actionOf, isDirection } from '../../../../shared/controls/keys'
import { keySetOf } from '../../../../shared/controls/seats'
import { rivalsAmong } from '../../../../shared/lab/bot'
import { openSnakeLooks } from '../../../../shared/players/looks'
import { OFFSET } from '../../../../shared/rules/board'
import { CONTESTS, MOST_PLAYERS, PLAYER_KINDS, type Seat, type Setup } from '../../../../shared/rules/setup'
import type { SnakeLook } from '../../../../shared/themes/wardrobe'
import { nameOfPlayer } from '../../../../shared/wording/names'
import { describeStandings } from '../../../../shared/wording/standings'
import { hatOf } from '../../../board/hats'
import { labelsOf, steeringKeys } from '../../../input/key-labels'
import { PAD_PRESS, type PadPress } from '../../../input/pad-buttons'
import { themeOf } from '../../../state/store'
import { useApp } from '../../../state/use-app'
import { SnakeArt } from '../../../widgets/art'
import { Button, Choice, IconButton } from '../../../widgets/buttons'
import { Icon } from '../../../widgets/icon'
import { Mascot } from '../../../widgets/mascot'
import { Select } from '../../../widgets/select'
import { KeyCaps } from '../../../widgets/with-keys'
import type { Draft } from './draft'
import { peopleIn } from './people'

const BOT_KINDS = PLAYER_KINDS.filter((kind) => kind !== 'human' && kind !== 'own')
const CONTEST_ICONS = { lastAlive: 'records', feast: 'food', team: 'together' } as const

/** One of the game's bots, or one from the player's Lab. */
function BotChoice({
  setup,
  player,
  onChange,
}: {
  setup: Setup
  player: number
  onChange: (changes: Partial<Setup>) => void
}) {
  const [t, bots] = [useApp(({ t }) => t), useApp(({ lab }) => lab.bots)]
  const { players, seats } = setup
  const { bot: seated } = seats[player]
  const own = rivalsAmong(bots).map(({ id, name }) => ({ id, name }))
  // A bot that has been deleted since it was seated stays in the list until another is chosen.
  if (seated && own.every(({ id }) => id !== seated.id)) own.push(seated)
  const choices = [
    ...BOT_KINDS.map((kind) => ({ value: kind, label: t.players[kind], kind, bot: undefined })),
    ...own.map((bot) => ({ value: `own:${bot.id}`, label: bot.name, kind: 'own' as const, bot })),
  ]
  return (
    <Select
      label={t.match.bot(player + 1)}
      value={seated ? `own:${seated.id}` : players[player]}
      options={choices}
      onChange={(chosen) => {
        const { kind, bot } = choices.find(({ value }) => value === chosen)!
        onChange({ players: players.with(player, kind), seats: seats.with(player, { ...seats[player], bot }) })
      }}
    />
  )
}

/** People join by pressing a key or a gamepad's button, and go through the looks with their own left and right. */
export function SeatChoices({ setup, offer }: Draft) {
  const state = useApp((state) => state)
  const { t } = state
  const { players, seats } = setup
  const looks = openSnakeLooks(state)
  const people = peopleIn(state)
  const standings = describeStandings(setup, state.household, t)
  const withPerson = (seat: Seat) =>
    players.length < MOST_PLAYERS ? withNextPerson(joined(setup, 'human', seat, looks), people) : {}
  const change = (changes: Partial<Setup>) => offer(changes, false).onChoose()
  const withSeat = (player: number, changes: Seat) => ({ seats: seats.with(player, { ...seats[player], ...changes }) })
  // The arrows also move among the buttons, so they join only once.
  const haveArrowsJoined = useRef(seats.some(({ keys }) => keys === 0))

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { action, set } = actionOf(event, state.settings.keys) ?? {}
      if (!action || !isDirection(action) || event.ctrlKey || event.metaKey || event.altKey || !state.view.panel) return
      const player = seats.findIndex(({ keys }) => keys === set)
      if (set === 0 && (haveArrowsJoined.current || player >= 0)) return
      haveArrowsJoined.current ||= set === 0
      // A list that has the focus would take the key for a choice of its own.
      event.preventDefault()
      event.stopPropagation()
      if (event.repeat) return
      change(player < 0 ? withPerson({ keys: set }) : inNextLook(setup, player, OFFSET[action].x, looks))
    }
    function onPad(event: Event): void {
      const { button, pad } = (event as CustomEvent<PadPress>).detail
      const player = seats.findIndex((seat) => seat.pad === pad)
      const joins = player < 0 && (button === 'a' || button === 'x') && players.length < MOST_PLAYERS
      if (!state.view.panel) return
      if (!joins && (player < 0 || button !== 'x')) return
      event.preventDefault()
      change(joins ? withPerson({ pad }) : inNextLook(setup, player, 1, looks))
    }
    const listening = new AbortController()
    addEventListener('keydown', onKey, { capture: true, signal: listening.signal })
    addEventListener(PAD_PRESS, onPad, { signal: listening.signal })
    return () => listening.abort()
  })

  const freeSets = [1, 2, 0, 3].filter(
    (set) => seats.every(({ keys }) => keys !== set) && !(set === 0 && haveArrowsJoined.current),
  )
  const { skins } = themeOf(state, { setup: { ...setup, players: ['human', 'human'] } })
  return (
    <>
      <div class="contests" role="group" aria-label={t.workshop.fields.goal}>
        {CONTESTS.map((contest) => (
          <Choice class="with-line" {...offer({ contest }, setup.contest === contest)}>
            <Icon name={CONTEST_ICONS[contest]} />
            <b>{t.contests[contest].name}</b>
            <small>{t.contests[contest].line}</small>
          </Choice>
        ))}
      </div>
      {seats.map((seat, player) => (
        <div class="seat" role="group" aria-label={t.setup.seat(player + 1)}>
          <button
            class="who"
            data-repeats
            aria-label={t.joining.look(t.snakeLooks[seat.look as SnakeLook])}
            onClick={() => change(inNextLook(setup, player, 1, looks))}
          >
            <svg viewBox="0 0 96 30" aria-hidden="true">
              <SnakeArt
                path="M8 18C20 4 30 26 44 16S62 15 72 15"
                head={[75, 15, 0]}
                colour={skins[player].body}
                hat={hatOf(skins[player])}
              />
            </svg>
            <small>{`‹ ${t.snakeLooks[seat.look as SnakeLook]} ›`}</small>
          </button>
          {players[player] === 'human' ? (
            <div class="person">
              {people.length > 0 ? (
                <Select
                  label={t.household.whoSits(player + 1)}
                  value={seat.person?.tag ?? ''}
                  options={[
                    ...people.map(({ person }) => ({ value: person.tag, label: person.name })),
                    { value: '', label: t.household.guest },
                  ]}
                  onChange={(tag) =>
                    change(
                      takenBy(
                        setup,
                        player,
                        people.find(({ person }) => person.tag === tag),
                      ),
                    )
                  }
                />
              ) : (
                <b>{nameOfPlayer(setup, player, t)}</b>
              )}
              <small>
                {seat.pad === undefined ? (
                  <KeyCaps labels={labelsOf(steeringKeys(keySetOf(setup, player), state), state)} />
                ) : (
                  t.joining.pad(seat.pad + 1)
                )}
              </small>
            </div>
          ) : (
            <BotChoice setup={setup} player={player} onChange={change} />
          )}
          {players[player] === 'human' || seat.isHelped ? (
            <Choice
              class="hand"
              description={t.joining.handLine}
              {...offer(withSeat(player, { isHelped: !seat.isHelped || undefined }), Boolean(seat.isHelped))}
            >
              {t.joining.hand}
              <small>{t.joining.handLine}</small>
            </Choice>
          ) : (
            <span />
          )}
          <IconButton icon="close" label={t.setup.removeSnake} onClick={() => change(without(setup, player))} />
        </div>
      ))}
      {players.length < MOST_PLAYERS && (
        <div class="join">
          {players.length === 0 && (
            <div>
              {skins.map((skin) => (
                <Mascot skin={skin} mood="asleep" />
              ))}
            </div>
          )}
          <b>{t.joining.press}</b>
          <p>
            <KeyCaps
              labels={labelsOf(
                freeSets.map((set) => steeringKeys(set, state)[0]),
                state,
              )}
            />{' '}
            {t.joining.orPad}
          </p>
          <div>
            <Button
              icon="players"
              label={t.joining.addPerson}
              onClick={() =>
                change(withPerson({ keys: [0, 1, 2, 3].find((set) => seats.every(({ keys }) => keys !== set)) }))
              }
            />
            <Button
              icon="autopilot"
              label={t.joining.addBot}
              onClick={() => change(joined(setup, 'medium', {}, looks))}
            />
          </div>
        </div>
      )}
      {standings.length > 0 ? (
        <p class="standings">
          <b>{t.household.allTime}</b>{' '}
          {standings.map((standing) => (
            <span class="name">{standing}</span>
          ))}
        </p>
      ) : (
        players.length > 0 && <p class="hint">{t.joining.lookHelp}</p>
      )}
    </>
  )
}
