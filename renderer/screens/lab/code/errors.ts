// Marks errors in place: the parser's while one types, and the fault of a run on its line.
import { completionStatus } from '@codemirror/autocomplete'
import { syntaxTree } from '@codemirror/language'
import { linter } from '@codemirror/lint'
import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state'
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view'

export interface LineFault {
  /** Counted from 1. */
  line: number
  sentence: string
}

/** Long enough that a line which is still being typed is left in peace. */
const LINT_DELAY_MS = 900

/** Later errors mostly follow from the first. One that has no width is put on the last character before it. */
function firstSyntaxError(state: EditorState): { from: number; to: number } | undefined {
  const cursor = syntaxTree(state).cursor()
  while (!cursor.type.isError) if (!cursor.next()) return undefined
  const { from, to } = cursor
  if (to > from) return { from, to: Math.min(to, state.doc.lineAt(from).to) }
  const end = state.sliceDoc(0, from).trimEnd().length
  return { from: Math.max(0, end - 1), to: end }
}

const isSuggesting = (state: EditorState): boolean => completionStatus(state) === 'active'

/** `onChecked` is told the line of the error, if there is one. Code is unfinished, not wrong, while a list of suggestions is open. */
export const syntaxErrors = (message: string, onChecked: (line?: number) => void): Extension =>
  linter(
    ({ state }) => {
      const error = isSuggesting(state) ? undefined : firstSyntaxError(state)
      onChecked(error && state.doc.lineAt(error.from).number)
      return error ? [{ ...error, severity: 'error', message }] : []
    },
    { delay: LINT_DELAY_MS, needsRefresh: ({ startState, state }) => isSuggesting(startState) && !isSuggesting(state) },
  )

class FaultNote extends WidgetType {
  constructor(private readonly sentence: string) {
    super()
  }

  toDOM(): HTMLElement {
    const textContent = this.sentence.replaceAll('`', '')
    return Object.assign(document.createElement('div'), { className: 'cm-faultNote', textContent })
  }
}

const setFault = StateEffect.define<DecorationSet>()

/** The fault's mark goes with the first change, since the line may no longer be at fault. */
export const faultMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setFault))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
})

export function markFault(view: EditorView, fault: LineFault | undefined): void {
  if (!fault) return view.dispatch({ effects: setFault.of(Decoration.none) })
  const { doc } = view.state
  const { from, to } = doc.line(Math.min(Math.max(fault.line, 1), doc.lines))
  const marks = Decoration.set([
    Decoration.line({ class: 'cm-faultLine' }).range(from),
    Decoration.widget({ widget: new FaultNote(fault.sentence), block: true, side: 1 }).range(to),
  ])
  view.dispatch({ effects: [setFault.of(marks), EditorView.scrollIntoView(from, { yMargin: 90 })] })
}
