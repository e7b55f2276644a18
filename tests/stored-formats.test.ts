import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from '../shared/formats/format'
import { RECORDS_FORMAT } from '../shared/formats/records'
import { readReplay } from '../shared/formats/replay'
import { SAVED_GAME_FORMAT } from '../shared/formats/saved-game'
import { SETTINGS_FORMAT } from '../shared/formats/settings'
import { dailySetup } from '../shared/play/daily'
import { finish } from './support/recordings'

const textOf = (file) => readFileSync(`tests/fixtures/format-1/${file}`, 'utf8')

test.each([
  ['settings.json', SETTINGS_FORMAT],
  ['records.json', RECORDS_FORMAT],
  ['game.json', SAVED_GAME_FORMAT],
])('%s of format 1 opens whole', (file, format) => {
  const stored = JSON.parse(textOf(file))
  delete stored.format
  expect(parse<object>(format, textOf(file))).toMatchObject({ value: stored })
})

// These pin the food generator, the rules and the twists: change any of them, and the moves no longer give these scores.
test.each([
  ['plain', 608, [1324]],
  ['twists', 605, [121]],
  ['match', 143, [289, 99, 95]],
])('the %s replay of format 1 ends after %i steps with %j', (name, steps, scores) => {
  const { ending } = finish(readReplay(textOf(`replays/${name}.snake`)))
  expect([ending.steps, ending.snakes.map((snake) => snake.score), Boolean(ending.outcome)]).toEqual([
    steps,
    scores,
    true,
  ])
})

test('a date gives the same daily game in every version', () => {
  expect(dailySetup('2027-01-01')).toMatchObject({
    rules: 'classic',
    seed: 2258562942,
    maze: 'pinwheel',
    twists: ['portals'],
  })
})
