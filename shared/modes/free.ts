// A lone snake on the player's own setup.
import * as v from 'valibot'
import { cutRecording, type Recording } from '../play/recording'
import type { Run } from '../play/run'
import { enterGames } from '../records/enter'
import { entryFor, type Circumstances, type Entry } from '../records/records'
import { resultAtStake } from '../records/tables'
import type { Controls, Mode, RecordContext, Recorded, Results } from './mode'

const schema = v.object({ type: v.literal('free') })

export const FREE_CONTROLS: Controls = {
  canChangeSpeed: true,
  rewind: 'practice',
  allowsAutopilot: true,
  allowsHint: false,
  allowsRestartInPlay: false,
  movesByPress: false,
}

/** Enters a game in the top tens and the totals. `extra` is what its mode adds to the entry. */
export function recordInTables(
  run: Run,
  { records }: Results,
  context: RecordContext,
  extra: Partial<Circumstances> = {},
): Recorded {
  const { id, countedSteps, isShelved, wasPaused, time } = context
  const entry = entryFor(id, run, {
    endedAt: time,
    ...extra,
    ...(wasPaused && { wasPaused }),
    ...(isShelved && { shelved: true }),
  })
  const replays: { entry: Entry; recording: Recording }[] = [{ entry, recording: cutRecording(run.recording) }]
  // A game that was slowed down, or lost points, after it was continued leaves its earlier result standing.
  const earlier = countedSteps > 0 && resultAtStake(records, entry)
  if (earlier) {
    const part = { ...earlier, id: context.freshId(), shelved: undefined, isPart: true }
    replays.unshift({ entry: part, recording: { ...cutRecording(run.recording, countedSteps), waits: part.waits } })
  }
  const entries = replays.map(({ entry }) => entry)
  return { records: enterGames(records, entries), replays }
}

/** The answers of a free game, for another mode to spread and then override. */
export const AS_FREE: Omit<Mode<unknown>, 'schema'> = {
  isOwnSetup: true,
  retriesWithoutDialog: false,
  isRanked: true,
  canBeRaced: true,
  newGameRetries: () => false,
  hasRounds: false,
  playKind: () => 'setup',
  controls: () => FREE_CONTROLS,
  details: () => ({}),
  challenge: () => undefined,
  earlierPlayMs: () => 0,
  hasEarlierProgress: () => false,
  hasNextRound: () => false,
  nextLevel: (_game, { setup }) => setup.level,
  again: (_game, level, context) => context.prepareOwn(level),
  atOtherSpeed: () => undefined,
  record: ({ run }, before, context) => recordInTables(run, before, context),
}

export const free: Mode<v.InferOutput<typeof schema>> = { ...AS_FREE, schema }
