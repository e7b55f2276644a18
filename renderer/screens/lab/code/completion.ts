import {
  acceptCompletion,
  autocompletion,
  completionKeymap,
  selectedCompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import { localCompletionSource } from '@codemirror/lang-javascript'
import { syntaxTree } from '@codemirror/language'
import { Prec, type Extension } from '@codemirror/state'
import { keymap, type Command } from '@codemirror/view'
import type { LabMessages } from '../../../../shared/messages/lab/en'
import { DIRECTIONS } from '../../../../shared/rules/board'
import { inferShape } from './infer-shape'
import { fieldNamesOf } from './state-shape'

const WORD = /^\w*$/

/** After a dot, the fields of that part of the state. */
export function completeField({ state, pos }: CompletionContext, t: LabMessages): CompletionResult | null {
  const node = syntaxTree(state).resolveInner(pos, -1)
  if (!['.', '?.', 'PropertyName'].includes(node.name) || node.parent?.name !== 'MemberExpression') return null
  const names = fieldNamesOf(inferShape(state, node.parent.firstChild))
  return {
    from: node.name === 'PropertyName' ? node.from : pos,
    options: names.map((label, place) => ({ label, detail: t.fields[label], boost: -place })),
    validFor: WORD,
  }
}

/** The four moves, within quotes that follow `move:`, an equals sign or a `return`. */
function completeMove(context: CompletionContext, t: LabMessages): CompletionResult | null {
  const { state, pos } = context
  const typed = context.matchBefore(/(?:[:=?]|return)\s*['"]\w*/)
  if (!typed || syntaxTree(state).resolveInner(pos, -1).name !== 'String') return null
  // A quote that is put before a word needs no second word.
  if (/\w/.test(state.sliceDoc(pos, pos + 1))) return null
  const [, quote, word] = /(['"])(\w*)$/.exec(typed.text)!
  const closing = state.sliceDoc(pos, pos + 1) === quote ? '' : quote
  return {
    from: pos - word.length,
    options: DIRECTIONS.map((label, place) => ({
      label,
      apply: label + closing,
      detail: t.moves[label],
      boost: -place,
    })),
    validFor: WORD,
  }
}

/** After a word that has been typed in full, Enter is meant to start a new line. */
const acceptUnlessTyped: Command = (view) => {
  const { state } = view
  const { head } = state.selection.main
  const label = selectedCompletion(state)?.label
  return label !== undefined && state.sliceDoc(head - label.length, head) !== label && acceptCompletion(view)
}

export const completion = (t: LabMessages): Extension => [
  autocompletion({
    override: [(context) => completeField(context, t), (context) => completeMove(context, t), localCompletionSource],
    defaultKeymap: false,
    filterStrict: true,
    icons: false,
  }),
  Prec.highest(
    keymap.of([
      ...completionKeymap.filter(({ key }) => key !== 'Enter'),
      { key: 'Enter', run: acceptUnlessTyped },
      { key: 'Tab', run: acceptCompletion },
    ]),
  ),
]
