// Works out which part of a bot's state an expression stands for, by following it back to where its variables were defined.
import { syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import { fieldOf, memberOf, STATE_SHAPE, type Shape } from './state-shape'
import type { SyntaxNode } from './syntax'

/** The functions that are given the state. */
const ENTRY_POINTS = ['move', 'start', 'end']
/** A helper's parameter is taken for the state if it has one of these names, or for a field of the state if it has that field's. */
const STATE_NAMES = ['gameState', 'state']
/** The methods of a list that hand each member to a function. */
const VISITORS = ['map', 'flatMap', 'filter', 'find', 'some', 'every', 'forEach']

export function inferShape(editor: EditorState, expression: SyntaxNode | null): Shape | undefined {
  const textOf = (node: SyntaxNode | null | undefined) => (node ? editor.sliceDoc(node.from, node.to) : '')

  function ofExpression(node: SyntaxNode | null | undefined): Shape | undefined {
    if (node?.name === 'VariableName') return ofVariable(node)
    if (node?.name !== 'MemberExpression') return undefined
    const owner = ofExpression(node.firstChild)
    return node.getChild('[') ? memberOf(owner) : fieldOf(owner, textOf(node.lastChild))
  }

  /** Scopes are ignored: the latest definition of that name counts. */
  function ofVariable(variable: SyntaxNode): Shape | undefined {
    const name = textOf(variable)
    let definition: SyntaxNode | undefined
    syntaxTree(editor).iterate({
      to: variable.from,
      enter({ name: type, node }) {
        const isEarlier = type === 'VariableDefinition' && node.to <= variable.from
        if (isEarlier && textOf(node) === name && !isBeingDefined(node, variable)) definition = node
      },
    })
    const guess = STATE_NAMES.includes(name) ? STATE_SHAPE : fieldOf(STATE_SHAPE, name)
    return (definition && ofPattern(definition)) ?? guess
  }

  /** `pattern` is a variable where it is defined, or a destructuring. */
  function ofPattern(pattern: SyntaxNode): Shape | undefined {
    const { parent, nextSibling } = pattern
    switch (parent?.name) {
      case 'VariableDeclaration':
        return nextSibling?.name === 'Equals' ? ofExpression(nextSibling.nextSibling) : undefined
      case 'ForOfSpec':
        return memberOf(ofExpression(nextSibling?.nextSibling))
      case 'PatternProperty':
        return fieldOf(ofPattern(parent.parent!), textOf(parent.firstChild))
      case 'ArrayPattern':
        return memberOf(ofPattern(parent))
      case 'ParamList':
        return pattern.prevSibling?.name === ',' ? undefined : ofFirstParameter(parent.parent!)
      default:
        return undefined
    }
  }

  function ofFirstParameter(func: SyntaxNode): Shape | undefined {
    const name = func.getChild('VariableDefinition') ?? func.prevSibling?.prevSibling
    if (ENTRY_POINTS.includes(textOf(name))) return STATE_SHAPE
    const method = func.parent?.name === 'ArgList' ? func.parent.prevSibling : null
    return VISITORS.includes(textOf(method?.lastChild)) ? memberOf(ofExpression(method?.firstChild)) : undefined
  }

  return ofExpression(expression)
}

/** In `const a = a.b`, the second `a` must not lead back to the first, or the search would never end. */
function isBeingDefined(definition: SyntaxNode, use: SyntaxNode): boolean {
  let pattern = definition
  while (pattern.parent?.name.includes('Pattern')) pattern = pattern.parent
  const value = pattern.parent?.name === 'ParamList' ? null : pattern.nextSibling?.nextSibling
  return pattern.parent?.name !== 'FunctionDeclaration' && use.from < (value?.to ?? pattern.to)
}
