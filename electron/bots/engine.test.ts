import { afterAll, describe, expect, test, vi } from 'vitest'
import { sourceSandbox } from '../../build/source-sandbox'
import { gameStateOf } from '../../shared/lab/game-state'
import { MOST_SOURCE_BYTES, type Sandbox } from '../../shared/lab/sandbox'
import { ScriptPilot } from '../../shared/lab/script-pilot'
import { startRun } from '../../shared/play/run'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { faultSentence } from '../../shared/wording/bots'
import { cycling, moving, SERVED } from '../../tests/support/sample-bots'
import { testSandbox } from '../../tests/support/sandbox'

const { game } = startRun({ ...DEFAULT_SETUP, width: 30, height: 30 })
const state = gameStateOf(game, 0)
const threaded = sourceSandbox()
afterAll(() => threaded.stop())

const firstTurn = (source) => new ScriptPilot(threaded, source, 0).turnIn(game)

async function replyTo(source, seed = 1, sandbox: Sandbox = threaded) {
  expect((await sandbox.load(source, seed)).fault).toBeUndefined()
  return sandbox.call('move', state)
}

const answerOf = async (...lines) => (await replyTo(moving(...lines))).answer

describe('a broken bot gets one sentence with its line, and the next bot runs', () => {
  test.each([
    ['an endless loop', moving('let n = 0', 'while (true) {', '  n++', '}'), 'thought for too long near line 3'],
    [
      'an endless loop that calls a function',
      moving('let n = 1', 'while (!isDone(n)) n++') + '\nfunction isDone(n) {\n  return Math.abs(n) < 0\n}',
      'thought for too long near line 3',
    ],
    ['an endless loop as it loads', '\nfor (;;) {}', 'thought for too long near line 2'],
    ['an endless loop that it catches', moving('for (;;) try { for (;;); } catch {}'), 'too long near line 2'],
    ['an endless loop in a promise', moving('for (;;) new Promise(() => { for (;;); })'), 'too long near line 2'],
    ['an endless loop after an await', 'export async function move() {\nawait 0\nfor (;;);\n}', 'too long near line 3'],
    ['an endless regular expression', moving('', '/(a*)*b/.test("a".repeat(50))'), 'too long near line 3'],
    ['a hoard of small things', moving('let list', 'for (;;) list = { list }'), 'out of memory near line 3'],
    [
      'a hoard of large things',
      moving('const all = []', 'for (;;) all.push(new ArrayBuffer(1e6))'),
      'memory near line 3',
    ],
    [
      'a hoard that it catches',
      moving('try { new ArrayBuffer(7e7) } catch {}', 'return { move: "up" }'),
      'out of memory',
    ],
    ['a growing text', moving('let text = "x"', 'for (;;) text += text'), 'out of memory near line 3'],
    ['deep recursion', moving('', 'return move(state)'), 'too deep near line 3'],
    ['deep recursion in a built-in', moving('', 'JSON.parse("[".repeat(1e6))'), 'too deep near line 3'],
    ['a flood of lines', moving('for (;;)', '  console.log()'), 'logged too much in one move on line 3'],
    ['a flood in one line', moving('console.warn("x".repeat(2e5))'), 'logged too much in one move on line 2'],
    ['a syntax error', moving('', 'let x = ;'), "syntax error on line 3 (unexpected token in expression: ';')"],
    ['a syntax error after a BOM and CRs', '\uFEFF#!/bin/node\r\n\rlet x = ;', 'syntax error on line 3'],
    ['bad JSON as it loads', '\nJSON.parse("{")', 'stopped with an error on line 2 (SyntaxError'],
    ['an error', moving('state.you.head()'), 'on line 2 (TypeError: not a function)'],
    ['a field of nothing', moving('state.me.head'), 'before “.head” on line 2 is undefined'],
    ['a cell beyond a grid', moving('[[true]][state.turn - 1][0]'), 'looked into something undefined on line 2'],
    ['an unknown name', moving('lastX'), 'Nothing is called “lastX” on line 2'],
    ['a move without quotes', moving('return { move: Right }'), "on line 2 needs quotes round it, like this: 'right'"],
    ['a return outside its function', `${moving('')}\nreturn 1`, 'comes after the } that ends the function'],
    ['an error in start', `${cycling('up')}\nexport const start = () => nope`, '“nope” on line 4'],
    ['a rejection', 'export async function move() {\nawait 0\nthrow new Error("a\\nb")\n}', 'line 3 (Error: a b)'],
    ['a thrown text', moving('', 'throw "oops"'), 'an error on line 3 (oops)'],
    ['a thrown null', moving('throw null'), 'an error on line 2 (null)'],
    ['a thrown object', moving('throw { code: 7 }'), 'an error on line 2 ({ code: 7 })'],
    ['a very long error', moving('throw new Error("x".repeat(1e6))'), 'xx…)'],
    ['an import', '// no "fs" here\nimport fs from "fs"', 'imports “fs” on line 2'],
    ['a late import', moving('import("./helpers.js").catch(() => {})'), 'imports “./helpers.js” on line 2'],
    ['no move', 'function move() {}\nexport const start = () => {}', 'has no move function'],
    ['a move that is no function', 'export const move = "up"', 'has no move function'],
    ['too large a source', `${cycling('up')}//${'é'.repeat(MOST_SOURCE_BYTES / 2)}`, 'larger than the 256 KB'],
    ['no answer', `\n${moving()}`, 'function on line 2 returned nothing'],
    ['a wrong direction', cycling('north'), 'on line 1 returned {"move":"north"}, but'],
    ['a bare direction', moving('return "up"'), 'on line 1 returned "up", but'],
    ['a cyclic answer', moving('const a = {}', 'return (a.move = a)'), 'on line 1 returned { move: [Circular] }, but'],
    ['a BigInt', moving('return { move: 1n }'), 'on line 1 returned { move: 1n }, but'],
    ['a function', moving('return move'), 'on line 1 returned [Function move], but'],
    ['a huge answer', moving('return { move: "up", shout: "x".repeat(1e6) }'), 'on line 1 returned { move: "up", sh'],
    ['a deep answer', moving('return JSON.parse("[".repeat(999) + "]".repeat(999))'), 'on line 1 returned [[[[[…]]]]]'],
    ['a promise that is never kept', moving('return new Promise(() => {})'), 'on line 1 returned [Promise], but'],
  ])('%s', async (_, source, words) => {
    const sentence = faultSentence('en', (await firstTurn(source)).fault!)
    expect(sentence).toContain(words)
    expect(sentence).toMatch(/^.{20,400}\.$/)
    expect((await firstTurn(cycling('left'))).move).toBe('left')
  })

  test('even when the thread’s own stack runs out first', async () => {
    const sandbox = testSandbox()
    const { fault } = await replyTo(moving('JSON.parse("[".repeat(1e6))'), 1, sandbox)
    expect(fault).toEqual({ type: 'recursion', line: 1 })
    expect((await replyTo(cycling('up'), 1, sandbox)).answer).toEqual({ move: 'up' })
  })
})

describe('a bot that is not broken', () => {
  test('may hand its functions to the starter’s server', async () => {
    const pilot = new ScriptPilot(threaded, SERVED, 0)
    const { move, logs } = await pilot.turnIn(game)
    expect(logs).toEqual(['begun on 30', `turn 0: ${move}`])
    expect(await pilot.end(game)).toEqual({ logs: ['finished\n'], marks: {} })
  })

  test('may await, as it loads and as it moves', async () => {
    const source = 'const way = await "down"\nexport async function move() { await 0; return { move: way } }'
    expect(await replyTo(source)).toEqual({ answer: { move: 'down' }, line: 2, logs: [] })
  })

  test('has the budget and the stack to fill 30×30 recursively, twenty times in a move', async () => {
    const filled = await answerOf(
      'const ways = [[0, 1], [0, -1], [1, 0], [-1, 0]]',
      'function fill(x, y, seen) {',
      '  const isBody = state.you.body.some((cell) => cell.x === x && cell.y === y)',
      '  if (x < 0 || y < 0 || x > 29 || y > 29 || isBody || seen.has(`${x},${y}`)) return seen',
      '  seen.add(`${x},${y}`)',
      '  ways.forEach(([dx, dy]) => fill(x + dx, y + dy, seen))',
      '  return seen',
      '}',
      'return Array.from({ length: 20 }, (_, x) => fill(x, 0, new Set()).size)',
    )
    expect(filled).toEqual(Array(20).fill(890))
  })

  test('may use 48 MB', async () => {
    expect(await answerOf('return new Uint8Array(48 * 2 ** 20).fill(1).length')).toBe(48 * 2 ** 20)
  })

  test('has its garbage collected, and its logs counted afresh at each call', async () => {
    const source = moving(
      'const grid = new Uint8Array(200_000)',
      'const visit = (n) => n && visit(n - 1) + grid[n]',
      'console.log(visit(1), "x".repeat(1000))',
      'return { shout: "x".repeat(100_000) }',
    )
    await threaded.load(source, 1)
    for (let turn = 0; turn < 1000; turn++) expect((await threaded.call('move', state)).fault).toBeUndefined()
  })

  test('logs readably', async () => {
    const { logs } = await replyTo(
      moving(
        'console.log("head", state.you.head, [1, "a", null, undefined])',
        'console.info(new Map([["a", new Set([1])]]), new Uint8Array(2), { "a b": {} })',
        'console.warn("%d of %s", 1, "two", 3)',
        'console.error(new RangeError("far"), Symbol("s"))',
        'console.debug("a\\0b", Array(101).fill(0))',
      ),
    )
    expect(logs).toEqual([
      'head { x: 15, y: 14 } [1, "a", null, undefined]',
      'Map {"a" => Set {1}} [0, 0] { "a b": {} }',
      '1 of two 3',
      'RangeError: far Symbol(s)',
      `a\0b [${'0, '.repeat(100)}… 1 more]`,
    ])
  })
})

describe('a result is the same everywhere', () => {
  test('the seed decides Math.random', async () => {
    const drawn = async (seed) => (await replyTo(moving('return [Math.random(), Math.random()]'), seed)).answer
    const first = await drawn(5)
    expect(first).toEqual([0.1811770102980219, expect.any(Number)])
    expect(await drawn(5)).toEqual(first)
    expect(await drawn(6)).not.toEqual(first)
  })

  test('the clock starts at zero, and counts work, so a bot that searches until its timeout ends alike', async () => {
    const source = moving(
      'const began = Date.now()',
      'let rounds = 0',
      'while (performance.now() - began < state.game.timeout / 10) for (let n = 0; n < 100; n++) rounds++',
      'return { began, ended: +new Date(), rounds }',
    )
    const { answer } = await replyTo(source)
    expect(answer).toMatchObject({ began: 0, ended: 50 })
    expect((await replyTo(source, 2, testSandbox())).answer).toEqual(answer)
  })

  test('the time zone is UTC', async () => {
    vi.stubEnv('TZ', 'Asia/Tokyo')
    const { answer } = await replyTo(moving('return new Date(0).getHours()'), 1, testSandbox())
    vi.unstubAllEnvs()
    expect(answer).toBe(0)
  })

  test('the budget ends at the same point', async () => {
    const source = moving('for (let n = 1; ; n++) if (n % 20_000 === 0) console.log(n)')
    const reply = await replyTo(source)
    expect(reply.fault?.type).toBe('endless')
    expect(await replyTo(source, 2, testSandbox())).toEqual(reply)
  })
})

describe('a bot is alone', () => {
  test('it has no way to files, the network or timers', async () => {
    const names = ['require', 'process', 'fetch', 'XMLHttpRequest', 'WebAssembly', 'setTimeout', 'std', 'os']
    expect(await answerOf(`return ${JSON.stringify(names)}.filter((name) => name in globalThis)`)).toEqual([])
    expect(await answerOf('return console.log.constructor("return typeof process")()')).toBe('undefined')
  })

  test('nothing is left of it for the next', async () => {
    await answerOf('globalThis.left = Array.prototype.left = 1')
    expect(await answerOf('return [typeof left, typeof [].left]')).toEqual(['undefined', 'undefined'])
  })

  test('changing the built-ins and its state touches neither its reply nor the next state', async () => {
    const source = moving(
      'const width = state.board.width--',
      'JSON.parse = JSON.stringify = Error = () => \'{"fault":{"type":"memory"}}\'',
      'Function.prototype.call = Function.prototype.apply = Object.prototype.fault = null',
      'console.log("still text")',
      'return { width }',
    )
    const reply = { answer: { width: 30 }, line: 1, logs: ['still text'] }
    expect([await replyTo(source), await threaded.call('move', state)]).toEqual([reply, reply])
  })

  test('its logs are text, whatever it has made of arrays', async () => {
    const { logs } = await replyTo(
      moving(
        'for (const made of [undefined, { length: -1e9 }, 7]) {',
        'Array.prototype.join = () => made',
        'console.log(1)',
        '}',
      ),
    )
    expect(logs.map((text) => typeof text)).toEqual(['string', 'string', 'string'])
  })
})
