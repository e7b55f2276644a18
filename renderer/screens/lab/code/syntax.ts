// Where the parser finds that code cannot be read.
import type { syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'

export type SyntaxTree = ReturnType<typeof syntaxTree>
export type SyntaxNode = SyntaxTree['topNode']

export interface Range {
  from: number
  to: number
}

/** Later errors mostly follow from the first. One that has no width is put on the last character before it. */
export function firstSyntaxError(state: EditorState, tree: SyntaxTree): Range | undefined {
  const cursor = tree.cursor()
  while (!cursor.type.isError) if (!cursor.next()) return undefined
  const { from, to } = cursor
  if (to > from) return { from, to: Math.min(to, state.doc.lineAt(from).to) }
  const end = state.sliceDoc(0, from).trimEnd().length
  return { from: Math.max(0, end - 1), to: end }
}

/** The parser lets a string end with its line. Where no string may stand, its quote is an error by itself. */
export function unclosedQuote(state: EditorState, tree: SyntaxTree): Range | undefined {
  const cursor = tree.cursor()
  while (cursor.next()) {
    const { type, from, to } = cursor
    const text = type.is('String') || type.isError ? state.sliceDoc(from, to) : ''
    if (/^['"]/.test(text) && !text.includes(text[0], 1)) return { from, to }
  }
  return undefined
}

/**
 * The `{` that lacks its `}`, if one does. The parser notices that only at the end of the file, so indentation decides:
 * a `}` that stands further left than the line of its `{` was meant for an outer one.
 */
export function unclosedBrace(state: EditorState, tree: SyntaxTree): Range | undefined {
  const indentAt = (position: number) => state.doc.lineAt(position).text.search(/\S/)
  const open: Range[] = []
  let suspect: Range | undefined
  tree.iterate({
    enter({ name, from, to }) {
      if (name === '{') open.push({ from, to })
      const opener = name === '}' ? open.pop() : undefined
      if (opener && indentAt(from) < indentAt(opener.from)) suspect ??= opener
    },
  })
  return open.length > 0 ? (suspect ?? open.at(-1)) : undefined
}
