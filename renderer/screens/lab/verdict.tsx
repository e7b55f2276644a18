import type { ComponentChildren } from 'preact'
import type { LabView } from '../../../shared/contract/lab-view'
import { botIdOf, LESSON_IDS, type Bot, type LessonId } from '../../../shared/lab/bot'
import { LESSONS } from '../../../shared/lab/lessons'
import { isPass } from '../../../shared/lab/lessons/lesson'
import type { Ending } from '../../../shared/lab/play'
import { lengthOf } from '../../../shared/play/recording'
import { endingSentence } from '../../../shared/wording/bots'
import { scatter } from '../../board/brush'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { StarArt } from '../../widgets/art'
import { Button } from '../../widgets/buttons'
import { Icon } from '../../widgets/icon'
import { Mascot, type MascotMood } from '../../widgets/mascot'
import { WithKeys } from '../../widgets/with-keys'
import type { LineFault } from './code/errors'
import { ladderSummary, nextRung } from './ladder'
import { Prose } from './prose'
import { useLabMessages, useLessonTexts } from './texts'

interface Props {
  lesson?: LessonId
  result: LabView['result']
  /** What is to blame for `result`, if that is one line. */
  fault?: LineFault
  bot?: Bot
}

/** How the latest run went, or what is going on. It is the workspace's live region. */
export function Verdict(props: Props) {
  return (
    <div class="lab-verdict" role="status">
      <VerdictContents {...props} />
    </div>
  )
}

function VerdictContents({ lesson, result, fault, bot }: Props) {
  const messages = useLabMessages()
  const t = messages.verdict
  const lessonTexts = useLessonTexts()
  const language = useApp((state) => state.language)
  const work = useApp(({ lab }) => lab.work)
  if (work) {
    const { done, of } = work
    return (
      <Card mood="happy" title={of > 1 ? t.progress(Math.min(done + 1, of), of) : t.playing}>
        {of > 1 ? <progress aria-hidden="true" max={of} value={done} /> : <progress key="unknown" aria-hidden="true" />}
      </Card>
    )
  }
  if (!result && bot?.ladder && !bot.ladder.isOld) return <AfterLadder ladder={bot.ladder} />
  if (!result) {
    const isUntried = bot?.isUntried
    return (
      <Card mood="asleep" title={!isUntried ? t.waiting : bot.file ? t.untriedFile : t.untried}>
        <WithKeys text={isUntried ? t.untriedAdvice : t.howToRun} />
      </Card>
    )
  }
  const { game, check } = result
  const games = lesson && check && <Games lesson={lesson} endings={check.endings} hasPassed={check.hasPassed} />
  if (lesson && check?.hasPassed) return <Success key={result.number} lesson={lesson} games={games} />

  const { ending } = game
  const isFault = ending.type === 'fault'
  const sentence =
    ending.type === 'failed' ? lessonTexts[lesson!].reasons[ending.reason] : endingSentence(language, ending)
  const title = isFault ? t.fault : check ? t.failed : t.figures(game.foods, lengthOf(game.recording))
  return (
    <Card
      mood={isPass(ending) || ending.type === 'drawn' ? 'happy' : 'dazed'}
      tone={isFault || check ? 'bad' : undefined}
      title={title}
      games={games}
    >
      <Prose text={fault?.sentence ?? sentence} />
    </Card>
  )
}

function AfterLadder({ ladder }: { ladder: NonNullable<Bot['ladder']> }) {
  const messages = useLabMessages()
  const t = messages.verdict
  const rivals = useMessages().players
  const rung = nextRung(ladder)
  const number = rung ? LESSON_IDS.indexOf(rung.lesson) + 1 : 0
  const onward = rung && (
    <Button
      icon="stepOn"
      label={t.toLesson(number)}
      onClick={() => send({ type: 'openBot', id: botIdOf(rung.lesson) })}
    />
  )
  return (
    <Card mood="happy" title={ladderSummary(ladder, messages)} action={onward}>
      {rung ? t.nextRung(rivals[rung.rival], number) : t.topOfLadder}
    </Card>
  )
}

interface CardProps {
  mood: MascotMood
  tone?: 'good' | 'bad'
  title: string
  games?: ComponentChildren
  action?: ComponentChildren
  children: ComponentChildren
}

function Card({ mood, tone, title, games, action, children }: CardProps) {
  const skin = useApp(({ theme }) => theme.skins[0])
  return (
    <div class={tone}>
      <Mascot skin={skin} mood={mood} />
      <div>
        <div class="verdict-title">
          <b>{title}</b>
          {games}
        </div>
        <p>{children}</p>
      </div>
      {action}
    </div>
  )
}

/** One mark for each game of the check. */
function Games({ lesson, endings, hasPassed }: { lesson: LessonId; endings: Ending[]; hasPassed: boolean }) {
  const t = useLabMessages().verdict
  const { seeds, needed } = LESSONS[lesson]
  return (
    <>
      <span class="check-games">
        {seeds.map((_, index) => {
          const outcome = index >= endings.length ? 'unplayed' : isPass(endings[index]) ? 'passed' : 'failed'
          const label = t.games[outcome](index + 1)
          return (
            <span class={outcome} role="img" aria-label={label} title={label}>
              {outcome !== 'unplayed' && <Icon name={outcome === 'passed' ? 'check' : 'close'} />}
            </span>
          )
        })}
      </span>
      {!hasPassed && <small>{t.needed(needed, seeds.length)}</small>}
    </>
  )
}

const STARS = 14
const STAR_COLOURS = ['#ffcf3f', '#ff8fb1', '#7fd6ff', '#ffcf3f']

function Success({ lesson, games }: { lesson: LessonId; games: ComponentChildren }) {
  const t = useLabMessages().verdict
  const next = LESSON_IDS.at(LESSON_IDS.indexOf(lesson) + 1)
  const onward = next && (
    <Button
      class="primary"
      icon="stepOn"
      label={t.nextLesson}
      onClick={() => send({ type: 'openBot', id: botIdOf(next) })}
    />
  )
  return (
    <>
      <Card mood="happy" tone="good" title={t.passed} games={games} action={onward}>
        {next ? t.passedAdvice : t.allPassed}
      </Card>
      <svg class="star-burst" viewBox="0 0 500 400" aria-hidden="true">
        {Array.from({ length: STARS }, (_, index) => (
          <g style={{ '--across': index / (STARS - 1), '--up': scatter(index * index, 0.618) }}>
            <StarArt x={0} y={0} scale={1 + (index % 3) / 2} colour={STAR_COLOURS[index % STAR_COLOURS.length]} />
          </g>
        ))}
      </svg>
    </>
  )
}
