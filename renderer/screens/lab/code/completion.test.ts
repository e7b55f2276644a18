import { CompletionContext } from '@codemirror/autocomplete'
import { javascript } from '@codemirror/lang-javascript'
import { EditorState } from '@codemirror/state'
import { expect, test } from 'vitest'
import { en } from '../../../../shared/messages/lab/en'
import { completeField } from './completion'

/** The first field that is suggested where `|` stands. */
function firstSuggestion(code: string) {
  const state = EditorState.create({ doc: code.replace('|', ''), extensions: javascript() })
  return completeField(new CompletionContext(state, code.indexOf('|'), false), en)?.options[0]?.label
}

test.each([
  ['function move(g) { g.| }', 'you'],
  ['const move = (g) => g?.board.|', 'width'],
  ['function move(gameState) { gameState.you.head.|\n return 1 }', 'x'],
  ['function move(g) { const me = g.you; const h = me.body[0]; h.| }', 'x'],
  ['function move({ you: me }) { me.he| }', 'head'],
  ['function move(g) { const { board: { food } } = g; food.| }', 'length'],
  ['function move(g) { const [first] = g.board.food; first.| }', 'x'],
  ['function move(g) { for (const s of g.board.snakes) s.| }', 'head'],
  ['function move(g) { g.board.hazards.some((wall) => wall.|) }', 'x'],
  ['function isSafe(cell, board) { board.| }', 'width'],
  ['function other(thing) { thing.| }', undefined],
  ['const a = a.b; const b = c, c = b; a.|', undefined],
  ['function move(g) { g.constructor.| }', undefined],
  ['// gameState.|', undefined],
])('%s suggests %s', (code, field) => {
  expect(firstSuggestion(code)).toBe(field)
})
