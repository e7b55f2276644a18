import { useMemo, useRef, useState } from 'preact/hooks'
import { lessonOf } from '../../../shared/lab/bot'
import { cardCommand } from '../../input/key-commands'
import { send } from '../../state/bridge'
import { useApp, useStore } from '../../state/use-app'
import { WithKeys } from '../../widgets/with-keys'
import { BotBar, LessonBar } from './workspace-bar'
import { CodeEditor } from './code/code-editor'
import { diagnose } from './code/diagnosis'
import { Viewer } from './game/viewer'
import { Prose } from './prose'
import { RunButton } from './run-button'
import { RunChoices, useRunChoice } from './run-choices'
import { useLabMessages, useLessonTexts } from './texts'
import { Verdict } from './verdict'

/** The open bot: its code, and the game that it played. The editor comes first, so that Tab leads from Run to all else. */
export function Workspace({ id }: { id: string }) {
  const t = useLabMessages()
  const store = useStore()
  const language = useApp((state) => state.language)
  const bot = useApp(({ lab }) => lab.bots.find((bot) => bot.id === id))
  const lesson = lessonOf(id)
  const lessonTexts = useLessonTexts()
  const texts = lesson && lessonTexts[lesson]
  const source = bot?.source ?? texts?.starter ?? ''
  const choice = useRunChoice()
  const { result } = choice
  const [showsSolution, showSolution] = useState(false)
  const workspace = useRef<HTMLDivElement>(null)

  const fault = useMemo(() => result && diagnose(result, t, language), [result?.number, language])

  // Once the code has changed, the mark stays away until the next run, even if the change is undone.
  const faultOnShow = useMemo(() => (result?.source === source ? fault : undefined), [fault])

  /** The stored text lags behind the typing, so it cannot tell whether a lesson's bot is on its way. */
  const hasChanged = useRef(false)
  function change(source: string): void {
    hasChanged.current = true
    send({ type: 'changeBot', id, source, player: store.getState().player })
  }

  function run(): void {
    showSolution(false)
    // A lesson's bot is made by its first change.
    if (!hasChanged.current && !store.getState().lab.bots.some((bot) => bot.id === id)) change(source)
    send({ type: 'runBot', id, ...(lesson ? {} : { board: choice.board, seed: choice.seed }) })
  }

  function leaveEditor(): void {
    const card = cardCommand(store.getState())
    if (card) send(card)
    else workspace.current!.querySelector<HTMLElement>('.run')!.focus({ focusVisible: true })
  }

  return (
    <div ref={workspace} class="lab-workspace">
      <CodeEditor
        label={t.editor.label}
        source={source}
        fault={faultOnShow}
        isLesson={lesson !== undefined}
        isHidden={showsSolution}
        onChange={bot?.file ? undefined : change}
        onEscape={leaveEditor}
      >
        {bot?.file ? <FileLine path={bot.file} /> : <WithKeys text={t.editor.keys} />}
      </CodeEditor>
      {texts && showsSolution && (
        <CodeEditor label={t.lessons.solution} source={texts.solution} onEscape={leaveEditor}>
          <span class="of-solution">
            <WithKeys text={t.editor.solutionKeys} />
          </span>
        </CodeEditor>
      )}
      <div class="lab-task">
        {texts ? (
          <p>
            <b>{t.lessons.goal}</b> <Prose text={texts.goal} />
          </p>
        ) : (
          <RunChoices choice={choice} />
        )}
        <RunButton onRun={run} />
      </div>
      <Verdict
        lesson={lesson}
        result={showsSolution && !result?.check?.hasPassed ? undefined : result}
        fault={fault}
        bot={bot}
      />
      <Viewer bot={bot} lesson={lesson} board={choice.board} result={result} />
      {lesson ? (
        <LessonBar
          lesson={lesson}
          bot={bot}
          showsSolution={showsSolution}
          onChange={(source) => (choice.putResultAway(), change(source))}
          onShowSolution={showSolution}
        />
      ) : (
        bot && <BotBar bot={bot} />
      )}
    </div>
  )
}

function FileLine({ path }: { path: string }) {
  const t = useLabMessages()
  return (
    <>
      <span>{t.editor.follows}</span>
      <bdi class="name" title={path}>
        {path.split(/[\\/]/).at(-1)}
      </bdi>
      <span>
        · <WithKeys text={t.editor.leave} />
      </span>
    </>
  )
}
