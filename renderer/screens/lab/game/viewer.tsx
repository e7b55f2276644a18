import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import type { LabView } from '../../../../shared/contract/lab-view'
import { LAB_BOARDS, type LabBoard as BoardName } from '../../../../shared/lab/boards'
import type { Bot, LessonId } from '../../../../shared/lab/bot'
import { LESSONS } from '../../../../shared/lab/lessons'
import { startRun } from '../../../../shared/play/run'
import { IconButton } from '../../../widgets/buttons'
import { Ladder } from '../ladder'
import { Explanation, Hints } from '../lesson-notes'
import { useLabMessages } from '../texts'
import { LabBoard } from './lab-board'
import { StepDetails } from './step-details'
import { Readout, Stepper } from './stepper'
import { usePlayback } from './use-playback'

const LESSON_TABS = ['lesson', 'hints', 'step'] as const
const BOT_TABS = ['step', 'ladder'] as const
type Tab = (typeof LESSON_TABS | typeof BOT_TABS)[number]

/** Under the board the logs get one line, which holds fewer characters than this. */
const LOG_LINE_LENGTH = 100

interface Props {
  bot?: Bot
  lesson?: LessonId
  board: BoardName
  result: LabView['result']
}

/** The workspace's right half: the board, and under it the tabs of what there is to read. */
export function Viewer({ bot, lesson, board, result }: Props) {
  const t = useLabMessages()
  const start = useMemo(
    () => (lesson ? LESSONS[lesson].start(LESSONS[lesson].seeds[0]) : startRun(LAB_BOARDS[board])),
    [lesson, board],
  )
  const playback = usePlayback(result, start)
  const tabs = lesson ? LESSON_TABS : BOT_TABS
  const [tab, setTab] = useState<Tab>(tabs[0])
  const [hidesBoard, hideBoard] = useState(false)
  const [hintsShown, showHints] = useState(0)
  const logs = playback.turn?.logs ?? []
  const hasLogs = useMemo(() => result?.game.turns.some(({ logs }) => logs.length > 0), [result?.number])

  useLayoutEffect(() => hideBoard(false), [result?.number])

  return (
    <div class="lab-viewer">
      <div class="lab-game" hidden={hidesBoard}>
        <LabBoard playback={playback} />
        <Readout playback={playback} />
        {result && <Stepper playback={playback} />}
        {hasLogs && (
          <p class="log-line">
            <small>{t.details.logs}</small>
            <code class="name">{logs.join(' · ').slice(0, LOG_LINE_LENGTH)}</code>
          </p>
        )}
      </div>
      <div class="lab-tabs">
        <div class="tabs" role="tablist">
          {tabs.map((name) => (
            <button role="tab" aria-selected={name === tab} onClick={() => setTab(name)}>
              {t.tabs[name]}
              {name === 'step' && logs.length > 0 && <i aria-hidden="true">{logs.length}</i>}
            </button>
          ))}
        </div>
        <IconButton
          icon={hidesBoard ? 'lower' : 'raise'}
          label={hidesBoard ? t.showBoard : t.hideBoard}
          onClick={() => hideBoard(!hidesBoard)}
        />
      </div>
      <div class="lab-tab" role="tabpanel" aria-label={t.tabs[tab]}>
        {tab === 'lesson' && <Explanation lesson={lesson!} />}
        {tab === 'hints' && <Hints lesson={lesson!} shown={hintsShown} onShow={showHints} />}
        {tab === 'step' && <StepDetails playback={playback} detailsFrom={result?.game.detailsFrom} />}
        {tab === 'ladder' && bot && <Ladder bot={bot} />}
      </div>
    </div>
  )
}
