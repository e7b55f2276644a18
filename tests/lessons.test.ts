// The lessons' checks, with real programs in the real engine.
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { RecordingSchema } from '../shared/formats/replay'
import { LESSON_IDS, type LessonId } from '../shared/lab/bot'
import { LESSONS } from '../shared/lab/lessons'
import { checkLesson } from '../shared/lab/lessons/check'
import { startDrawing } from '../shared/lab/lessons/drawing'
import { isPass } from '../shared/lab/lessons/lesson'
import { isInPocket } from '../shared/lab/lessons/pocket'
import { CLASSIC_BOARD } from '../shared/lab/boards'
import { playGame } from '../shared/lab/play'
import { cutRecording, DIRECTION_OF, lengthOf } from '../shared/play/recording'
import { startRun } from '../shared/play/run'
import { playThrough } from '../shared/play/timeline'
import { LESSON_TEXTS, NEW_BOT } from '../shared/messages/lessons'
import { en } from '../shared/messages/lessons/en'
import { PROGRAMS } from '../shared/messages/lessons/programs'
import { finish } from './support/recordings'
import { testSandbox } from './support/sandbox'

const TEXTS = LESSON_TEXTS.en
const sandbox = testSandbox()

const check = (id: LessonId, source: string, onGame: (done: number) => void = () => {}) =>
  checkLesson(LESSONS[id], { sandbox, source }, onGame)

const replayed = (recording) =>
  finish(playThrough(v.parse(RecordingSchema, JSON.parse(JSON.stringify(recording))))).game

function solutionWith(id: LessonId, right: string, wrong: string): string {
  expect(TEXTS[id].solution).toContain(right)
  return TEXTS[id].solution.replace(right, wrong)
}

const playing = (letters: string): string =>
  `export const move = ({ turn }) => ({ move: ${JSON.stringify([...letters].map((letter) => DIRECTION_OF[letter]))}[turn] ?? 'up' })`

describe.each(LESSON_IDS)('%s', (id) => {
  const { seeds } = LESSONS[id]

  test('the solution wins every game, which replays without it', async () => {
    const done: number[] = []
    const { hasPassed, endings, shown } = await check(id, TEXTS[id].solution, (count) => done.push(count))
    expect(hasPassed).toBe(true)
    expect(endings).toEqual(seeds.map(() => ({ type: 'won' })))
    expect(done).toEqual(seeds.map((_, index) => index + 1))
    expect(replayed(shown.recording).outcome).toEqual(
      shown.recording.stage ? { type: 'won' } : { type: 'round', winner: 0 },
    )
    expect((await check(id, playing(shown.recording.moves[0]))).hasPassed, 'a fixed list of moves').toBe(false)
  })

  test('the starter fails its first game, without a fault', async () => {
    const { hasPassed, endings, shown } = await check(id, TEXTS[id].starter)
    expect(hasPassed).toBe(false)
    expect(shown.ending).toBe(endings[0])
    expect(endings.filter((ending) => isPass(ending) || ending.type === 'fault')).toEqual([])
    expect(replayed(shown.recording).steps).toBe(shown.turns.length - 1)
  })

  test.each([...TEXTS[id].starter.match(/>>>/g)!.keys()])(
    'the check fails while gap %i is left undone',
    async (undone) => {
      let index = 0
      const source = PROGRAMS[id](en.comments, ({ solution, starter = '' }) =>
        index++ === undone ? starter : solution,
      )
      expect((await check(id, source)).hasPassed).toBe(false)
    },
  )
})

// The starter of `room` plays as the solution of `maze` does.
test.each([
  ['border', 'food'],
  ['food', 'alive'],
  ['alive', 'maze'],
  ['alive', 'room'],
  ['room', 'fill'],
  ['fill', 'medium'],
  ['medium', 'strong'],
] as const)('the solution of %s does not pass %s', async (earlier, id) => {
  const { hasPassed, shown } = await check(id, TEXTS[earlier].solution)
  expect(hasPassed).toBe(false)
  expect(shown.ending.type).not.toBe('fault')
})

describe('a mistake', () => {
  const MISTAKES: [id: LessonId, right: string, wrong: string, reason: string][] = [
    ['border', "'down'", "'right'", 'offBoard'],
    ['border', 'x === 0 && y === lastY', 'x === 0 && y === lastY - 1', 'leftBorder'],
    ['food', 'food.y < head.y', 'food.y > head.y', 'away'],
    ['alive', 'cell.y < 0', 'false', 'edge'],
    ['alive', '>= board.width', '> board.width', 'edge'],
    ['alive', '>= board.height', '> board.height', 'edge'],
    ['alive', 'you.body', 'you.body.slice(0, -1)', 'body'],
    ['alive', 'part.x === cell.x', 'false', 'neck'],
    ['maze', 'queue.push(next)', '', 'detour'],
    ['room', 'room < you.length', 'room < 0', 'pocket'],
    ['fill', 'x > 1', 'x > 0', 'missed'],
  ]

  test.each(MISTAKES)('in %s, "%s" as "%s", gives the reason %s', async (id, right, wrong, reason) => {
    const { hasPassed, shown } = await check(id, solutionWith(id, right, wrong))
    expect([hasPassed, shown.ending]).toEqual([false, { type: 'failed', reason }])
    expect(TEXTS[id].reasons).toHaveProperty(reason)
  })

  test('of going for the food on a crowded board has its sentence too', async () => {
    expect((await check('fill', TEXTS.room.solution)).shown.ending).toEqual({ type: 'failed', reason: 'pocket' })
    expect(TEXTS.fill.reasons).toHaveProperty('pocket')
  })

  test.each([
    ['border', 'UR'],
    ['food', 'UR'],
  ] as const)('in %s ends the game at the wrong step of %s', async (id, moves) => {
    expect((await check(id, playing(`${moves}UUUU`))).shown.recording.moves).toEqual([moves])
  })

  test('in the maze ends the game at the first step off a shortest way', async () => {
    const { recording } = (await check('maze', TEXTS.maze.starter)).shown
    const stepsInAll = async (moves: string) => {
      const source = `${TEXTS.maze.solution.replace('export function move', 'function search')}
        ${playing(moves).replace('export const move', 'const listed')}
        export const move = (state) => (state.turn < ${moves.length} ? listed(state) : search(state))`
      const { ending, turns } = await playGame(LESSONS.maze.start(LESSONS.maze.seeds[0]), [{ sandbox, source }])
      return ending.type === 'won' ? turns.length : Infinity
    }
    const [moves] = recording.moves
    const shortest = await stepsInAll('')
    expect(await stepsInAll(moves.slice(0, -1))).toBe(shortest)
    expect(await stepsInAll(moves)).toBeGreaterThan(shortest)
  })

  test('in room ends the game where the snake enters the pocket, before it crashes', async () => {
    const { recording } = (await check('room', TEXTS.room.starter)).shown
    expect(replayed(recording).snakes[0].alive).toBe(true)
    expect(isInPocket(replayed(cutRecording(recording, lengthOf(recording) - 1)))).toBe(false)
  })

  test('of not crossing cells off is the fault that the hint foretells', async () => {
    const { shown } = await check('maze', solutionWith('maze', 'free[next.x][next.y] = false', ''))
    expect(shown.ending).toMatchObject({ fault: { type: expect.stringMatching(/^(endless|memory)$/) } })
  })

  test('that is a fault ends the check, even where a game may be lost', async () => {
    const { hasPassed, endings } = await check('room', solutionWith('room', 'cells.length', 'cell.length'))
    expect(hasPassed).toBe(false)
    expect(endings).toMatchObject([{ type: 'fault', fault: { type: 'thrown' } }])
  })
})

describe('another honest way passes', () => {
  test('food, going up or down first', async () => {
    const source = `export const move = ({ you: { head }, board: { food: [food] } }) =>
      ({ move: food.y > head.y ? 'up' : food.y < head.y ? 'down' : food.x > head.x ? 'right' : 'left' })`
    expect((await check('food', source)).hasPassed).toBe(true)
  })

  test('alive, though the snake is shut in', async () => {
    const { alive } = LESSONS
    const { ending } = await playGame(alive.start(4), [{ sandbox, source: TEXTS.alive.solution }], alive.referee())
    expect(ending).toEqual({ type: 'passed' })
  })

  test.each(['alive', 'room'] as const)('%s, trying the ways in another order', async (id) => {
    const source = solutionWith(id, "'up', 'right', 'down', 'left'", "'down', 'left', 'up', 'right'")
    expect((await check(id, source)).hasPassed).toBe(true)
  })

  test('fill, by columns and the other way round', async () => {
    const source = `export const move = ({ you: { head: { x, y } }, board: { width, height } }) => ({
      move: y === 0 && x > 0 ? 'left' : x % 2 === 0 ? (y < height - 1 ? 'up' : 'right') : y > 1 || x === width - 1 ? 'down' : 'right' })`
    expect((await check('fill', source)).hasPassed).toBe(true)
  })
})

test('a pocket is no pocket if the tail leaves it in time', () => {
  const isShutIn = (snake: number[]) =>
    isInPocket(startDrawing({ width: 6, height: 6, snake, goal: { type: 'fill' } }).game)
  // The head has one free cell, the corner, and the tail's end lies below that.
  expect(isShutIn([1, 2, 8, 7, 6])).toBe(false)
  expect(isShutIn([1, 2, 8, 7, 6, 12])).toBe(true)
})

test('a new bot eats, and marks its food', async () => {
  const { ending, foods, turns } = await playGame(startRun({ ...CLASSIC_BOARD, seed: 1 }), [
    { sandbox, source: NEW_BOT.en },
  ])
  expect(ending.type).toBe('crashed')
  expect(foods).toBeGreaterThan(0)
  expect(turns[0].marks.blue).toHaveLength(1)
})
