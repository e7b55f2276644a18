import { readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { toCode } from '../../electron/storage/share-code'
import { serialise } from '../../shared/formats/format'
import { REPLAY_FORMAT } from '../../shared/formats/replay'
import { SNAKE_FILE_FORMAT } from '../../shared/formats/sharing'
import { afterPress } from '../../shared/pilots/puzzles/press'
import { solvePuzzle } from '../../shared/pilots/puzzles/search'
import { DIRECTION_OF, LETTER_OF, type Recording } from '../../shared/play/recording'
import { startStage } from '../../shared/play/run'
import { DIRECTIONS } from '../../shared/rules/board'
import { createStageGame } from '../../shared/rules/create-game'
import { BUILT_IN, chapterOf, puzzlesOf } from '../../shared/stages/built-in'
import { asDrawn, problemsOf } from '../../shared/stages/problems'
import { bestOf, starCount } from '../../shared/stages/progress'
import { deadEndsOf } from '../support/invariants'
import { finish, readReplay } from '../support/recordings'
import { greedyWalk } from './greedy-walk'
import { busiestSecond, plan, runAlong } from './planner'

export const PROOFS_FILE = 'tests/stages/proofs.json'

/** By id, the moves of each snake in a try that earns every star. */
export const PROOFS: Record<string, string[]> = JSON.parse(readFileSync(PROOFS_FILE, 'utf8'))

export const proofOf = (id): Recording => ({ ...startStage(BUILT_IN.get(id)!).recording, moves: PROOFS[id] })

export const codeOfStage = (id) =>
  toCode(serialise(SNAKE_FILE_FORMAT, { stage: BUILT_IN.get(id)!, proof: PROOFS[id] }))!

/** A par is at least this many times its proof, and a clock this many. */
const [PAR_SLACK, CLOCK_SLACK] = [1.1, 1.5]
/** A chapter's first so many puzzles teach, and may be as easy as they like. */
const TEACHING_PUZZLES = 3
/** A stage whose proof lasts this long is a long one. */
export const LONG_MS = 60_000

/** The kinds of star whose limit must leave slack. */
const PARS = ['par', 'turns', 'leftTurns', 'uTurns', 'hunger']

/** The stage with the pars that its proof must keep to, if the real ones are to leave slack. */
const withoutSlack = (stage) => ({
  ...stage,
  stars: stage.stars.map((star) =>
    PARS.includes(star.type) ? { ...star, most: Math.floor(star.most / PAR_SLACK + Number.EPSILON * star.most) } : star,
  ),
})

function flawsOfTimedStage(stage, { game, recording }) {
  const [moves] = recording.moves
  const [least, most] = game.fight ? [70, 150] : [20, 120]
  const straightOn = runAlong(stage, LETTER_OF[createStageGame(stage).snakes[0].heading].repeat(3)).game
  return {
    'it is faster than level 6': game.level > 6,
    [`it does not last ${least} to ${most} seconds`]: game.playMs < 1000 * least || game.playMs > 1000 * most,
    'the snake does not grow past 40': game.playMs >= LONG_MS && !game.fight && game.snakes[0].greatestLength <= 40,
    'food can be served in a dead end': stage.foodCount > 0 && deadEndsOf(asDrawn(stage)).length > 0,
    'going straight on is not safe': straightOn.outcome !== undefined || straightOn.fight?.hurt !== undefined,
    'a par leaves no slack': starCount(bestOf('', runAlong(withoutSlack(stage), moves))) < 3,
    'its clock leaves no slack': stage.goal.type === 'foods' && stage.goal.steps < CLOCK_SLACK * moves.length,
  }
}

function flawsOfPuzzle(stage, id) {
  const { moves } = finish(solvePuzzle(createStageGame(stage)))
  return {
    'its par is not its shortest solution': !stage.stars.some(
      ({ type, most }) => type === 'par' && most === moves?.length,
    ),
    'a greedy walk solves it': puzzlesOf(chapterOf(id)!).indexOf(id) >= TEACHING_PUZZLES && greedyWalk(stage),
  }
}

/** The most turns in one second. Under Rush, the moves made at each speed are judged at that speed. */
function busiestSecondAlong(stage, moves) {
  if (!stage.twists.includes('rush')) return busiestSecond(moves, stage.level)
  const levels = [...moves].map((_, step) => runAlong(stage, moves.slice(0, step)).game.level)
  const movesAt = (level) => moves.slice(levels.indexOf(level), levels.lastIndexOf(level) + 1)
  return Math.max(...[...new Set(levels)].map((level) => busiestSecond(movesAt(level), level)))
}

/** The quick checks of one built-in stage. Its proof is read as a player's file would be. */
export function flawsOfStage(id): string[] {
  const stage = BUILT_IN.get(id)!
  const run = id in PROOFS && finish(readReplay(serialise(REPLAY_FORMAT, proofOf(id))))
  if (run?.game?.outcome?.type !== 'won') return ['it has no proof that wins']
  const flaws = {
    'its proof lacks a star': starCount(bestOf(id, run)) < 3,
    'its rival did not play as the game has it play': !isDeepStrictEqual(
      runAlong(stage, PROOFS[id][0]).recording.moves,
      PROOFS[id],
    ),
    'its code is not under 1,000 characters': codeOfStage(id).length >= 1000,
    'the editor finds fault with it': problemsOf(stage).length > 0,
    'its proof turns too often': busiestSecondAlong(stage, PROOFS[id][0]) > 5,
    ...(stage.pace === 'turns' ? flawsOfPuzzle(stage, id) : flawsOfTimedStage(stage, run)),
  }
  return Object.keys(flaws).filter((flaw) => flaws[flaw])
}

export const prove = (stage) =>
  stage.pace === 'turns'
    ? finish(solvePuzzle(createStageGame(stage)))
        .moves?.map((way) => LETTER_OF[way])
        .join('')
    : (plan(withoutSlack(stage), { isForStars: true, width: 36 }) ??
      plan(withoutSlack(stage), { isForStars: true, width: 150 }))

/** A few moves after which a puzzle can no longer be solved, or none if it has no trap beside its solution. */
export function wayToDeadEnd(id): string {
  const [proof] = PROOFS[id]
  let game = createStageGame(BUILT_IN.get(id)!)
  for (const [steps, letter] of [...proof].entries()) {
    const wrong = DIRECTIONS.find((way) => {
      const after = afterPress(game, way)
      return after && !after.outcome && !finish(solvePuzzle(after)).moves
    })
    if (wrong) return proof.slice(0, steps) + LETTER_OF[wrong]
    game = afterPress(game, DIRECTION_OF[letter])!
  }
  return ''
}
