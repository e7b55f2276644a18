import { describe, expect, test } from 'vitest'
import { drive } from '../../tests/support/driver'
import { en } from '../messages/en'
import { prepareRace } from '../modes/race'
import { startRun } from '../play/run'
import { Timeline } from '../play/timeline'
import { medalFor } from '../records/medals'
import { DEFAULT_SETUP } from '../rules/setup'
import { describeGameOver } from '../wording/game-over'
import { describeKind } from '../wording/names'

function slowedGame() {
  const game = drive({ level: 6 })
  game.eat()
  game.send('setLevel', { level: 1 })
  game.eat()
  return game
}

test('a game ends once for the records, whether it is lost or left; one never begun does not', () => {
  const game = drive({ level: 10 })
  game.send('newGame')
  game.steer('up')
  game.send('newGame')
  game.crash()
  game.steer('left')
  game.send('newGame')
  expect([game.records.entries.map(({ playMs }) => playMs / 35), game.overs]).toEqual([[1, 16], 1])
})

test('a slower level moves the game to its table once a step is taken at it, and that is said', () => {
  const game = drive({ rules: 'wrap' })
  game.steer('up')
  for (const by of [-1, 1]) game.send('changeSpeed', { by })
  game.tick()
  expect(game.view).toMatchObject({ standing: { level: 4 }, remark: undefined })
  game.send('changeSpeed', { by: -1 })
  game.tick()
  game.send('changeSpeed', { by: 1 })
  expect(game.view).toMatchObject({ level: 4, standing: { level: 3 }, remark: { type: 'slowerTable', level: 3 } })
  game.tick(40)
  expect(game.view).toMatchObject({ standing: { level: 3 }, remark: undefined })
})

test('a game that began at 6 and slowed to 1 is raced at 1, the level of its table', async () => {
  const game = slowedGame()
  game.crash()
  await game.load('race')
  expect(game.view).toMatchObject({ phase: 'ready', level: 1, ghost: expect.anything() })
})

test('after a death, Best and the race follow the level that is chosen', async () => {
  const game = slowedGame()
  game.crash()
  const slow = game.view.snakes[0].score
  game.send('playAgain')
  game.eat(5)
  game.crash()
  expect(game.view.standing).toMatchObject({ level: 6, best: game.view.snakes[0].score, isRecord: true })
  game.send('setLevel', { level: 2 })
  expect(game.view.standing).toMatchObject({ level: 2, best: 0, isRecord: true })
  game.send('changeSpeed', { by: -1 })
  expect(game.view.standing).toMatchObject({ level: 1, best: slow })
  await game.load('race')
  expect(game.view).toMatchObject({ level: 1, ghost: { finalScore: slow } })
})

test('when a race is over, the level on show is the one that it is tried again at', () => {
  const game = drive()
  game.session.begin(prepareRace(new Timeline(startRun({ ...DEFAULT_SETUP, level: 8 })), game.today))
  game.crash()
  expect(game.view).toMatchObject({ phase: 'over', level: 8 })
  game.send('changeSpeed', { by: 1 })
  game.send('playAgain')
  expect(game.view).toMatchObject({ phase: 'ready', level: 9, ghost: expect.anything() })
})

describe('pauses', () => {
  /** Plays `steps` steps and pauses for `pauseMs`, `times` times over. */
  function playInBursts(level, steps, pauseMs, times) {
    const game = drive({ rules: 'wrap', level })
    game.eat()
    for (; times > 0; times--) {
      game.send('pause')
      game.now += pauseMs
      game.steer(game.view.snakes[0].heading)
      game.tick(steps - 1)
    }
    return game
  }

  test.each([
    [10, 1, 250, 8],
    [10, 5, 250, 10],
    [4, 1, 500, 10],
    [1, 1, 2000, 15],
  ])(
    'at level %i, bursts of %i steps with %i ms between are practice after %i, and the game up to there counts',
    (...bursts) => {
      const game = playInBursts(...bursts)
      expect(game.view).toMatchObject({ phase: 'playing', assist: 'practice', remark: { type: 'stopStart' } })
      expect(game.records).toMatchObject({ entries: [{ assist: undefined }], totals: { games: 1 } })
    },
  )

  test.each([
    ['one each second, for good', 10, 29, 5000, 200],
    ['seven in a row', 10, 1, 5000, 7],
    ['any number that gain no time', 4, 1, 100, 200],
  ] as const)('cost nothing when there are %s', (_, ...[level, steps, pauseMs, times]) => {
    expect(playInBursts(level, steps, pauseMs, times).view.assist).toBeUndefined()
  })

  test('count when they go by way of the shelf', async () => {
    const game = drive({ rules: 'wrap', level: 10 })
    game.eat()
    for (let times = 0; times < 8; times++) {
      game.send('newGame')
      await game.load('continueGame')
      game.steer(game.view.snakes[0].heading)
    }
    expect(game.view.assist).toBe('practice')
  })
})

test('a record and a medal are each announced once, at the meal that wins them', () => {
  const game = drive({ maze: 'pillars', rules: 'wrap' })
  const featsOfNextMeal = () => (
    game.eat(),
    game.view.events
      .map(({ type }) => type)
      .filter((type) => type === 'record' || type === 'medal')
      .join()
  )
  const play = (meals) => {
    game.send('newGame', { setup: { seed: 1 } })
    return Array.from({ length: meals }, featsOfNextMeal).flatMap((feats, meal) =>
      feats ? `${feats} at ${meal + 1}` : [],
    )
  }
  expect([play(3), play(18), play(18)]).toEqual([[], ['record at 4', 'medal at 17'], []])
})

test('the dialog gives the score, the length, the time, the rank and the gap to the best', () => {
  const game = drive({ rules: 'wrap', maze: 'pillars', level: 1 })
  const detailAfter = (meals) => {
    game.send('newGame', { setup: { rules: 'classic', seed: 1 } })
    game.eat(meals)
    game.crash()
    return { ...game.view.snakes[0], lines: describeGameOver(game.model.viewGame(), en).detail.split('\n') }
  }
  const [first, second, third, fourth] = [3, 2, 6, 18].map(detailAfter)
  // A first game has beaten nothing, and a record short of bronze gets no star.
  expect(first.lines.at(-1)).toMatch(/^Length/)
  expect(third.lines.at(-1)).toBe(`New record, by ${third.score - first.score}!`)
  expect(second.lines).toEqual([
    'You hit the wall.',
    '',
    `Score: ${second.score}`,
    expect.stringMatching(/^Length 5 · Time \d:\d\d$/),
    `Rank 2, ${first.score - second.score} short of your best.`,
  ])
  expect(fourth.lines.slice(-2)).toEqual([`★ New record, by ${fourth.score - third.score}!`, 'Bronze medal!'])
})

test('a medal goes by the greatest length, though scissors have cut the snake since', () => {
  const game = drive({ maze: 'pillars', twists: ['power-ups'], seed: 1 })
  const medals: string[] = []
  const { snakes } = game.session.current.run.game
  while (snakes[0].greatestLength < 20 || snakes[0].length >= 20) {
    game.eat()
    medals.push(...game.view.events.flatMap((event) => (event.type === 'medal' ? event.medal : [])))
  }
  game.send('newGame')
  expect([medals, medalFor('pillars', game.records.mazeLengths.pillars!)]).toEqual([['bronze'], 'bronze'])
})

test('a lone snake with the helping hand has a table of its own, and wins no medal', () => {
  const game = drive({ maze: 'pillars', seats: [{ isHelped: true }] })
  game.eat(18)
  game.send('newGame', { setup: { seats: [] } })
  expect([game.view.standing!.best, game.records.mazeLengths]).toEqual([0, {}])
  expect(describeKind(game.records.entries[0], en)).toContain('Helping hand')
})

test.each([
  [15_230, 12_549, 'Finished!', 'The ghost won by 2.69.'],
  [12_549, 15_230, 'You Win', 'You beat the ghost by 2.69.'],
  [12_541, 12_549, 'Finished!', 'You tied with the ghost.'],
])('a race of %i ms against %i is titled “%s”, and says “%s”', (playMs, finalMs, title, verdict) => {
  const view = { ...drive({ sprint: 25 }).model.viewGame(), outcome: { type: 'won' as const }, playMs }
  const words = describeGameOver(
    { ...view, ghost: { score: 0, finalScore: 0, finalSteps: 0, finalMeals: 0, finalMs, splits: [] } },
    en,
  )
  expect([words.title, words.detail.split('\n').at(-1)]).toEqual([title, verdict])
})
