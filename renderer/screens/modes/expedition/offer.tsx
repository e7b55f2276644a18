// Between two rooms: the market and the doors, over the board.
import type { ComponentChildren } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { isChoosing } from '../../../../shared/contract/view'
import type { Messages } from '../../../../shared/messages/en'
import type { ExpeditionView } from '../../../../shared/play/board-view'
import {
  canAfford,
  HOME_POINTS,
  hasRule,
  isBossRoom,
  LEAST_LENGTH,
  ROOMS,
  type Choice,
  type Door,
  type Ware,
} from '../../../../shared/rules/expedition/expedition'
import { BOSS_OF, healthBehind } from '../../../../shared/rules/expedition/lair'
import { partnersOf, PERK_NAMES, PERKS, type PerkName } from '../../../../shared/rules/expedition/perks'
import { rowsBehind } from '../../../../shared/rules/expedition/room'
import { describePairs, describeReward, nameOfChoice, nameOfDoor } from '../../../../shared/wording/expedition'
import { isOfferFocused, moveInOffer } from '../../../input/offer-keys'
import { focusUnderPointer } from '../../../input/spatial-focus'
import { send } from '../../../state/bridge'
import { useApp, useMessages, useStore } from '../../../state/use-app'
import { DoorArt } from '../../../widgets/expedition-art'
import { PerkArt, RewardArt, Tail } from '../../../widgets/perk-art'
import { RivalArt } from '../../../widgets/stage-art'
import { TwistArt } from '../../../widgets/twist-art'

/** How long the way out of a room is on show before the offer covers it. Keys that were meant for the snake do nothing meanwhile. */
const ENDING_MS = { room: 900, boss: 2800 }

const isService = (choice: Choice): choice is Exclude<Ware, { type: 'perk' }> =>
  choice.type === 'heart' || choice.type === 'reroll'

export function Offer() {
  const room = useApp(({ view: { id, expedition } }) => expedition?.offer && `${id} ${expedition.room}`)
  return room ? <OfferOnceSeen key={room} /> : null
}

function OfferOnceSeen() {
  const store = useStore()
  const [waitMs, setWaitMs] = useState(() => {
    const { events, fight, autopilot, replay } = store.getState().view
    const isFresh = events.some(({ type }) => type === 'leftRoom') && !autopilot?.isFast
    return isFresh ? ENDING_MS[fight && !replay ? 'boss' : 'room'] / (replay?.speed ?? 1) : 0
  })
  useEffect(() => {
    const timer = setTimeout(() => setWaitMs(0), waitMs)
    return () => clearTimeout(timer)
  }, [])
  const expedition = useApp(({ view }) => view.expedition)
  return waitMs === 0 && expedition?.offer ? <OfferSheet expedition={expedition} offer={expedition.offer} /> : null
}

function linesOfPerk(perk: PerkName, { perks }: ExpeditionView, t: Messages): string[] {
  const lacking = partnersOf(perk, PERK_NAMES).filter((other) => !perks.includes(other))
  const asides = [
    lacking.length > 0 && t.expedition.wouldPairWith(lacking.map((other) => t.perks[other].name).join(', ')),
    !PERKS[perk].worksOnBosses && t.expedition.notOnBosses,
  ]
  return [...describePairs(perk, perks, t), asides.filter(Boolean).join(' ')]
}

/** What a choice's own button has no room for. */
function detailsOf(choice: Choice, expedition: ExpeditionView, t: Messages): string[] {
  if (choice.type !== 'door') {
    const price = canAfford(expedition.length, choice)
      ? t.expedition.homeWorth(choice.price, HOME_POINTS * choice.price)
      : t.expedition.tooDear(LEAST_LENGTH)
    if (choice.type !== 'perk') return [price]
    return [...linesOfPerk(choice.perk, expedition, t), ...(expedition.perks.includes(choice.perk) ? [] : [price])]
  }
  const { layout, twists, reward, world } = choice
  const named = ({ name, line }: { name: string; line: string }) => `${name}: ${line}`
  return [
    ...(layout === undefined
      ? [t.expedition.bossPays(hasRule(expedition, 'weary')), t.bosses[BOSS_OF[world]].how]
      : []),
    ...twists.map((twist) => named(t.twists[twist])),
    ...(reward?.type === 'perk' ? [named(t.perks[reward.perk])] : []),
  ]
}

function OfferSheet({ expedition, offer }: { expedition: ExpeditionView; offer: readonly Choice[] }) {
  const t = useMessages()
  const { isOpen, replayed } = useApp(({ view }) => ({ isOpen: isChoosing(view), replayed: view.replay?.choice }))
  const [focused, setFocused] = useState<string | number>(0)
  // What has been bought keeps its button and the focus, so that a second Enter takes nothing.
  const services = useMemo(() => offer.filter(isService), [isOpen || offer]).map(
    (first) => offer.filter(isService).find(({ type }) => type === first.type) ?? first,
  )
  const perks = useMemo(() => offer.filter((choice) => choice.type === 'perk'), [expedition.rerolls, isOpen || offer])
  const keyOf = (choice: Choice) => (choice.type === 'door' ? offer.indexOf(choice) : nameOfChoice(choice, t))
  // A reroll takes buttons away, and a panel takes the focus.
  useLayoutEffect(() => void (isOpen && !isOfferFocused() && moveInOffer()), [offer])
  useEffect(() => void (isOpen && moveInOffer()), [isOpen])

  function button(choice: Choice, kind: string, contents: ComponentChildren) {
    const index = offer.findIndex((other) => keyOf(other) === keyOf(choice))
    const isRefused = index < 0 || !canAfford(expedition.length, choice)
    return (
      <button
        key={keyOf(choice)}
        class={`${kind} ${index === replayed ? 'taken' : ''} ${index < 0 ? 'bought' : ''}`}
        aria-disabled={isRefused}
        aria-description={detailsOf(choice, expedition, t).join(' ')}
        onFocus={() => setFocused(keyOf(choice))}
        onPointerMove={focusUnderPointer}
        onClick={() => isRefused || send({ type: 'choose', index })}
      >
        {contents}
      </button>
    )
  }

  const pointed = [...offer, ...perks, ...services].find((choice) => keyOf(choice) === focused) ?? offer[0]
  return (
    <div class="offer" role="group" aria-label={t.expedition.doors} inert={!isOpen}>
      <Trail room={expedition.room} />
      <header>
        <h2>{t.expedition.market}</h2>
        <Tail cells={expedition.length} />
        {services.map((ware) => button(ware, 'service', <Service ware={ware} />))}
      </header>
      <div class="wares">
        {perks.map((ware) => button(ware, 'ware', <PerkOnSale {...ware} owned={expedition.perks} />))}
      </div>
      <h2>{t.expedition.doors}</h2>
      <div class="doors">
        {offer.map(
          (door) =>
            door.type === 'door' &&
            button(door, door.isFierce ? 'door fierce' : 'door', <DoorFace door={door} expedition={expedition} />),
        )}
      </div>
      <div class="details" aria-hidden="true">
        {detailsOf(replayed === undefined ? pointed : offer[replayed], expedition, t).map((line) => (
          <p>{line}</p>
        ))}
      </div>
    </div>
  )
}

/** The twelve rooms, and how far the snake has come. */
const Trail = ({ room }: { room: number }) => (
  <ol class="rooms" aria-hidden="true">
    {Array.from({ length: ROOMS }, (_, index) => (
      <li class={`${isBossRoom(index + 1) ? 'boss' : ''} ${index < room ? 'done' : index === room ? 'next' : ''}`}>
        {index + 1}
      </li>
    ))}
  </ol>
)

function Service({ ware }: { ware: Exclude<Ware, { type: 'perk' }> }) {
  return (
    <>
      <RewardArt reward={ware} />
      {useMessages().expedition.wares[ware.type]}
      <Tail cells={ware.price} />
    </>
  )
}

function PerkOnSale({
  perk,
  price,
  usualPrice,
  owned,
}: Extract<Ware, { type: 'perk' }> & { owned: readonly PerkName[] }) {
  const t = useMessages()
  const partner = partnersOf(perk, owned)
  return (
    <>
      <PerkArt perk={perk} />
      <b>{t.perks[perk].name}</b>
      <small>{t.perks[perk].line}</small>
      <span class="foot-line">
        {partner.length > 0 && (
          <span class="pair" role="img" aria-label={t.expedition.pairsWith(t.perks[partner[0]].name)}>
            +
            {partner.map((other) => (
              <PerkArt perk={other} />
            ))}
          </span>
        )}
        {owned.includes(perk) ? (
          <b class="cost">{t.expedition.bought}</b>
        ) : (
          <span class="cost">
            {usualPrice && <s aria-hidden="true">{usualPrice}</s>}
            <Tail cells={price} />
          </span>
        )}
      </span>
    </>
  )
}

/** The room's walls and its exit. */
const Plan = ({ rows }: { rows: string[] }) => (
  <svg class="plan" viewBox={`0 0 ${rows[0].length} ${rows.length}`} aria-hidden="true">
    {rows.flatMap((row, y) =>
      [...row].map(
        (mark, x) =>
          '#X'.includes(mark) && (
            <rect x={x} y={y} width="1.05" height="1.05" class={mark === 'X' ? 'exit' : undefined} />
          ),
      ),
    )}
  </svg>
)

function DoorFace({ door, expedition: { seed, room } }: { door: Door; expedition: ExpeditionView }) {
  const t = useMessages()
  const { world, twists, reward } = door
  const rows = rowsBehind(door, { seed, room: room + 1 })
  return (
    <>
      <span class="doorway">
        <DoorArt scenery={world} isBoss={!rows} />
        {rows && <Plan rows={rows} />}
        <span class="behind">
          {!rows && <RivalArt name={BOSS_OF[world]} />}
          {twists.map((twist) => (
            <TwistArt twist={twist} />
          ))}
        </span>
        <small>{t.sceneries[world]}</small>
      </span>
      <b>{rows ? nameOfDoor(door, t) : `${nameOfDoor(door, t)} · ${t.expedition.hits(healthBehind(door))}`}</b>
      <span class="reward">
        {reward && <RewardArt reward={reward} />}
        {describeReward(reward, t)}
      </span>
    </>
  )
}
