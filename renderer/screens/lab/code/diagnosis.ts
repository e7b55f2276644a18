import { javascriptLanguage } from '@codemirror/lang-javascript'
import { EditorState } from '@codemirror/state'
import type { LabView } from '../../../../shared/contract/lab-view'
import type { Language } from '../../../../shared/messages'
import type { LabMessages } from '../../../../shared/messages/lab/en'
import { faultSentence } from '../../../../shared/wording/bots'
import type { LineFault } from './errors'
import { findMistake } from './mistakes'

/** The line to blame for a run that went wrong. A mistake that can be seen in the code says more than its consequence. */
export function diagnose(
  { source, game: { ending }, check }: NonNullable<LabView['result']>,
  t: LabMessages,
  language: Language,
): LineFault | undefined {
  const fault = ending.type === 'fault' ? ending.fault : undefined
  if (check ? !check.hasPassed : fault) {
    const state = EditorState.create({ doc: source, extensions: javascriptLanguage })
    const mistake = findMistake(state, t, true)
    const line = mistake && state.doc.lineAt(mistake.from).number
    const isToBlame = check || fault!.type === 'syntax' || (fault!.line ?? line) === line
    if (line && !mistake.isVague && isToBlame) return { line, sentence: t.editor.onLine(line, mistake.sentence) }
  }
  return fault?.line ? { line: fault.line, sentence: faultSentence(language, fault) } : undefined
}
