// Games that each release played, with how they ended there. They pin every rule that a replay of its format runs on.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { endOf } from './support/endings'
import { finish, readReplay } from './support/recordings'

test.each([
  [1, 300],
  [2, 123],
  [3, 162],
])('in format %i, all %i games end as they did', (format, count) => {
  const games = JSON.parse(readFileSync(`tests/fixtures/format-${format}-games.json`, 'utf8'))
  expect(games).toHaveLength(count)
  for (const [index, { replay, end }] of games.entries()) {
    expect(endOf(finish(readReplay(JSON.stringify(replay))).game), `game ${index}`).toEqual(end)
  }
})
