// The slips that beginners make, each found at one node of the syntax tree.
import { syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import type { LabMessages } from '../../../../shared/messages/lab/en'
import { DIRECTIONS } from '../../../../shared/rules/board'
import { inferShape } from './infer-shape'
import { fieldOf } from './state-shape'
import type { SyntaxNode } from './syntax'

export interface Context {
  state: EditorState
  t: LabMessages
  /** Every name that the program makes, in any scope. */
  declared: string[]
  textOf: (node: SyntaxNode | null | undefined) => string
}

/** Gives a sentence if the node is a mistake. */
type Check = (node: SyntaxNode, context: Context) => string | undefined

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

const KEYWORDS = ['if', 'else', 'for', 'return', 'const', 'let', 'true', 'false']
/** What other languages call these. */
const OPERATORS = new Map([
  ['and', '&&'],
  ['or', '||'],
  ['not', '!'],
  ['elif', 'else if'],
])

export function declaredNames(state: EditorState): string[] {
  const names: string[] = []
  syntaxTree(state).iterate({
    enter({ name, node }) {
      if (name === 'VariableDefinition' || node.parent?.name === 'PatternProperty')
        names.push(state.sliceDoc(node.from, node.to))
    },
  })
  return names
}

/** Such a word between two tests is a syntax error, and has no node of its own. */
export function foreignOperatorAt(state: EditorState, position: number, t: LabMessages): string | undefined {
  const [code] = state.doc.lineAt(position).text.split(/\/\/|['"`]/)
  const written = code.match(/\w+/g)?.find((word) => OPERATORS.has(word))
  return written && t.mistakes.word(written, OPERATORS.get(written)!)
}

function functionAround({ parent }: SyntaxNode): SyntaxNode | null {
  return !parent || /Function/.test(parent.name) ? parent : functionAround(parent)
}

/** By the name of the node that each looks at. All of these can be meant in a practised hand's code, so a free bot gets them only for the line of a fault. */
export const BEGINNER_CHECKS: Partial<Record<string, Check>> = {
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

  VariableName(node, { t, textOf, declared }) {
    const written = textOf(node)
    const small = written.toLowerCase()
    const word = OPERATORS.get(small) ?? KEYWORDS.find((keyword) => keyword === small)
    if (declared.includes(written) || written in globalThis) return undefined
    if (word) return t.mistakes.word(written, word)
    const meant = declared.find((name) => lettersOf(name) === lettersOf(written))
    return meant && t.mistakes.spelling(written, meant)
  },

  VariableDefinition(node, { t, textOf }) {
    const isLexical = (declaration: SyntaxNode | null) =>
      declaration?.name === 'VariableDeclaration' && textOf(declaration.firstChild) !== 'var'
    if (!isLexical(node.parent)) return undefined
    const before = node.parent!.parent!.getChildren('VariableDeclaration').filter(({ to }) => to <= node.from)
    const isKnown = before.some((other) => textOf(other.getChild('VariableDefinition')) === textOf(node))
    return isKnown ? t.mistakes.declaredTwice(textOf(node)) : undefined
  },

  IfStatement: (node, { t, textOf }) =>
    textOf(node.getChild('ParenthesizedExpression')?.nextSibling) === ';' ? t.mistakes.emptyIf : undefined,

  ReturnStatement(node, { t, textOf }) {
    const isInMove = textOf(functionAround(node)?.getChild('VariableDefinition')) === 'move'
    const word = node.getChild('String')
    return isInMove && word ? t.mistakes.bareAnswer(textOf(word)) : undefined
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
    if (name.endsWith('.length')) return t.mistakes.lengthCalled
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
