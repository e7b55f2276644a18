import { closeCompletion } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from '@codemirror/commands'
import { javascriptLanguage } from '@codemirror/lang-javascript'
import { bracketMatching, indentOnInput } from '@codemirror/language'
import { Compartment, EditorState, Transaction, type Extension } from '@codemirror/state'
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view'
import type { ComponentChildren } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { MOST_DRAFT_LENGTH } from '../../../../shared/formats/limits'
import { useApp } from '../../../state/use-app'
import { Prose } from '../prose'
import { useLabMessages } from '../texts'
import { completion } from './completion'
import { faultMark, markFault, mistakeMarks, type LineFault } from './errors'
import { look } from './look'
import { findMistake } from './mistakes'
import { taskMarks } from './task-marks'

/** Left to itself, Chromium would keep the replaced text's colour with an inline style, which the page's policy refuses. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view
  if (inputType !== 'insertText' || !data || state.readOnly || state.selection.main.empty) return false
  view.dispatch(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true })
  return true
}

/** Brackets do not close themselves: a beginner who copies a few lines would be left with one too many. */
const BASICS: Extension = [
  javascriptLanguage,
  look,
  history(),
  lineNumbers(),
  highlightActiveLine(),
  highlightSpecialChars(),
  bracketMatching(),
  indentOnInput(),
  faultMark,
  taskMarks,
  EditorView.lineWrapping,
  EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= MOST_DRAFT_LENGTH),
  EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
  // A dropped file is opened by the page, and is not also pasted.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
  keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Escape'), ...historyKeymap, indentWithTab]),
]

/** What depends on the language, and on whether the code can be changed. */
const settings = new Compartment()

interface Props {
  label: string
  /** The stored text, which lags behind the typing. One that this editor did not report takes the place of its own. */
  source: string
  fault?: LineFault
  isHidden?: boolean
  /** A lesson's code is also searched for a beginner's mistakes. */
  isLesson?: boolean
  /** Without it, the code is read-only. */
  onChange?: (source: string) => void
  /** Must move the focus elsewhere. */
  onEscape: () => void
  /** The line under the code, while no mistake is found in it. */
  children: ComponentChildren
}

export function CodeEditor(props: Props) {
  const { label, source, fault, isHidden, isLesson = false, children } = props
  const t = useLabMessages()
  const host = useRef<HTMLDivElement>(null)
  const editor = useRef<EditorView>(null)
  const latest = useRef(props)
  latest.current = props
  /** The texts that were reported and have yet to come back as `source`, oldest first. */
  const reported = useRef<string[]>([])
  const [mistake, setMistake] = useState<LineFault>()
  const isReadOnly = !props.onChange
  const isSaidByRun = mistake && fault?.sentence === t.editor.onLine(mistake.line, mistake.sentence)

  useLayoutEffect(() => {
    const report = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((change) => change.annotation(Transaction.remote))) return
      const text = state.doc.toString()
      reported.current.push(text)
      latest.current.onChange?.(text)
    })
    const leave = keymap.of([{ key: 'Escape', run: () => (latest.current.onEscape(), true), stopPropagation: true }])
    // In a shadow root CodeMirror adopts its style sheet. Elsewhere it would need inline styles, which the page's policy refuses.
    const root = host.current!.attachShadow({ mode: 'open' })
    const view = new EditorView({
      doc: source,
      extensions: [BASICS, settings.of([]), report, leave],
      parent: root,
      root,
    })
    editor.current = view
    return () => view.destroy()
  }, [])

  useLayoutEffect(() => {
    const extensions = [
      EditorState.readOnly.of(isReadOnly),
      EditorState.phrases.of(t.editor.phrases),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      isReadOnly ? [] : [completion(t), mistakeMarks((state) => findMistake(state, t, isLesson), setMistake)],
    ]
    editor.current!.dispatch({ effects: settings.reconfigure(extensions) })
  }, [t, label, isReadOnly])

  useLayoutEffect(() => {
    const view = editor.current!
    const echo = reported.current.indexOf(source)
    reported.current.splice(0, echo < 0 ? Infinity : echo + 1)
    if (echo >= 0 || view.state.toText(source).eq(view.state.doc)) return
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: source },
      annotations: [Transaction.remote.of(true), isolateHistory.of('full')],
    })
  }, [source])

  useLayoutEffect(() => markFault(editor.current!, fault), [fault])
  const isRunning = useApp(({ lab }) => lab.work !== undefined)
  useLayoutEffect(() => void closeCompletion(editor.current!), [isRunning])
  // Not a layout effect, since the panel's dialog may have yet to open.
  useEffect(() => void (isHidden || editor.current!.focus()), [isHidden])

  return (
    <div class="code-pane" hidden={isHidden}>
      <div ref={host} class="code-editor" />
      <div class="code-status">
        {mistake && !isSaidByRun ? (
          <span class="wrong">
            <Prose text={t.editor.onLine(mistake.line, mistake.sentence)} />
          </span>
        ) : (
          children
        )}
      </div>
    </div>
  )
}
