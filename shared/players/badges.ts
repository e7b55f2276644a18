// What earns each badge. Only those that a player lacks are ever tested, and none is taken back.
import { LESSON_IDS, type Bot } from '../lab/bot'
import { measureOf } from '../play/measure'
import type { Run } from '../play/run'
import type { Timeline } from '../play/timeline'
import { hasMedal } from '../records/medals'
import type { Records } from '../records/records'
import { isOwnGame, resultOf } from '../records/tables'
import { extraMealsOf, RANKS, ROOMS_PER_WORLD } from '../rules/expedition/expedition'
import { pairsOf } from '../rules/expedition/perks'
import { isPuzzle, winnerOf, type Game } from '../rules/game'
import { MAZE_NAMES } from '../rules/mazes'
import { LEVELS } from '../rules/speed'
import { twistsOf } from '../rules/twists'
import { ENDING_ID, JOURNEY_IDS, PUZZLE_IDS, puzzlesOf, worldOf, WORLDS } from '../stages/built-in'
import { CHAPTER_NAMES } from '../stages/chapters'
import type { Collection } from '../stages/collection'
import { dailyOrder, idOfOrder, orderOf } from '../stages/endless/grades'
import { starsAmong, type Progress } from '../stages/progress'
import { isSlowed, leftTurnsIn, turnsIn } from '../stages/stars'
import type { BadgeName } from './badge-names'
import type { Trophies } from './trophies'

/** The parts of a player's state that can show a badge. */
export interface Achievements {
  records: Records
  progress: Progress
  collection: Collection
  bots: readonly Bot[]
}

/** How far a player is toward a badge. It is earned once `has` reaches `needs`. */
export interface Share {
  has: number
  needs: number
}

const once = (isDone: unknown): Share => ({ has: Number(Boolean(isDone)), needs: 1 })
const nearest = (shares: Share[]): Share => shares.reduce((a, b) => (b.has / b.needs > a.has / a.needs ? b : a))
const cleared = (progress: Progress, ids: string[]): Share => ({
  has: ids.filter((id) => progress[id]).length,
  needs: ids.length,
})
const starred = (progress: Progress, ids: string[]): Share => ({
  has: starsAmong(progress, ids),
  needs: 3 * ids.length,
})
const medalDays = ({ days }: Records) => Object.entries(days).filter(([, { medal }]) => medal)
const lessonsPassed = (bots: readonly Bot[]): number => bots.filter(({ hasPassed }) => hasPassed).length

/** The badges that the player's stored state shows. */
export const MILESTONES = {
  firstStar: ({ progress }) => once(cleared(progress, JOURNEY_IDS).has),
  perfectWorld: ({ progress }) =>
    nearest(
      WORLDS.map((_, world) =>
        starred(
          progress,
          JOURNEY_IDS.filter((id) => worldOf(id) === world),
        ),
      ),
    ),
  ending: ({ progress }) => once(progress[ENDING_ID]),
  night: ({ progress }) => once(progress[JOURNEY_IDS.at(-1)!]),
  firstPuzzle: ({ progress }) => once(cleared(progress, PUZZLE_IDS).has || Object.keys(progress).some(orderOf)),
  chapter: ({ progress }) => nearest(CHAPTER_NAMES.map((chapter) => cleared(progress, puzzlesOf(chapter)))),
  hardNut: ({ progress }) =>
    once(Object.entries(progress).some(([id, best]) => orderOf(id)?.grade === 'hard' && !best!.help)),
  perfectChapter: ({ progress }) => nearest(CHAPTER_NAMES.map((chapter) => starred(progress, puzzlesOf(chapter)))),
  allPuzzles: ({ progress }) => cleared(progress, PUZZLE_IDS),
  goldMaze: ({ records }) => once(MAZE_NAMES.some((maze) => hasMedal(records, maze, 'gold'))),
  fullBoard: ({ records }) => once(records.totals.wins),
  dayMedal: ({ records }) => once(medalDays(records).length),
  dayPuzzle: ({ progress }) => once(Object.keys(progress).some((id) => orderOf(id)?.date)),
  timeTraveller: ({ records }) => once(medalDays(records).some(([, { ate }]) => !ate)),
  doubleDay: ({ records, progress }) =>
    once(medalDays(records).some(([date]) => progress[idOfOrder(dailyOrder(date))])),
  dayGold: ({ records }) => once(medalDays(records).some(([, { medal }]) => medal === 'gold')),
  homecoming: ({ records }) => once(records.ranksWon),
  topRank: ({ records }) => ({ has: records.ranksWon, needs: RANKS.length }),
  architect: ({ collection, progress }) => once(collection.some(({ id, proof }) => !proof && progress[id])),
  penPal: ({ collection, progress }) => once(collection.some(({ id, proof }) => proof && progress[id])),
  firstLesson: ({ bots }) => once(lessonsPassed(bots)),
  ladder: ({ bots }) =>
    once(
      bots.some(({ ladder }) => ladder?.rows.some(({ rival, wins, losses }) => rival === 'strong' && wins > losses)),
    ),
  graduate: ({ bots }) => ({ has: lessonsPassed(bots), needs: LESSON_IDS.length }),
} satisfies Partial<Record<BadgeName, (player: Achievements) => Share>>

/** A game as one seat has played it so far. */
export interface Feat extends Run {
  seat: number
  ghost?: Timeline
}

const isAlone = ({ recording }: Feat): boolean => isOwnGame(recording) && !recording.setup.expedition
const hasEaten = (feat: Feat, meals: number): boolean => isAlone(feat) && feat.game.snakes[0].meals >= meals
const isWon = ({ game }: Feat): boolean => game.outcome?.type === 'won'
const tookRound = ({ game, seat }: Feat): boolean => game.setup.contest === 'lastAlive' && winnerOf(game) === seat
const causeOf = ({ game, seat }: Feat) => game.snakes[seat].crash?.cause

function hasBeatenGhost({ game, ghost }: Feat): boolean {
  if (!ghost || !game.outcome) return false
  const { sign, hasResult } = measureOf(game.setup)
  const isFinished = ({ outcome }: Game) => (game.stage ? outcome?.type === 'won' : hasResult(outcome?.type === 'won'))
  const meritOf = ({ setup, snakes, playMs }: Game) =>
    game.stage ? -playMs : sign * resultOf({ setup, playMs, score: snakes[0].score })
  return isFinished(game) && isFinished(ghost.ending) && meritOf(game) > meritOf(ghost.ending)
}

function hasCircledWorld(feat: Feat): boolean {
  const { game, recording } = feat
  if (causeOf(feat) !== 'self' || !game.wraps) return false
  const moves = recording.moves[feat.seat]
  const way = moves.at(-1)!
  return moves.endsWith(way.repeat('LR'.includes(way) ? game.width : game.height))
}

/** The badges that one game shows. They are tested at each meal, at each room's exit and at the game's end. */
const FEATS: Record<Exclude<BadgeName, keyof typeof MILESTONES>, (feat: Feat) => boolean> = {
  flawless: (feat) =>
    isWon(feat) &&
    feat.game.fight !== undefined &&
    !feat.game.fight.hurt &&
    !feat.game.expedition &&
    !feat.recording.waits &&
    !isSlowed(feat.game),
  longSnake: (feat) =>
    isAlone(feat) &&
    feat.game.snakes[0].greatestLength >= 50 &&
    !twistsOf(feat.game.setup).some(({ growsUnfed }) => growsUnfed),
  cocktail: (feat) => hasEaten(feat, 15) && feat.game.setup.twists.length >= 4,
  quicksilver: (feat) => hasEaten(feat, 20) && !feat.recording.waits && feat.game.slowestLevel === LEVELS.at(-1),
  firstLair: ({ game: { expedition } }) =>
    expedition !== undefined && expedition.room + Number(expedition.offer !== undefined) > ROOMS_PER_WORLD,
  pair: ({ game: { expedition } }) =>
    expedition?.perks.some((perk) => pairsOf(perk, expedition.perks).length > 0) ?? false,
  greed: ({ game }) => game.expedition?.offer !== undefined && extraMealsOf(game) >= 10,
  round: tookRound,
  feast: ({ game, seat }) => game.setup.contest === 'feast' && winnerOf(game) === seat,
  team: (feat) => feat.game.setup.contest === 'team' && isWon(feat),
  ghost: hasBeatenGhost,
  giantSlayer: (feat) =>
    tookRound(feat) && feat.game.setup.players.includes('strong') && !feat.game.setup.seats.at(feat.seat)?.isHelped,
  ouroboros: hasCircledWorld,
  southpaw: (feat) =>
    isAlone(feat) &&
    feat.game.snakes[0].meals === 10 &&
    leftTurnsIn(feat.recording.moves[0]) === turnsIn(feat.recording.moves[0]),
  fasting: (feat) => isAlone(feat) && feat.game.meals === 1 && feat.game.steps - feat.game.snakes[0].idle > 300,
  scenicRoute: (feat) =>
    isWon(feat) &&
    isPuzzle(feat.game) &&
    feat.game.stage!.stars.some((star) => star.type === 'par' && feat.game.steps >= 3 * star.most),
  doubleTrouble: (feat) =>
    feat.game.snakes.some(
      ({ seat, crash }) => seat === feat.seat && (crash?.cause === 'twin' || crash?.cause === 'echo'),
    ),
}

const lacking = <Name extends BadgeName>(tests: Record<Name, unknown>, { badges }: Trophies): Name[] =>
  (Object.keys(tests) as Name[]).filter((name) => badges[name] === undefined)

export const newMilestones = (player: Achievements, trophies: Trophies): BadgeName[] =>
  lacking(MILESTONES, trophies).filter((name) => {
    const { has, needs } = MILESTONES[name](player)
    return has >= needs
  })

/** A game that was rewound, or that the autopilot or a bot played, earns none. */
export const newFeats = (feat: Feat, trophies: Trophies): BadgeName[] =>
  (feat.recording.assist ?? 'hint') === 'hint' ? lacking(FEATS, trophies).filter((name) => FEATS[name](feat)) : []
