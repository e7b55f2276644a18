import type { ComponentChildren } from 'preact'
import { winnersIn } from '../../../shared/contract/view'
import { ROUNDS_TO_WIN } from '../../../shared/play/match'
import { describeEnd } from '../../../shared/wording/game-over'
import { describeKind, nameOfPlayer } from '../../../shared/wording/names'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { useModule } from '../../state/use-module'
import { Mascot } from '../../widgets/mascot'
import { Stat } from '../../widgets/stat'
import { announce, free, remarkIn } from './free'
import { OverButtons } from './free-controls'
import type { CardWords, ModePage } from './mode-page'

/** What decides the game, over a row for each player. */
export function PlayerScores({ children, comesBack }: { children: ComponentChildren; comesBack: boolean }) {
  const players = useApp(({ view }) => view.setup.players)
  return (
    <div class="scores match">
      <div class="headline">{children}</div>
      {players.map((_, player) => (
        <PlayerRow player={player} comesBack={comesBack} />
      ))}
    </div>
  )
}

/** A snake's name and colour, and its foods; or the rounds that it has won, and its length, which decides when heads meet. */
function PlayerRow({ player, comesBack }: { player: number; comesBack: boolean }) {
  const t = useMessages()
  const { name, wins, length, meals, alive, isHelped, isOver } = useApp(({ view }) => {
    const snake = view.snakes.find(({ seat }) => seat === player)
    return {
      name: nameOfPlayer(view.setup, player, t),
      wins: view.match?.wins[player],
      length: snake?.cells.length,
      meals: snake?.meals,
      alive: snake?.alive,
      isOver: view.outcome !== undefined,
      isHelped: view.setup.seats.at(player)?.isHelped,
    }
  })
  const skin = useApp(({ theme }) => theme.skins[player])
  const whileAlive = isHelped ? t.joining.hand : `${t.records.length} ${length}`
  const whileOut = comesBack && !isOver ? t.match.backSoon : t.match.out
  return (
    <div class={alive ? 'rival' : 'rival out'} style={{ '--skin': `var(--player${player})` }}>
      <Mascot skin={skin} mood={alive ? 'happy' : 'dazed'} />
      <b class="name">{name}</b>
      <small>{alive ? whileAlive : whileOut}</small>
      {comesBack && <span class="meals">{meals}</span>}
      {wins !== undefined && (
        <span role="img" aria-label={t.match.roundsWon(name, wins)}>
          {Array.from({ length: ROUNDS_TO_WIN }, (_, round) => (
            <i class={round < wins ? 'won' : undefined} />
          ))}
        </span>
      )}
    </div>
  )
}

const playersLeft = ({ view }: State): number =>
  view.snakes.filter(({ alive, isMirrored }) => alive && !isMirrored).length

function Scores() {
  const left = useApp((state) => `${playersLeft(state)}/${state.view.setup.players.length}`)
  return (
    <PlayerScores comesBack={false}>
      <Stat name={useMessages().match.left} value={left} />
    </PlayerScores>
  )
}

/** The snakes start round the edges, with their name tags beside them. */
export const startCard = ({ view, t }: State): CardWords => ({
  hint: view.setup.players.includes('human') ? t.match.pressToStart : t.match.botsOnly,
  place: 'middle',
})

function readyCard(state: State): CardWords {
  const [{ wins }, { t }] = [state.view.match!, state]
  return {
    ...startCard(state),
    title: wins.includes(ROUNDS_TO_WIN - 1) ? t.match.matchPoint : t.match.firstTo(ROUNDS_TO_WIN),
    detail: wins.some(Boolean) ? wins.join(' – ') : undefined,
  }
}

const pausedCard = (state: State): CardWords => ({
  ...free.cards.paused(state),
  detail: describeKind(state.view, state.t),
})

/** Beside the podium, which tells the result. */
export const PODIUM_CARD: CardWords = { Buttons: OverButtons, place: 'right' }

function overCard(state: State): CardWords {
  const { view, t } = state
  if (view.match!.champion !== undefined) return PODIUM_CARD
  const hint = playersLeft(state) > 1 ? t.match.longestBot : undefined
  return { title: describeEnd(view, t), detail: view.match!.wins.join(' – '), hint }
}

const loadPodium = () => import('../story/podium')

function Ceremony() {
  const winners = useApp(({ view }) => winnersIn(view))
  const art = useModule(loadPodium, winners.length > 0)
  return winners.length > 0 && art ? <art.Podium winners={winners} /> : null
}

export const match: ModePage = {
  ...free,
  Overlay: Ceremony,
  Scores,
  cards: { ...free.cards, ready: readyCard, paused: pausedCard, over: overCard },
  // Among the name tags, the card has no room for a remark.
  footer: (state) =>
    state.view.phase === 'ready' && state.view.remark ? { news: remarkIn(state) } : free.footer(state),
  announcements(state) {
    const { view, t } = state
    const snakes = view.snakes.filter(({ isMirrored }) => !isMirrored)
    return announce(
      state,
      snakes.map(({ seat, meals }) => t.match.eaten(nameOfPlayer(view.setup, seat, t), meals)),
    )
  },
}
