// Finds what is wrong with code without running it, and says so in a beginner's words.
import { ensureSyntaxTree, syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import type { LabMessages } from '../../../../shared/messages/lab/en'
import { DIRECTIONS } from '../../../../shared/rules/board'
import { inferShape } from './infer-shape'
import { fieldOf } from './state-shape'
import { firstSyntaxError, unclosedBrace, unclosedQuote, type Range, type SyntaxNode } from './syntax'

export interface Mistake extends Range {
  sentence: string
  /** The parser has only found that something is wrong. A run's fault may say more. */
  isVague?: boolean
}

interface Context {
  state: EditorState
  t: LabMessages
  textOf: (node: SyntaxNode | null | undefined) => string
}

/** Gives a sentence if the node is a mistake. */
type Check = (node: SyntaxNode, context: Context) => string | undefined

const LONGEST_PARSE_MS = 200
const CODE_IN_COMMENT = /if\s*\(.+\)|return\s*[{'"]|\.push\(|\]\s*=|const \w+ =/

/** Equal for two spellings that differ only in capitals or in the order of their letters. */
const lettersOf = (word: string): string => [...word.toLowerCase()].sort().join('')

function isInTaskComment(node: SyntaxNode | null, context: Context): boolean {
  if (node?.name !== 'LineComment') return false
  return context.textOf(node).startsWith('// >>>') || isInTaskComment(node.prevSibling, context)
}

function isInCondition({ parent }: SyntaxNode): boolean {
  if (parent?.name === 'ParenthesizedExpression') return parent.parent?.name === 'IfStatement'
  return parent ? isInCondition(parent) : false
}

/** By the name of the node that each looks at. All of these can be meant in a practised hand's code, so only lessons have them. */
const BEGINNER_CHECKS: Partial<Record<string, Check>> = {
  LineComment: (node, context) =>
    isInTaskComment(node, context) && CODE_IN_COMMENT.test(context.textOf(node))
      ? context.t.mistakes.inComment
      : undefined,

  Equals: (node, { t }) => (isInCondition(node) ? t.mistakes.assignment : undefined),

  LabeledStatement: (node, { t, textOf }) => (textOf(node.firstChild) === 'move' ? t.mistakes.noReturn : undefined),

  String(node, { t, textOf }) {
    const isMove = node.parent?.name === 'Property' && textOf(node.parent.firstChild) === 'move'
    const word = /^(['"])(.*)\1$/.exec(textOf(node))?.[2]
    const isWrong = isMove && word !== undefined && DIRECTIONS.every((way) => way !== word)
    return isWrong ? t.mistakes.noMove(word) : undefined
  },

  PropertyName(node, { t, textOf }) {
    const written = textOf(node)
    const meant = Object.keys(t.fields).find((field) => lettersOf(field) === lettersOf(written))
    return meant && meant !== written ? t.mistakes.spelling(written, meant) : undefined
  },

  CompareOp({ prevSibling, nextSibling }, { state, t }) {
    const sides = [prevSibling, nextSibling]
    const areNames = sides.every((side) => side?.name === 'VariableName' || side?.name === 'MemberExpression')
    return areNames && sides.some((side) => fieldOf(inferShape(state, side), 'x')) ? t.mistakes.wholeCells : undefined
  },

  CallExpression(node, { state, t, textOf }) {
    const name = textOf(node.firstChild)
    const called = syntaxTree(state)
      .topNode.getChildren('FunctionDeclaration')
      .find((declared) => textOf(declared.getChild('VariableDefinition')) === name)
    const parameters = called?.getChild('ParamList')
    const given = node.getChild('ArgList')
    if (!parameters || !given || /=|\.\.\./.test(textOf(parameters) + textOf(given))) return undefined
    const isShort = given.getChildren('Expression').length < parameters.getChildren('VariableDefinition').length
    return isShort ? t.mistakes.arguments(name + textOf(parameters)) : undefined
  },
}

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
  const mistake = isLesson ? beginnersMistake({ state, t, textOf }) : undefined
  const quote = unclosedQuote(state, tree)
  const error = quote ?? firstSyntaxError(state, tree)
  if (!error || (mistake && state.doc.lineAt(mistake.from).from <= error.from)) return mistake
  if (quote) return { ...quote, sentence: t.mistakes.quote }
  const brace = unclosedBrace(state, tree)
  return brace ? { ...brace, sentence: t.mistakes.brace } : { ...error, sentence: t.mistakes.syntax, isVague: true }
}
