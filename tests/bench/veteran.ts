import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { serialise } from '../../shared/formats/format'
import { TROPHIES_FORMAT } from '../../shared/formats/players'
import { RECORDS_FORMAT } from '../../shared/formats/records'
import { PROGRESS_FORMAT } from '../../shared/formats/stage'
import { BADGE_NAMES } from '../../shared/players/badge-names'
import { NO_TROPHIES, withBadges } from '../../shared/players/trophies'
import { enterGames } from '../../shared/records/enter'
import { NO_RECORDS } from '../../shared/records/records'
import { RULE_SET_NAMES } from '../../shared/rules/rule-sets'
import { DEFAULT_SETUP, OFFERED_BOARDS } from '../../shared/rules/setup'
import { LEVELS } from '../../shared/rules/speed'
import { dice } from '../support/dice'
import { clearedThrough } from '../support/journey-progress'

/** Makes `data` the folder of a player who has played 10,000 games of 100 kinds, cleared the Journey and earned half the badges. */
export function writeVeteran(data) {
  const { pick, below } = dice(1)
  let records = NO_RECORDS
  for (let game = 0; game < 10_000; game++) {
    const setup = { ...DEFAULT_SETUP, rules: pick(RULE_SET_NAMES), ...pick(OFFERED_BOARDS), seed: game }
    records = enterGames(records, [
      {
        id: `g${game}`,
        setup,
        slowestLevel: pick(LEVELS),
        score: below(5000),
        length: 40,
        meals: 30,
        playMs: 60_000,
        won: false,
        endedAt: game,
      },
    ])
  }
  mkdirSync(join(data, 'replays'), { recursive: true })
  // As the game leaves it. A launch lists the replays, but opens none.
  for (const [name, text] of Object.entries({
    records: serialise(RECORDS_FORMAT, records),
    progress: serialise(PROGRESS_FORMAT, { stages: clearedThrough('7-8') }),
    trophies: serialise(TROPHIES_FORMAT, withBadges(NO_TROPHIES, BADGE_NAMES.slice(0, 20), 0)),
  }))
    for (const ending of ['.json', '.copy.json']) writeFileSync(join(data, name + ending), text)
  for (const { id } of records.entries) writeFileSync(join(data, 'replays', `${id}.snake`), '')
}
