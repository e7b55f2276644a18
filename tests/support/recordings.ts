import { isRefusal } from '../../shared/formats/replay'
import { readImported } from '../../shared/formats/sharing'
import { createBot } from '../../shared/pilots/bots'
import { chartOf, sightOf } from '../../shared/pilots/pilot'
import { advanceRun, startRun } from '../../shared/play/run'
import { playThrough, Timeline } from '../../shared/play/timeline'
import { DIRECTIONS, distance } from '../../shared/rules/board'
import { finish as finishJob } from '../../shared/rules/job'
import { lookAhead } from '../../shared/rules/movement'
import { changeSetup, DEFAULT_SETUP } from '../../shared/rules/setup'
import { isIntoNeck } from '../../shared/rules/snake'

/** The result of a job, with no type, since tests know what they expect. */
export const finish = (job): ReturnType<typeof JSON.parse> => finishJob(job)

export const timelineOf = (recording): Timeline => new Timeline(finish(playThrough(recording)))

/** The way round a square Wrap board that passes every cell, and so never dies. */
export const spiralAt = (steps, side) => (steps % side === side - 1 ? 'down' : 'right')

/** A run along that way, until `isDone` says so or the board is full. */
export function spiralRun(side, isDone, setup = {}) {
  const run = startRun({ ...DEFAULT_SETUP, rules: 'wrap', width: side, height: side, seed: 1, ...setup })
  while (!run.game.outcome && !isDone(run.game)) advanceRun(run, [spiralAt(run.game.steps, side)])
  return run
}

/** A safe way toward food, without which random play would hardly ever eat. `roll` adds some doubt. */
export function hungryMove(game, snake, roll = () => 0) {
  const costs = DIRECTIONS.map((way) => lookAhead(game, snake, way)).map((cell, way) =>
    cell === undefined
      ? 999 + Number(isIntoNeck(snake, DIRECTIONS[way]))
      : distance(game, cell, game.foods[0] ?? 0) + 3 * roll(),
  )
  return DIRECTIONS[costs.indexOf(Math.min(...costs))]
}

/** The strong bot's game, to its end or for so many steps. */
export function botRun(changes, mostSteps, isDone = (game) => game.steps >= mostSteps) {
  const run = startRun(changeSetup(DEFAULT_SETUP, changes))
  const bots = run.game.setup.players.map((_, seat) => createBot('strong', chartOf(run.game), seat))
  while (!run.game.outcome && run.game.steps < mostSteps && !isDone(run.game))
    advanceRun(
      run,
      bots.map((bot, seat) => (run.game.snakes[seat].alive ? bot.choose(sightOf(run.game)) : 'up')),
    )
  return run
}

export const botsWayToFirstMeal = (setup) => botRun(setup, 500, ({ meals }) => meals > 0).recording.moves[0]

/** The run in a file that a player hands the game, or why it is refused. */
export function* readReplay(text) {
  const handed = yield* readImported(text)
  return isRefusal(handed) ? handed : handed.run
}
