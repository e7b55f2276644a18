// Several snakes play rounds of "last one alive", until one of them has won enough.
import * as v from 'valibot'
import { CountSchema, IdSchema } from '../formats/fields'
import { championOf, winsAfter } from '../play/match'
import { startRun } from '../play/run'
import { winnerOf } from '../rules/game'
import { AS_FREE, FREE_CONTROLS, recordInTables } from './free'
import type { Mode, PreparedGame } from './mode'

/** `wins` are the rounds that each player won before this one, and `playMs` is the time that those rounds took. */
const schema = v.object({
  type: v.literal('match'),
  id: IdSchema,
  wins: v.array(CountSchema),
  playMs: v.optional(CountSchema),
})

type State = v.InferOutput<typeof schema>

function scoreOf({ occasion, run: { game } }: PreparedGame<State>) {
  const wins = winsAfter(game.setup, occasion.wins, winnerOf(game))
  return { wins, champion: championOf(wins) }
}

export const match: Mode<State> = {
  ...AS_FREE,
  schema,
  canBeRaced: false,
  hasRounds: true,
  playKind: () => 'together',
  controls: () => ({ ...FREE_CONTROLS, rewind: 'no', allowsAutopilot: false }),
  details: (round) => ({ match: scoreOf(round) }),
  earlierPlayMs: ({ playMs = 0 }) => playMs,
  hasEarlierProgress: (round) => scoreOf(round).wins.some(Boolean),
  hasNextRound: (round) => round.run.game.outcome !== undefined && scoreOf(round).champion === undefined,
  nextLevel: ({ run: { recording } }) => recording.levels.at(-1)?.[1] ?? recording.setup.level,
  again(round, level, context) {
    if (!match.hasNextRound(round)) return context.prepareOwn(level)
    const { occasion, run } = round
    return {
      run: startRun({ ...run.game.setup, level, seed: context.freshSeed() }),
      occasion: { ...occasion, wins: scoreOf(round).wins, playMs: match.earlierPlayMs(occasion) + run.game.playMs },
    }
  },
  record: ({ run, occasion }, before, context) => recordInTables(run, before, context, { match: occasion.id }),
}
