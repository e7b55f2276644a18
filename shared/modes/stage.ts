// A try at a drawn board with a goal, on the clock: one of the Journey's, or one from the Workshop.
import * as v from 'valibot'
import { CountSchema, IdSchema, NameSchema } from '../formats/fields'
import { startStage } from '../play/run'
import { listOfStage } from '../stages/built-in'
import { bestOf, currentBest, leadOver, starCount, withClear } from '../stages/progress'
import { isSlowed, starsOf } from '../stages/stars'
import { AS_FREE, FREE_CONTROLS } from './free'
import type { Mode, PreparedGame } from './mode'

/** `failures` are the failed tries in a row before this one. `list` is where it was opened, if it is in two. `ghostOf` is as in a race. */
const schema = v.object({
  type: v.literal('stage'),
  id: IdSchema,
  failures: CountSchema,
  list: v.optional(v.literal('puzzles')),
  ghostOf: v.optional(NameSchema),
})

export type StageState = v.InferOutput<typeof schema>
type Try = PreparedGame<StageState>

/** The first world is where a player finds out whether the pace suits them. */
const failuresBeforeSlower = (id: string): number => (id.startsWith('1-') ? 1 : 3)

/** The failed tries in a row, this one included. */
export const failuresAfter = ({ occasion, run: { game } }: Try): number =>
  game.outcome?.type === 'won' ? 0 : occasion.failures + Number(game.outcome !== undefined)

/** The speed on offer: a slower one after a few failures, and from there the stage's own. None in mid-try, since it would start that over. */
function otherLevelOf(attempt: Try): number | undefined {
  const { game } = attempt.run
  const { level } = game.stage!
  if (game.steps > 0 && !game.outcome) return undefined
  if (isSlowed(game)) return level
  return level > 1 && failuresAfter(attempt) >= failuresBeforeSlower(attempt.occasion.id)
    ? Math.ceil(level / 2)
    : undefined
}

const retry = (attempt: Try, level: number): Try => ({
  run: startStage(attempt.run.game.stage!, level),
  occasion: { ...attempt.occasion, failures: failuresAfter(attempt) },
  ghost: attempt.ghost,
})

export const stage: Mode<StageState> = {
  ...AS_FREE,
  schema,
  isOwnSetup: false,
  isRanked: false,
  retriesWithoutDialog: true,
  playKind: ({ occasion }) => listOfStage(occasion.id),
  controls: ({ occasion, run: { game, recording } }) => ({
    ...FREE_CONTROLS,
    canChangeSpeed: false,
    // Only once the try is lost, or has been helped already, so that a stray key takes no star.
    rewind:
      listOfStage(occasion.id) === 'journey' && (game.outcome ? game.outcome.type === 'lost' : recording.assist)
        ? 'practice'
        : 'no',
    allowsAutopilot: listOfStage(occasion.id) === 'workshop',
    allowsRestartInPlay: true,
  }),
  details(attempt) {
    const { id, list = listOfStage(id) } = attempt.occasion
    return { trial: { id, list, otherLevel: otherLevelOf(attempt) }, stars: starsOf(attempt.run) }
  },
  challenge: ({ id }) => `stage ${id}`,
  nextLevel: ({ run: { game } }) => game.setup.level,
  again(attempt, level) {
    const { game } = attempt.run
    return retry(attempt, game.outcome?.type === 'won' ? game.stage!.level : level)
  },
  atOtherSpeed(attempt, by) {
    const level = otherLevelOf(attempt)
    return level && Math.sign(level - attempt.run.game.setup.level) === by ? retry(attempt, level) : undefined
  },
  record({ run, occasion: { id } }, { progress }, context) {
    if (run.game.outcome?.type !== 'won' || run.recording.assist === 'autopilot') return {}
    const [result, former] = [bestOf(context.id, run), currentBest(progress, id, run.game.stage!)]
    const isNewBest = !former || leadOver(result, former) > 0
    return {
      progress: withClear(progress, id, result),
      clear: { stage: id, starsBefore: starCount(progress[id]), isNewBest },
    }
  },
}
