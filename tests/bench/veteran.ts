import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { today } from '../../electron/timing/midnight'
import { serialise } from '../../shared/formats/format'
import { TROPHIES_FORMAT } from '../../shared/formats/players'
import { BOT_FORMAT } from '../../shared/formats/bot'
import { RECORDS_FORMAT } from '../../shared/formats/records'
import { PROGRESS_FORMAT } from '../../shared/formats/stage'
import { dateOfDay, dayNumber } from '../../shared/play/daily'
import { BADGE_NAMES } from '../../shared/players/badge-names'
import { NO_TROPHIES, withBadges } from '../../shared/players/trophies'
import { enterGames } from '../../shared/records/enter'
import { NO_RECORDS } from '../../shared/records/records'
import { RULE_SET_NAMES } from '../../shared/rules/rule-sets'
import { DEFAULT_SETUP, OFFERED_BOARDS } from '../../shared/rules/setup'
import { LEVELS } from '../../shared/rules/speed'
import { PUZZLE_IDS } from '../../shared/stages/built-in'
import { dice } from '../support/dice'
import { clearedThrough } from '../support/journey-progress'
import { writeLongLists } from '../support/long-lists'
import { BREADTH_FIRST } from '../support/sample-bots'

/** So many games of a hundredth as many kinds, after `records`. */
function withGames(records, count) {
  const { pick, below } = dice(1)
  const entries = Array.from({ length: count }, (_, game) => {
    const { width, height } = pick(OFFERED_BOARDS)
    const setup = {
      ...DEFAULT_SETUP,
      rules: pick(RULE_SET_NAMES),
      width,
      height: height + Math.floor(game / 10_000),
      seed: game,
    }
    const result = { score: below(5000), length: 40, meals: 30, playMs: 60_000, won: false }
    return { id: `g${game}`, setup, slowestLevel: pick(LEVELS), ...result, endedAt: game }
  })
  for (let start = 0; start < count; start += 1000) records = enterGames(records, entries.slice(start, start + 1000))
  return records
}

/** As the game leaves a folder. A launch lists the replays, but opens none. */
function writeResults(data, records, stages) {
  for (const [name, text] of Object.entries({
    records: serialise(RECORDS_FORMAT, records),
    progress: serialise(PROGRESS_FORMAT, { stages }),
    trophies: serialise(TROPHIES_FORMAT, withBadges(NO_TROPHIES, BADGE_NAMES.slice(0, 20), 0)),
  }))
    for (const ending of ['.json', '.copy.json']) writeFileSync(join(data, name + ending), text)
  mkdirSync(join(data, 'replays'), { recursive: true })
  for (const { id } of records.entries) writeFileSync(join(data, 'replays', `${id}.snake`), '', { flag: 'a' })
}

/** Makes `data` the folder of a player who has played 10,000 games of 100 kinds, cleared the Journey and earned half the badges. */
export const writeVeteran = (data) => writeResults(data, withGames(NO_RECORDS, 10_000), clearedThrough('7-8'))

/** Ten times that: 100,000 games of 1,000 kinds, ten years of daily games and puzzles, 3,000 endless puzzles, and long lists. */
export function writeTenVeterans(data) {
  const dates = Array.from({ length: 3650 }, (_, ago) => dateOfDay(dayNumber(today()) - ago - 1))
  const days = Object.fromEntries(dates.map((date) => [date, { best: 500, ate: true }]))
  const puzzles = [
    ...PUZZLE_IDS,
    ...dates.map((date) => `daily-${date}`),
    ...Array.from({ length: 3000 }, (_, seed) => `endless-medium-${seed}`),
  ]
  const stages = clearedThrough('7-8')
  for (const id of puzzles) stages[id] = { ...stages['1-1']!, id: `try-${id}` }
  writeResults(data, { ...withGames(writeLongLists(data, { games: 500, stages: 2000 }), 100_000), days }, stages)
  mkdirSync(join(data, 'bots'))
  for (let number = 0; number < 200; number++) {
    const bot = { id: `bot-${number}`, name: `Bot ${number}`, source: BREADTH_FIRST, changedAt: number }
    writeFileSync(join(data, 'bots', `${bot.id}.json`), serialise(BOT_FORMAT, bot))
  }
}
