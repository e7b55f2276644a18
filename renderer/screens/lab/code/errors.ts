// Marks errors in place: a mistake that is found while one types, and the fault of a run on its line.
import { completionStatus } from '@codemirror/autocomplete'
import { linter } from '@codemirror/lint'
import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'
import type { Mistake } from './mistakes'

export interface LineFault {
  /** Counted from 1. */
  line: number
  /** With code in backticks. */
  sentence: string
}

/** Long enough that a line which is still being typed is left in peace. */
const LINT_DELAY_MS = 900

const isSuggesting = (state: EditorState): boolean => completionStatus(state) === 'active'

const plain = (sentence: string): string => sentence.replaceAll('`', '')

/** Code is unfinished, not wrong, while a list of suggestions is open. */
export const mistakeMarks = (
  find: (state: EditorState) => Mistake | undefined,
  onChecked: (fault?: LineFault) => void,
): Extension =>
  linter(
    ({ state }) => {
      const mistake = isSuggesting(state) ? undefined : find(state)
      onChecked(mistake && { line: state.doc.lineAt(mistake.from).number, sentence: mistake.sentence })
      return mistake
        ? [{ from: mistake.from, to: mistake.to, severity: 'error', message: plain(mistake.sentence) }]
        : []
    },
    { delay: LINT_DELAY_MS, needsRefresh: ({ startState, state }) => isSuggesting(startState) && !isSuggesting(state) },
  )

const setFault = StateEffect.define<DecorationSet>()

/** The fault's mark goes with the first change, since the line may no longer be at fault. */
export const faultMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setFault))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
})

/** CSS draws the sentence. As an element among the lines, it would be in the way of the caret and of typing. */
export function markFault(view: EditorView, fault: LineFault | undefined): void {
  if (!fault) return view.dispatch({ effects: setFault.of(Decoration.none) })
  const { doc } = view.state
  const { from } = doc.line(Math.min(Math.max(fault.line, 1), doc.lines))
  const mark = Decoration.line({ class: 'cm-faultLine', attributes: { 'data-fault': plain(fault.sentence) } })
  view.dispatch({
    effects: [setFault.of(Decoration.set(mark.range(from))), EditorView.scrollIntoView(from, { yMargin: 90 })],
  })
}
