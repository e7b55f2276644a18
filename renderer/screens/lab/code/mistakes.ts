// Finds what is wrong with code without running it, and says so in a beginner's words.
import { ensureSyntaxTree, syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import type { LabMessages } from '../../../../shared/messages/lab/en'
import { BEGINNER_CHECKS, declaredNames, foreignOperatorAt, type Context } from './beginner-checks'
import { firstSyntaxError, unclosedBrace, unclosedQuote, type Range } from './syntax'

export interface Mistake extends Range {
  sentence: string
  /** The parser has only found that something is wrong. A run's fault may say more. */
  isVague?: boolean
}

const LONGEST_PARSE_MS = 200

function beginnersMistake(context: Context): Mistake | undefined {
  const cursor = syntaxTree(context.state).cursor()
  while (cursor.next()) {
    const sentence = BEGINNER_CHECKS[cursor.name]?.(cursor.node, context)
    if (sentence) return { from: cursor.from, to: cursor.to, sentence }
  }
  return undefined
}

/** The one mistake that is best mended first. */
export function findMistake(unparsed: EditorState, t: LabMessages, isLesson: boolean): Mistake | undefined {
  // An editor parses only as far as is in sight. The rest shows in the state that follows.
  if (!ensureSyntaxTree(unparsed, unparsed.doc.length, LONGEST_PARSE_MS)) return undefined
  const { state } = unparsed.update()
  const tree = syntaxTree(state)
  const textOf: Context['textOf'] = (node) => (node ? state.sliceDoc(node.from, node.to) : '')
  const mistake = isLesson ? beginnersMistake({ state, t, textOf, declared: declaredNames(state) }) : undefined
  const quote = unclosedQuote(state, tree)
  const error = quote ?? firstSyntaxError(state, tree)
  if (!error || (mistake && state.doc.lineAt(mistake.from).from <= error.from)) return mistake
  if (quote) return { ...quote, sentence: t.mistakes.quote }
  const foreign = foreignOperatorAt(state, error.from, t)
  if (foreign) return { ...error, sentence: foreign }
  const brace = unclosedBrace(state, tree)
  return brace ? { ...brace, sentence: t.mistakes.brace } : { ...error, sentence: t.mistakes.syntax, isVague: true }
}
