import { javascriptLanguage } from '@codemirror/lang-javascript'
import { EditorState } from '@codemirror/state'
import { expect, test } from 'vitest'
import { LESSON_IDS, type LessonId } from '../../../../shared/lab/bot'
import { LANGUAGES } from '../../../../shared/messages'
import { en } from '../../../../shared/messages/lab/en'
import { LESSON_TEXTS } from '../../../../shared/messages/lessons'
import { findMistake } from './mistakes'

const t = en.mistakes

/** The sentence, and the text of the line that it is put on. */
function mistakeIn(doc: string, isLesson = true) {
  const state = EditorState.create({ doc, extensions: javascriptLanguage })
  const mistake = findMistake(state, en, isLesson)
  return mistake && [mistake.sentence, state.doc.lineAt(mistake.from).text.trim()]
}

const CASES: [id: LessonId, right: string, wrong: string, sentence: string, line: string][] = [
  ['border', 'x === 0 && y === 0', 'x = 0 && y = 0', t.assignment, 'x = 0'],
  ['border', 'x === 0 && y === 0', 'x === 0 && y = 0', t.assignment, 'y = 0'],
  ['border', "'right'", "'Right'", t.noMove('Right'), 'Right'],
  ['border', "'right'", "'right", t.quote, 'right'],
  ['border', "'right'", "right'", t.quote, 'right'],
  ['border', "'down' }\n  }", "'down' }", t.brace, 'x === lastX && y === lastY'],
  ['border', "'down' }", "'down'", t.brace, "'down'"],
  ['border', 'x === 0 && y === 0', 'x === 0 y === 0', t.syntax, 'x === 0 y'],
  ['border', 'if (x === 0 && y === 0', 'If (x === 0 && y === 0', t.word('If', 'if'), 'If (x'],
  ['border', 'x === 0 && y === 0', 'x === 0 and y === 0', t.word('and', '&&'), '0 and y'],
  ['border', 'x === 0 && y === 0)', 'x === 0 && y === 0);', t.emptyIf, '0);'],
  ['border', 'x === lastX && y === 0', 'x === lastx && y === 0', t.spelling('lastx', 'lastX'), 'lastx'],
  ['border', "{ move: 'down' }", "'down'", t.bareAnswer("'down'"), "return 'down'"],
  ['room', 'cells.length', 'cells.length()', t.lengthCalled, 'length()'],
  ['room', 'const score =', 'let room = 1; const score =', t.declaredTwice('room'), 'let room'],
  ['food', "return { move: 'left' }", "{ move: 'left' }", t.noReturn, 'left'],
  ['food', 'food.y <', 'food.Y <', t.spelling('Y', 'y'), 'food.Y'],
  ['alive', 'part.x === cell.x && part.y === cell.y', 'part === cell', t.wholeCells, 'part === cell'],
  ['maze', 'isFree(next, free)', 'isFree(next)', t.arguments('isFree(cell, free)'), 'isFree(next)'],
  ['maze', 'queue.push(next)\n      }', 'queue.push(next)', t.brace, 'isFree(next, free)'],
  ['room', 'cells.length', 'cells.lenght', t.spelling('lenght', 'length'), 'lenght'],
]

test.each(CASES)('in %s, %j as %j is named on its line', (id, right, wrong, sentence, line) => {
  const { solution } = LESSON_TEXTS.en[id]
  expect(solution).toContain(right)
  expect(mistakeIn(solution.replace(right, wrong))).toEqual([sentence, expect.stringContaining(line)])
})

test.each(['WRITE BELOW', 'right and bottom left.'])('code that is typed into the comment at %j is noticed', (end) => {
  const typed = `${end} if (x === 0) return { move: 'up' }`
  expect(mistakeIn(LESSON_TEXTS.en.border.starter.replace(end, typed))?.[0]).toBe(t.inComment)
})

test.each(LANGUAGES)('in %s, no lesson’s own code has a mistake', (language) => {
  const sources = LESSON_IDS.flatMap((id) => [LESSON_TEXTS[language][id].starter, LESSON_TEXTS[language][id].solution])
  expect(sources.flatMap((source) => mistakeIn(source) ?? [])).toEqual([])
})

test('outside the lessons, only code that cannot be read is marked', () => {
  const source = 'export function move({ you }) {\n  if (you.head === you.body[0]) return'
  expect(mistakeIn(`${source}\n}`, false)).toBeUndefined()
  expect(mistakeIn(source, false)?.[0]).toBe(t.brace)
})
