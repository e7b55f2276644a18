import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { serialise } from '../../shared/formats/format'
import { RECORDS_FORMAT } from '../../shared/formats/records'
import { KEPT_REPLAY_FORMAT } from '../../shared/formats/replay'
import { OWN_STAGE_FORMAT } from '../../shared/formats/sharing'
import { SHELVED_GAME_FORMAT } from '../../shared/modes/saved-game'
import { enterGames } from '../../shared/records/enter'
import { entryFor, NO_RECORDS } from '../../shared/records/records'
import { BUILT_IN } from '../../shared/stages/built-in'
import { spiralRun } from './recordings'

/** Fills a data folder as play would: long games on the shelf with their records and replays, and stages. Number 0 is the latest. Gives the records. */
export function writeLongLists(folder, { games, stages }) {
  for (const name of ['shelf', 'replays', 'stages']) mkdirSync(join(folder, name))
  const write = (file, format, value) => writeFileSync(join(folder, file), serialise(format, value))
  const now = Date.now()
  const entries = Array.from({ length: games }, (_, number) => {
    const run = spiralRun(20, ({ steps }) => steps === 400 + number, { seed: number })
    const kept = { endedAt: now - 1e6 * number, shelved: true }
    const entry = entryFor(`game-${number}`, run, kept)
    const { id, slowestLevel, score, length, playMs } = entry
    const game = { id, recording: run.recording, occasion: { type: 'free' }, countedSteps: run.game.steps, stops: 0 }
    write(`shelf/${id}.json`, SHELVED_GAME_FORMAT, {
      game,
      label: { leftAt: kept.endedAt, slowestLevel, score, length, playMs },
    })
    write(`replays/${id}.snake`, KEPT_REPLAY_FORMAT, { ...run.recording, kept })
    return entry
  })
  const records = enterGames(NO_RECORDS, entries.toReversed())
  for (const file of ['records.json', 'records.copy.json']) write(file, RECORDS_FORMAT, records)
  const models = [...BUILT_IN.values()].filter(({ goal }) => goal.type !== 'boss')
  for (let number = 0; number < stages; number++) {
    const stage = { ...models[number % models.length], name: `Stage ${number}`, seed: number }
    write(`stages/stage-${number}.json`, OWN_STAGE_FORMAT, { id: `stage-${number}`, stage, changedAt: now - number })
  }
  return records
}
