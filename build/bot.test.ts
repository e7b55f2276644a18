import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { finish, readReplay } from '../tests/support/recordings'
import { BREADTH_FIRST, cycling, moving } from '../tests/support/sample-bots'
import { optionsIn } from './bot-options'

const folder = mkdtempSync(join(tmpdir(), 'greedsnake-'))
afterAll(() => rmSync(folder, { recursive: true }))

/** As if typed in the scratch folder, which holds `content` as `bot.js`. */
function run(content, args = '', file = 'bot.js') {
  writeFileSync(join(folder, 'bot.js'), content)
  const command = ['--import', 'tsx', 'build/bot.ts', file, ...(args.match(/\S+/g) ?? [])]
  const env = { ...process.env, INIT_CWD: folder }
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', env })
  return { status, stdout, stderr }
}

test('it prints one JSON value, in which a crash is no error, and writes replays that play without the bot', () => {
  const source = `\uFEFFconsole.log("{")\n${BREADTH_FIRST}`.replaceAll('\n', '\r\n')
  const { status, stdout } = run(source, '--games 2 --seed 7 --board small --json --replays made/here')
  const { results, ...summary } = JSON.parse(stdout)
  const names = ['bot-small-7.snake', 'bot-small-8.snake']
  expect([status, readdirSync(join(folder, 'made/here')).sort()]).toEqual([0, names])
  const games = names.map((name) => finish(readReplay(readFileSync(join(folder, 'made/here', name), 'utf8'))).game)
  const [first, second] = games.map(({ meals }) => meals)
  expect(first).toBeGreaterThan(5)
  expect(summary).toEqual({ games: 2, wins: 0, meanFoods: (first + second) / 2, errors: [] })
  expect(results).toMatchObject(games.map(({ steps, setup }) => ({ steps, seed: setup.seed, ending: 'crashed' })))
})

test('a fault is listed once among the errors', () => {
  expect(JSON.parse(run(moving('let x = ;'), '--games 3 --json').stdout)).toMatchObject({
    games: 3,
    errors: [expect.stringContaining('syntax error on line 2')],
  })
})

test('the table and the logs hold no control character of the bot’s', () => {
  const source = moving('console.log("\\x1b[2J\\x9b\\r")', 'throw new Error("\\x1b[31mred")')
  expect(run(source, '--games 1 --logs')).toEqual({
    status: 0,
    stdout: [
      '      Seed     Foods     Steps  Ending',
      '         1         0         0  The bot stopped with an error on line 3 (Error: [31mred).',
      '\nWon 0 of 1. Mean foods: 0.0.\n',
    ].join('\n'),
    stderr: 'Seed 1, turn 0: \\u001b[2J\\u009b\\u000d\n',
  })
})

test('a file that is too large is among the errors, and fails the command', () => {
  const { status, stdout } = run(cycling('up') + ' '.repeat(300_000), '--json')
  expect(status).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({ games: 0, meanFoods: 0, errors: [expect.stringContaining('256 KB')] })
})

test.each([
  ['a missing file', '', '', 'gone.js', 'gone.js cannot be read: no such file or directory.'],
  ['a binary file', Buffer.from([137, 80, 0, 1]), '', 'bot.js', 'bot.js is not text in UTF-8, so it cannot be a bot.'],
  ['a file in place of a folder', cycling('up'), '--replays bot.js', 'bot.js', 'bot.js: file already exists.'],
])('%s gets one sentence', (_, content, args, file, ending) => {
  const { status, stdout, stderr } = run(content, args, file)
  expect([status, stdout, stderr.split('\n')]).toEqual([1, '', [expect.stringContaining(ending), '']])
})

test('by default it plays ten games of Classic from seed 1', () => {
  expect(optionsIn(['a.js'], folder)).toMatchObject({
    file: join(folder, 'a.js'),
    games: 10,
    seed: 1,
    board: 'classic',
  })
})

test.each([
  ['--json', 'Name one bot’s file'],
  ['a.js b.js', 'Name one bot’s file'],
  ['a.js --games 0', '--games must be a whole number from 1 to 100000, not "0".'],
  ['a.js --seed 1.5', '--seed must be a whole number'],
  ['a.js --board moon', '--board must be one of classic, small,'],
  ['a.js --fast', "Unknown option '--fast' (--help lists the options)."],
  ['a.js --games', 'argument missing'],
])('%s is refused', (args, words) => {
  expect(() => optionsIn(args.split(' '), folder)).toThrow(words)
})
