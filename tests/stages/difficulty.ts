import { sightOf } from '../../shared/pilots/pilot'
import { FLOOR, MARKS } from '../../shared/rules/stage-format/marks'
import { twistNamed } from '../../shared/rules/twists'
import { bestOf, starCount } from '../../shared/stages/progress'
import { dice } from '../support/dice'
import { plan, runAlong } from './planner'

/** Of its turns, the share that the pilot makes a step late. */
const LATE_SHARE = 1 / 30
const TRIES = { short: 100, long: 60 }
/** On a long stage the pilot plans so many steps ahead, and plans again when it has made `kept` of them. */
const LOOK_AHEAD = { steps: 50, kept: 32 }

/**
 * The share of its tries that a pilot clears, if it plans a way to the goal, is late for a turn now and then, and plans anew from
 * where that has put it. It has no crash grace.
 */
export function clearRate(stage, isLong, tries = TRIES[isLong ? 'long' : 'short'], lateShare = LATE_SHARE) {
  const { roll } = dice(1)
  const horizon = isLong ? LOOK_AHEAD.steps : undefined
  const plans = new Map<string, string | undefined>()
  function planAfter(made) {
    const planWith = (width) => plan(stage, { isForStars: false, width, horizon }, made)
    if (!plans.has(made)) plans.set(made, planWith(made || isLong ? 12 : 60) ?? planWith(150))
    return plans.get(made)
  }
  function clears(made) {
    const planned = planAfter(made)
    if (!planned) return false
    const isPartial = planned.length - made.length === horizon
    const moves = isPartial ? planned.slice(0, made.length + LOOK_AHEAD.kept) : planned
    for (let step = Math.max(1, made.length); step < moves.length; step++) {
      if (moves[step] !== moves[step - 1] && roll() < lateShare) return clears(moves.slice(0, step) + moves[step - 1])
    }
    return !isPartial || clears(moves)
  }
  return Array.from({ length: tries }, () => clears('')).filter(Boolean).length / tries
}

/** How a fight stands after as long as a fight may last, if the pilot keeps safe and heads only for what `aimsOf` gives. */
export function fightWithout(stage, aimsOf) {
  const wishes = {
    isForStars: false,
    width: 12,
    horizon: LOOK_AHEAD.steps,
    guide: (game) => ({ aims: aimsOf(game), progress: 45 * game.meals }),
  }
  for (let made = ''; ;) {
    const { game } = runAlong(stage, made)
    const planned = game.outcome || game.playMs > 150_000 ? undefined : plan(stage, wishes, made)
    if (!planned) return game.fight!
    made = planned.slice(0, made.length + LOOK_AHEAD.kept)
  }
}

/** A copy of the stage with nothing of that twist: its foods are plain, its gates open, and its other items gone. */
function without(stage, twist) {
  const plain = (mark) => (MARKS[mark]?.twist !== twist ? mark : MARKS[mark]?.hasFood ? '*' : FLOOR)
  const rows = stage.rows.map((row) => [...row].map(plain).join(''))
  return { ...stage, rows, twists: stage.twists.filter((other) => other !== twist) }
}

/** Whether a player who took no notice of the twist would miss a star: a route is planned without it, and then played with it. */
export function isNeeded(stage, twist, proof) {
  // Rush and Peaceful change no cell, only the time to think and the cost of a slip, and a plan knows of neither.
  if (twistNamed(twist).keepsPlainBoard) return true
  if (twist === 'dark') {
    // A plan sees all, so here the question is whether the player is ever left with no food in sight.
    return [...proof].some((_, step) => sightOf(runAlong(stage, proof.slice(0, step)).game).foods.length === 0)
  }
  const blind = plan(without(stage, twist), { isForStars: true, width: 24 })
  const run = runAlong(stage, blind ?? '')
  return run.game.outcome?.type !== 'won' || starCount(bestOf('', run)) < 3
}
