import { expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { clearedThrough } from '../../tests/support/journey-progress'
import { PROOFS } from '../../tests/stages/checks'
import { BADGE_MESSAGES } from '../messages/badges'
import { NO_RECORDS } from '../records/records'
import { PUZZLE_IDS, puzzlesOf } from '../stages/built-in'
import { BLANK_STAGE } from '../stages/editing'
import { HAT_LOOKS } from '../themes/wardrobe'
import { BADGE_NAMES } from './badge-names'
import { BADGE_FOR_LOOK, isLookOpen } from './looks'

const badgesOf = ({ session }) => Object.keys(session.player.trophies.badges)
const best = (met, help?) => ({ id: 'try', edition: '', met, steps: 9, meals: 1, help })
const solved = (ids, met = [false, false], help?) => ({
  progress: Object.fromEntries(ids.map((id) => [id, best(met, help)])),
})
const records = (fields) => ({ records: { ...NO_RECORDS, ...fields } })
const day = (medal, ate) => records({ days: { '2027-01-01': { best: 1, ate, medal } } })
const bot = (fields) => ({ id: 'bot', name: '', source: '', changedAt: 0, ...fields })
const ladder = (wins) => ({
  bots: [bot({ ladder: { rows: [{ rival: 'strong', wins, draws: 0, losses: 10 - wins }] } })],
})
const own = (proof?) => ({ collection: [{ id: 'mine', stage: BLANK_STAGE, changedAt: 0, proof }], ...solved(['mine']) })

test.each([
  [{ progress: clearedThrough('1-8') }, ['firstStar']],
  [solved(Object.keys(clearedThrough('1-8')), [true, true]), ['firstStar', 'perfectWorld']],
  [{ progress: clearedThrough('7-7') }, ['firstStar', 'ending']],
  [{ progress: clearedThrough('7-8') }, ['firstStar', 'ending', 'night']],
  [solved(puzzlesOf('ice').slice(1)), ['firstPuzzle']],
  [solved(puzzlesOf('ice'), [true, true]), ['firstPuzzle', 'chapter', 'perfectChapter']],
  [solved(PUZZLE_IDS), ['firstPuzzle', 'chapter', 'allPuzzles']],
  [solved(['endless-hard-1'], [], 'hint'), ['firstPuzzle']],
  [solved(['endless-hard-1']), ['firstPuzzle', 'hardNut']],
  [records({ mazeLengths: { pillars: 900 } }), ['goldMaze']],
  [records({ totals: { ...NO_RECORDS.totals, wins: 1 } }), ['fullBoard']],
  [day(undefined, true), []],
  [day('gold', true), ['dayMedal', 'dayGold']],
  [day('bronze', false), ['dayMedal', 'timeTraveller']],
  [{ ...day('bronze', true), ...solved(['daily-2027-01-01']) }, ['firstPuzzle', 'dayMedal', 'dayPuzzle', 'doubleDay']],
  [records({ ranksWon: 4 }), ['homecoming']],
  [records({ ranksWon: 5 }), ['homecoming', 'topRank']],
  [own(), ['architect']],
  [own(['R']), ['penPal']],
  [{ bots: Array(7).fill(bot({ hasPassed: true })) }, ['firstLesson']],
  [{ bots: Array(8).fill(bot({ hasPassed: true })) }, ['firstLesson', 'graduate']],
  [ladder(5), []],
  [ladder(6), ['ladder']],
])('state %# shows exactly its badges', (state, badges) => {
  const game = drive()
  game.session.update(state)
  expect(badgesOf(game)).toEqual(badges)
})

test('a badge comes with the meal that earns it, while the game goes on, and outlasts clearing the records', () => {
  const game = drive({ level: 10, seed: 1 })
  game.eat(19)
  expect(badgesOf(game)).toEqual([])
  game.eat(1)
  expect([badgesOf(game), game.view.phase]).toEqual([['quicksilver'], 'playing'])
  game.eat(20)
  game.crash()
  game.send('clearRecords')
  expect(game.session.player.trophies).toMatchObject({
    unseen: ['quicksilver', 'longSnake'],
    tallies: { setup: { games: 1, meals: 40 } },
  })
  game.send('seeBadges')
  expect([badgesOf(game), game.session.player.trophies.unseen]).toEqual([['quicksilver', 'longSnake'], []])
})

test('the autopilot earns nothing and is not counted', () => {
  const game = drive({ width: 10, height: 10, level: 10 })
  game.send('toggleAutopilot')
  game.tick(5000)
  expect(game.view.outcome).toEqual({ type: 'won' })
  const { badges, tallies } = game.session.player.trophies
  expect([badges, tallies]).toEqual([{}, {}])
})

test('each kind of play is counted under its own tile, a puzzle by the time between its steps', () => {
  const game = drive()
  game.send('playStage', { id: '1-1' })
  game.follow(PROOFS['1-1'][0])
  const { playMs } = game.view
  game.send('playStage', { id: 'p-1' })
  for (const [step, letter] of [...PROOFS['p-1'][0]].entries()) {
    game.now += step === 5 ? 3_600_000 : 1000
    game.follow(letter)
  }
  game.send('playDaily')
  game.eat(2)
  game.send('playExpedition', { seed: 1 })
  game.eat(1)
  game.send('pause')
  expect(game.session.player.trophies.tallies).toMatchObject({
    journey: { games: 1, meals: 13, playMs },
    puzzles: { games: 1, meals: 3, playMs: (PROOFS['p-1'][0].length - 2) * 1000 + 60_000 },
    calendar: { games: 1, meals: 2 },
    expedition: { games: 1, meals: 1 },
  })
})

test('a boss that is beaten without a lost life earns its badge', () => {
  const game = drive()
  game.send('playStage', { id: '1-8' })
  game.follow(PROOFS['1-8'][0])
  expect(badgesOf(game)).toContain('flawless')
})

test('going straight round the world into the tail is an oddity, and another bite is not', () => {
  const setup = { rules: 'wrap', width: 8, height: 8, seed: 3 }
  const round = drive(setup)
  round.eat(8)
  for (let tries = 0; !round.view.outcome && tries < 99; tries++) round.tick()
  expect(round.view.outcome).toEqual({ type: 'lost', cause: 'self' })
  expect(badgesOf(round)).toEqual(['ouroboros'])
  const bitten = drive({ ...setup, width: 30, height: 30 })
  bitten.eat(8)
  for (let turns = 0; turns < 4; turns++) {
    bitten.send('turn', { by: 1, player: 0 })
    bitten.tick()
  }
  expect([bitten.view.outcome, badgesOf(bitten)]).toEqual([{ type: 'lost', cause: 'self' }, []])
})

test('a long fast before the first bite is an oddity', () => {
  const game = drive({ rules: 'wrap', seed: 1 })
  game.steer(game.view.snakes[0].heading)
  game.tick(301)
  expect([game.view.snakes[0].meals, badgesOf(game)]).toEqual([0, []])
  game.eat(1)
  expect(badgesOf(game)).toEqual(['fasting'])
})

test('a ghost that is beaten earns its badge, and one that is not does not', async () => {
  const game = drive({ seed: 1 })
  game.eat(3)
  game.crash()
  for (const [meals, badges] of [
    [1, []],
    [6, ['ghost']],
  ] as const) {
    await game.load('race')
    game.eat(meals)
    game.crash()
    expect(badgesOf(game)).toEqual(badges)
  }
})

test('every badge has its words in each language, and every hat is opened by a badge', () => {
  for (const words of Object.values(BADGE_MESSAGES)) expect(Object.keys(words)).toEqual(BADGE_NAMES)
  const { player } = drive().session
  expect(HAT_LOOKS.filter((hat) => isLookOpen(hat, player))).toEqual(['none'])
  for (const hat of HAT_LOOKS.slice(1))
    expect(
      isLookOpen(hat, { ...player, trophies: { ...player.trophies, badges: { [BADGE_FOR_LOOK[hat]!]: 0 } } }),
    ).toBe(true)
})
