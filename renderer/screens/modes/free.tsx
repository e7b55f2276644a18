// A lone snake on the player's own setup. The other modes' pages begin from this one.
import { UNBOUND } from '../../../shared/formats/bindings'
import { isHurried } from '../../../shared/play/deadline'
import { clockTime } from '../../../shared/play/measure'
import { medalMaze, nextMedal } from '../../../shared/records/medals'
import { MAZES } from '../../../shared/rules/mazes'
import type { Medal } from '../../../shared/rules/mazes/maze'
import { describeEnd, describeFeats, earnsTrophy, resultIn } from '../../../shared/wording/game-over'
import { dayLabel, describeKind, describeResult, nameOfSetup } from '../../../shared/wording/names'
import { describeRemark } from '../../../shared/wording/remarks'
import type { State } from '../../state/store'
import { useApp, useMessages } from '../../state/use-app'
import { Stat } from '../../widgets/stat'
import { isUnderWay } from '../play/tally'
import { GameControls, HomeButton, OverButtons, PausedButtons } from './free-controls'
import type { CardWords, FooterWords, ModePage } from './mode-page'

/** What the score is measured against. */
function yardstickOf({ view, records, language, t }: State): {
  name: string
  value: number
  isBeaten?: boolean
} {
  const { replay, ghost, daily, standing } = view
  const [{ score, meals }] = view.snakes
  if (replay) return { name: t.replay.finalScore, value: replay.finalScore }
  if (ghost) {
    const isRunning = ghost.snake && view.steps > 0 && view.phase !== 'over'
    const name = ghost.assist ? t.assists[ghost.assist] : t.bar.ghost
    return { name: isRunning ? t.bar.ghostSoFar(ghost.score) : name, value: ghost.finalScore }
  }
  if (daily) {
    const best = Math.max(records.days[daily]?.best ?? 0, meals > 0 && !view.assist ? score : 0)
    return { name: t.daily.bestOn(dayLabel(daily, language)), value: best }
  }
  const { level, best, hasBeatenBest } = standing!
  return {
    name: level === view.level ? t.bar.best : t.bar.bestAt(level),
    value: best,
    isBeaten: hasBeatenBest && level === view.slowestLevel,
  }
}

/** A lone snake's score, and what it is measured against. */
function Scores() {
  const t = useMessages()
  const { score, assist } = useApp(({ view: { snakes, assist } }) => ({ score: snakes[0].score, assist }))
  const { name, value, isBeaten } = useApp(yardstickOf)
  return (
    <div class="scores">
      <Stat class="score" name={assist ? t.assists[assist] : t.bar.score} value={score} />
      {value !== 0 && <Stat class={isBeaten ? 'yardstick shining' : 'yardstick'} name={name} value={value} />}
      <NextGoal />
    </div>
  )
}

/** The next medal where there is one to play for, and else the best score. */
function goalOf({
  view,
  records,
  t,
}: State): { name: string; value: number; target: number; medal?: Medal } | undefined {
  if (view.replay || view.assist) return undefined
  const [{ score, cells, greatestLength }] = view.snakes
  const maze = medalMaze(view)
  const medal = maze && nextMedal(maze, Math.max(greatestLength, records.mazeLengths[maze] ?? 0))
  if (medal) return { name: t.medalNames[medal], value: cells.length, target: MAZES[maze].medals[medal], medal }
  const best = view.ghost?.finalScore ?? (view.daily ? records.days[view.daily]?.best : view.standing?.best)
  return best && best > score ? { name: t.bar.toGo, value: score, target: best } : undefined
}

function NextGoal() {
  const goal = useApp(goalOf)
  if (!goal) return null
  const { name, value, target, medal } = goal
  return (
    <label class="goal" style={{ '--metal': `var(--${medal ? `${medal}Medal` : 'accent'})` }}>
      <span>{name}</span>
      <b>{medal ? `${value}/${target}` : target - value}</b>
      <progress max={target} value={value} />
    </label>
  )
}

/** A heading with that title, over the speed, which the player may change at any time. */
export const headingWith = (title: string, { view, t }: State) => ({ title, kind: t.bar.levelNumber(view.level) })

export const remarkIn = ({ view, t }: State): string | undefined => view.remark && describeRemark(view.remark, t)

/** The day that the game counts for, if any. */
const dayIn = ({ view, language, t }: State): string | undefined =>
  view.daily && t.daily.of(dayLabel(view.daily, language))

function homeCard(state: State): CardWords {
  const { view, t } = state
  if (isUnderWay(view)) return { hint: t.prompts.goOn, detail: dayIn(state), explainsTwists: true }
  const hint = view.setup.players.includes('human') ? t.prompts.ready : t.match.botsOnly
  return { hint, detail: `${nameOfSetup(view.setup, t)} · ${t.bar.levelNumber(view.level)}`, explainsTwists: true }
}

function pausedCard(state: State): CardWords {
  const { view, t } = state
  const extent = `${t.records.length} ${view.snakes[0].cells.length} · ${t.records.time} ${clockTime(view.playMs)}`
  return {
    title: t.phases.paused,
    detail: view.assist ? t.assisted[view.assist] : `${dayIn(state) ?? describeKind(view, t)}\n${extent}`,
    remark: remarkIn(state),
    Buttons: view.mode.type === 'free' ? FreePausedButtons : PausedButtons,
  }
}

const FreePausedButtons = () => <PausedButtons restartLabel={useMessages().shortcuts.newGame} />

function overCard({ view, t }: State): CardWords {
  const { outcome, standing } = view
  const result = resultIn(view)
  const title = outcome?.type === 'lost' ? t.causes[outcome.cause] : describeEnd(view, t)
  const feats = describeFeats(view, t)
  return {
    title: standing?.hasBeatenBest ? feats.shift() : title,
    score: result === undefined ? undefined : describeResult(view.setup, result),
    hasTrophy: earnsTrophy(view),
    detail: feats.join(' '),
    Buttons: OverButtons,
  }
}

function footer({ view: { phase, autopilot }, usesPad, t }: State): FooterWords {
  if (phase === 'over') return { keys: usesPad ? undefined : t.footer.over }
  if (autopilot) {
    const news = autopilot.promisesWin ? 'promise' : autopilot.isJoining ? 'joining' : 'noPromise'
    return { news: t.autopilot[news], keys: t.autopilot.keyHelp }
  }
  if (usesPad) return { keys: phase === 'playing' ? t.footer.padPlaying : t.footer.padWaiting }
  return { keys: phase === 'ready' ? t.footer.ready : t.keyHelp }
}

/** A footer's keys are a list with dots between. This puts `line` in place of the member that names `key`. */
export const withKeyReplaced = ({ news, keys }: FooterWords, key: string, line: string): FooterWords => ({
  news,
  keys: keys
    ?.split(' · ')
    .map((part) => (part.includes(key) ? line : part))
    .join(' · '),
})

/** In a sprint or a stage, the key that starts it over in mid-run is named in place of Help's. */
export function attemptFooter(state: State): FooterWords {
  const [{ view, settings, t }, words] = [state, footer(state)]
  const isWorthTelling = view.allowsRestartInPlay && (view.steps > 0 || view.setup.sprint) && !view.isHome
  if (!isWorthTelling || settings.keys.quickRestart[0] === UNBOUND) return words
  return withKeyReplaced(words, '{help}', t.footer.retry)
}

export const phaseIn = ({ view, t }: State): string => (view.outcome ? describeEnd(view, t) : t.phases[view.phase])

/** The phase and then the scores, unless those change too fast to be heard. */
export const announce = (state: State, scores: string[]): string[] => [
  phaseIn(state),
  ...(isHurried(state.view.stepMs) ? [] : scores),
]

export const free: ModePage = {
  heading: (state) => headingWith(nameOfSetup(state.view.setup, state.t), state),
  Scores,
  Controls: GameControls,
  Exit: HomeButton,
  cards: {
    home: homeCard,
    ready: (state) => ({ hint: state.t.prompts.ready, remark: remarkIn(state) }),
    paused: pausedCard,
    over: overCard,
  },
  footer,
  announcements: (state) => announce(state, [state.t.dialog.score(state.view.snakes[0].score)]),
}
