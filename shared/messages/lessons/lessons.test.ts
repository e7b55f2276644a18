import { describe, expect, test } from 'vitest'
import { LESSON_IDS } from '../../lab/bot'
import { LESSONS } from '../../lab/lessons'
import { LANGUAGES } from '../index'
import { LESSON_TEXTS, NEW_BOT } from './index'
import { CODE_COLUMNS, columnsOf, wrapComments } from './programs/comments'

const sourcesIn = (language) => [
  NEW_BOT[language],
  ...LESSON_IDS.flatMap((id) => [LESSON_TEXTS[language][id].starter, LESSON_TEXTS[language][id].solution]),
]
const withoutComments = (source) => source.replace(/^ *\/\/.*\n/gm, '')
const codeIn = (texts): string[] => texts.flatMap((text) => text.split('`').filter((_, index) => index % 2 === 1))
const squeezed = (code) => code.replace(/[\s{}]/g, '')

describe.each(LANGUAGES)('in %s', (language) => {
  const texts = LESSON_TEXTS[language]

  test('the programs differ from the English ones only in their comments', () => {
    expect(sourcesIn(language).map(withoutComments)).toEqual(sourcesIn('en').map(withoutComments))
  })

  test('every line fits the editor', () => {
    const lines = sourcesIn(language).flatMap((source) => source.split('\n'))
    expect(lines.filter((line) => columnsOf(line) > CODE_COLUMNS)).toEqual([])
  })

  test.each(LESSON_IDS)('%s quotes the same code as in English, and has three hints', (id) => {
    const quoted = ({ explanation, hints }) =>
      [explanation, ...hints.map((hint) => [hint])].map((part) => new Set(codeIn(part)))
    expect(quoted(texts[id])).toEqual(quoted(LESSON_TEXTS.en[id]))
    expect(texts[id].hints).toHaveLength(3)
  })

  test.each(LESSON_IDS)('%s names only places that its starter marks', (id) => {
    const { explanation, hints, starter, solution } = texts[id]
    const places = codeIn([...explanation, ...hints]).filter((code) => code.startsWith('>>>'))
    for (const place of ['>>> 1', ...places]) expect(starter).toContain(place)
    expect(solution).not.toContain('>>>')
  })

  test.each(LESSON_IDS)('the goal of %s gives the numbers of its check', (id) => {
    const { seeds, needed } = LESSONS[id]
    const { goal } = LESSONS[id].start(seeds[0]).game
    const numbers = [
      ...(goal.type === 'foods' ? [goal.target] : []),
      ...(needed < seeds.length ? [needed, seeds.length] : []),
    ]
    expect(new Set(texts[id].goal.match(/\d+/g)?.map(Number))).toEqual(new Set(numbers))
  })
})

test.each(LESSON_IDS)('the last hint of %s quotes its solution', (id) => {
  const { hints, solution } = LESSON_TEXTS.en[id]
  const quoted = codeIn(hints.slice(-1)).filter((code) => !code.startsWith('>>>'))
  expect(quoted).not.toEqual([])
  for (const code of quoted) expect(squeezed(solution)).toContain(squeezed(code))
})

test.each(LESSON_IDS)('the explanation of %s fits its pane', (id) => {
  const { explanation } = LESSON_TEXTS.en[id]
  expect(explanation.length).toBeLessThanOrEqual(4)
  expect(explanation.join(' ').match(/\S*\w\S*/g)!.length).toBeLessThanOrEqual(115)
})

test('a comment breaks between words or Chinese characters, and never before punctuation', () => {
  expect(wrapComments(`  // ${'word '.repeat(11)}end\ncode`)).toBe(`  // ${'word '.repeat(9)}word\n  // word end\ncode`)
  expect(wrapComments(`// ${'蛇'.repeat(27)}，走`)).toBe(`// ${'蛇'.repeat(26)}\n// 蛇，走`)
})
