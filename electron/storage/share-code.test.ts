import { createHash } from 'node:crypto'
import { deflateRawSync } from 'node:zlib'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { parse, serialise } from '../../shared/formats/format'
import { isRefusal } from '../../shared/formats/replay'
import { SNAKE_FILE_FORMAT, readImported } from '../../shared/formats/sharing'
import { DraftSchema } from '../../shared/formats/stage'
import { finish } from '../../shared/rules/job'
import { RULE_SET_NAMES } from '../../shared/rules/rule-sets'
import { FOOD_COUNTS } from '../../shared/rules/setup'
import { BODY, MARKS } from '../../shared/rules/stage-format/marks'
import { canBePlayed } from '../../shared/rules/stage-format/stage'
import { CLOCK_TWISTS } from '../../shared/rules/twists'
import { exclusionIn } from '../../shared/rules/twists/exclusions'
import { BLANK_STAGE, painted, resized, SYMMETRIES } from '../../shared/stages/editing'
import { problemsOf } from '../../shared/stages/problems'
import { cellsUnder, TOOLS } from '../../shared/stages/shapes'
import { codeOfStage } from '../../tests/stages/checks'
import { runAlong } from '../../tests/stages/planner'
import { inFileName } from '../shell/replay-files'
import { fromCode, toCode } from './share-code'

const CODE = codeOfStage('2-7')
const TEXT = fromCode(CODE)
const wrapped = (between) => CODE.match(/.{1,60}/g)!.join(between)

test('a code is one line of letters and digits', () => {
  expect(CODE).toMatch(/^GreedSnake2x\d+x[A-Za-z0-9]+$/)
  expect(JSON.parse(TEXT as string)).toMatchObject({ stage: { name: 'Sunken Key' } })
})

test.each([
  `Try GreedSnake, 2 minutes tops: ${CODE} and tell me how it went`,
  `“${CODE}”.`,
  `\`\`\`\n${CODE}\n\`\`\``,
  `\ufeff${wrapped('\r\n')}\r\n`,
  `> ${wrapped('\n> ')}\n\nSent from my phone`,
  wrapped('=\n'),
  wrapped('\u200b'),
])('as it is delivered, way %#, it reads like a clean one', (text) => {
  expect(fromCode(text)).toBe(TEXT)
})

test('wherever it is cut, it is said to be cut off', () => {
  for (let end = 'GreedSnake2x'.length; end < CODE.length; end++)
    expect(fromCode(CODE.slice(0, end))).toEqual({ flaw: 'cutOff' })
})

test('whichever character of its body is changed, it is said to be altered', () => {
  for (let at = /^\D+2x\d+x/.exec(CODE)![0].length; at < CODE.length; at++) {
    expect(fromCode(CODE.slice(0, at) + (CODE[at] === 'a' ? 'b' : 'a') + CODE.slice(at + 1))).toEqual({
      flaw: 'altered',
    })
  }
})

function codeOfBytes(bytes) {
  const body = deflateRawSync(bytes)
    .toString('base64')
    .replaceAll('=', '')
    .replace(/[Z+/]/g, (sign) => `Z${'Z+/'.indexOf(sign)}`)
  return `GreedSnake2x${body.length + 8}x${body}${createHash('sha256').update(body).digest('hex').slice(0, 8)}`
}

test.each([
  ['hello', 'noCode'],
  [CODE.replace('2x', '3x'), 'newer'],
  ['GreedSnake2x999999xabc', 'longCode'],
  ['a'.repeat(200_000), 'longCode'],
  [codeOfBytes(Buffer.alloc(20_000_000)), 'unpacksTooLarge'],
])('text %# is refused as %s', (text, flaw) => {
  expect(fromCode(text)).toEqual({ flaw })
})

const names = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 30 }),
  fc.constantFrom('{a} }{', '<b>x</b>', 'שלום ‮abc', '🐍'.repeat(500)),
)

const stages = fc
  .record({
    name: names,
    rules: fc.constantFrom(...RULE_SET_NAMES),
    pace: fc.constantFrom('clock' as const, 'turns' as const),
    twists: fc.subarray([...CLOCK_TWISTS], { maxLength: 3 }).filter((twists) => !exclusionIn(twists)),
    foodCount: fc.constantFrom(0 as const, ...FOOD_COUNTS),
    size: fc.tuple(fc.integer({ min: 4, max: 12 }), fc.integer({ min: 4, max: 12 })),
    strokes: fc.array(
      fc.record({
        mark: fc.constantFrom(...Object.keys(MARKS).filter((mark) => !Object.values(BODY).includes(mark))),
        tool: fc.constantFrom(...TOOLS.filter((tool) => tool !== 'fill')),
        symmetry: fc.constantFrom(...SYMMETRIES),
        cells: fc.array(fc.nat(143), { minLength: 1, maxLength: 3 }),
      }),
      { maxLength: 12 },
    ),
  })
  .map(({ size, strokes, ...fields }) =>
    strokes.reduce(
      (stage, { mark, tool, symmetry, cells }) =>
        painted(
          stage,
          cellsUnder(
            tool,
            cells.map((cell) => cell % (size[0] * size[1])),
            stage.rows,
          ),
          mark,
          symmetry,
        ),
      resized({ ...BLANK_STAGE, ...fields }, ...size),
    ),
  )

test('any stage that the editor can make goes to a code and back, and can be checked and played', () => {
  fc.assert(
    fc.property(stages, fc.string({ unit: fc.constantFrom(...'URDL'), maxLength: 40 }), (stage, moves) => {
      expect(v.is(DraftSchema, stage)).toBe(true)
      expect(problemsOf(stage)).toBeInstanceOf(Array)
      fc.pre(canBePlayed(stage))
      const { game, recording } = runAlong(stage, moves)
      const value = { stage, proof: recording.moves }
      const text = fromCode(toCode(serialise(SNAKE_FILE_FORMAT, value))!) as string
      expect(parse(SNAKE_FILE_FORMAT, text)).toEqual({ value, version: 3, badParts: [] })
      expect(finish(readImported(text))).toMatchObject(
        game.outcome?.type === 'won' ? { run: { game } } : { flaw: 'unproven' },
      )
      expect(parse(SNAKE_FILE_FORMAT, text.slice(0, text.indexOf('"rows"')))).toEqual({ flaw: 'cutOff' })
    }),
    { numRuns: 400 },
  )
})

test('whatever a code holds, the reader gives a stage or a refusal', () => {
  const file = JSON.parse(TEXT as string)
  const withField = fc
    .tuple(fc.constantFrom(...Object.keys(file.stage)), fc.jsonValue())
    .map(([field, value]) => JSON.stringify({ ...file, stage: { ...file.stage, [field]: value } }))
  const withProof = fc.jsonValue().map((proof) => JSON.stringify({ ...file, proof }))
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), fc.json(), withField, withProof), (contents) => {
      const handed = finish(readImported(fromCode(codeOfBytes(contents)) as string))
      expect(isRefusal(handed) || handed.run.game.outcome.type === 'won').toBe(true)
    }),
    { numRuns: 1000 },
  )
})

test('a name is made fit for a file', () => {
  expect(['../a/b: {c}?', '🐍', 'Rắn'.repeat(99)].map(inFileName)).toEqual([
    'a-b-c',
    'stage',
    'Rắn'.repeat(14).slice(0, 40),
  ])
})
