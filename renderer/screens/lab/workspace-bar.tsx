// The open bot's name and tools. They stand in the panel's bar, in place of its title, which leaves the sheet to the code.
import { useState } from 'preact/hooks'
import { botIdOf, LESSON_IDS, type Bot, type LessonId } from '../../../shared/lab/bot'
import { send } from '../../state/bridge'
import { Button } from '../../widgets/buttons'
import { Icon } from '../../widgets/icon'
import { NameField } from '../../widgets/name-field'
import { withoutTaskMarks } from './code/task-marks'
import { ShareButtons } from './share-buttons'
import { useLabMessages, useLessonTexts } from './texts'

interface LessonProps {
  lesson: LessonId
  bot?: Bot
  showsSolution: boolean
  onChange: (source: string) => void
  onShowSolution: (shows: boolean) => void
}

export function LessonBar({ lesson, bot, showsSolution, onChange, onShowSolution }: LessonProps) {
  const t = useLabMessages().lessons
  const { name, starter, solution } = useLessonTexts()[lesson]
  /** The code that starting again took away. */
  const [former, setFormer] = useState<string>()
  const isStarter = (bot?.source ?? starter) === starter
  const canUndo = isStarter && former !== undefined
  function startAgain(): void {
    setFormer(canUndo ? undefined : bot?.source)
    if (!canUndo) send({ type: 'binLessonCode', id: botIdOf(lesson), name })
    onChange(canUndo ? former : starter)
  }
  return (
    <div class="lab-bar">
      <h3>
        <LessonNumber lesson={lesson} hasPassed={bot?.hasPassed} />
        {name}
      </h3>
      <div>
        {bot?.hasPassed && (
          <Button
            icon="add"
            label={t.keep}
            onClick={() =>
              send({ type: 'newBot', name, source: showsSolution ? solution : withoutTaskMarks(bot.source) })
            }
          />
        )}
        <Button
          icon={canUndo ? 'undo' : 'restart'}
          label={canUndo ? t.undoStartAgain : t.startAgain}
          disabled={showsSolution || (isStarter && !canUndo)}
          onClick={startAgain}
        />
        <button
          aria-disabled={!bot?.hasPassed}
          aria-description={bot?.hasPassed ? undefined : t.solutionLocked}
          data-tip={bot?.hasPassed ? undefined : t.solutionLocked}
          onClick={() => bot?.hasPassed && onShowSolution(!showsSolution)}
        >
          <Icon name={!bot?.hasPassed ? 'lock' : showsSolution ? 'workshop' : 'hint'} />
          {showsSolution ? t.myCode : t.solution}
        </button>
      </div>
    </div>
  )
}

export function LessonNumber({ lesson, hasPassed }: { lesson: LessonId; hasPassed?: boolean }) {
  return <i class={hasPassed ? 'lesson-number passed' : 'lesson-number'}>{LESSON_IDS.indexOf(lesson) + 1}</i>
}

export function BotBar({ bot: { id, name, file } }: { bot: Bot }) {
  const t = useLabMessages()
  return (
    <div class="lab-bar">
      <NameField name={name} onChange={(name) => send({ type: 'renameBot', id, name })} />
      <div>
        {file && <Button icon="workshop" label={t.editor.unlink} onClick={() => send({ type: 'unlinkBot', id })} />}
        <ShareButtons id={id} />
      </div>
    </div>
  )
}
