import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { PROOFS } from '../../tests/stages/checks'
import { copyingPuzzle, drive } from '../../tests/support/driver'
import { failChangesTo } from '../../tests/support/failing-disk'
import { openHousehold } from '../../tests/support/household'
import { inScratchFolder } from '../../tests/support/scratch'
import { DIRECTION_OF } from '../play/recording'
import { streakOn } from '../records/days'
import { BUILT_IN } from '../stages/built-in'
import { dailyOrder, idOfOrder } from '../stages/endless/grades'
import { THREAD_JOBS } from '../stages/thread-jobs'

/** A game whose puzzles are made when the test says so, each as a copy of a built-in one. */
function withMaker() {
  const making = new Map<string, (stage) => void>()
  function onThread(job, input) {
    if (job !== 'makePuzzle') return { result: Promise.resolve(THREAD_JOBS[job](input)), stop() {} }
    const id = idOfOrder(input)
    return { result: new Promise((resolve) => making.set(id, resolve)), stop: () => making.delete(id) }
  }
  const game = drive({}, { platform: { onThread } })
  const underWay = () => (game.model.followScreen(), [...making.keys()])
  async function make(model = 'p-1') {
    const [id] = underWay()
    making.get(id)!(BUILT_IN.get(model))
    await nextTurn()
    return id
  }
  const solve = (moves = PROOFS['p-1'][0]) => [...moves].forEach((letter) => game.steer(DIRECTION_OF[letter]))
  return { game, underWay, make, solve }
}

test('a given seed is waited for, with a sign of that, and then laid out', async () => {
  const { game, make } = withMaker()
  game.send('playPuzzle', { grade: 'hard', seed: 7 })
  expect(game.view).toMatchObject({ isMakingPuzzle: true, stage: undefined })
  await make()
  expect(game.view).toMatchObject({
    loading: undefined,
    mode: { type: 'puzzle' },
    trial: { id: 'endless-hard-7', list: 'puzzles' },
    stage: { name: 'Hard No. 7', rows: BUILT_IN.get('p-1')!.rows },
  })
})

test.each([['cancelLoading'], ['newGame']])('%s ends the wait and the making', (command) => {
  const { game, underWay } = withMaker()
  game.send('playPuzzle', { grade: 'hard', seed: 7 })
  expect(underWay()).toEqual(['endless-hard-7'])
  game.send(command)
  expect([underWay(), game.view.loading]).toEqual([[], undefined])
})

test.each([
  ['playing on, even after the next pause', (game) => (game.eat(), game.model.followScreen(), game.send('pause'))],
  ['going Home', (game) => game.send('goHome')],
  ['opening the editor', (game) => (game.send('showPanel', { panel: 'workshop' }), game.send('newStage'))],
])('the wait is given up for good by %s', (_, leave) => {
  const { game, underWay } = withMaker()
  game.eat()
  game.send('playPuzzle', { grade: 'hard', seed: 7 })
  expect(underWay()).toEqual(['endless-hard-7'])
  leave(game)
  expect([underWay(), game.view.isMakingPuzzle]).toEqual([[], undefined])
})

test('a step in the puzzle on the board ends the wait for another', async () => {
  const { game, make, solve } = withMaker()
  game.send('playPuzzle', { grade: 'hard', seed: 7 })
  await make()
  game.send('nextStage')
  solve(PROOFS['p-1'][0].slice(0, 5))
  await make()
  expect(game.view.trial!.id).toBe('endless-hard-7')
})

test('among the puzzles, each grade and the day’s puzzle are made ahead, and nowhere else is anything', async () => {
  const { game, underWay, make, solve } = withMaker()
  expect(underWay()).toEqual([])
  game.send('showPanel', { panel: 'puzzles' })
  const ahead = [await make(), await make(), await make(), await make()]
  expect([ahead.map((id) => id.split('-')[1]), underWay()]).toEqual([['easy', 'medium', 'hard', '2027'], []])
  game.send('playPuzzle', { grade: 'medium' })
  expect(game.view.trial.id).toBe(ahead[1])
  const next = await make()
  solve()
  game.send('nextStage')
  expect([game.view.trial.id, next === ahead[1]]).toEqual([next, false])
  game.send('newGame')
  expect(underWay()).toEqual([])
})

test('a kept, a solved and a shared puzzle carry their rows, whatever the maker gives later', async () => {
  const { game, underWay, make, solve } = withMaker()
  const { rows } = BUILT_IN.get('p-1')!
  game.send('playPuzzle', { grade: 'easy', seed: 7 })
  await make()
  solve(PROOFS['p-1'][0].slice(0, 3))
  game.send('newGame')
  game.send('playPuzzle', { grade: 'easy' })
  expect(game.view).toMatchObject({ steps: 3, stage: { rows } })
  solve(PROOFS['p-1'][0].slice(3))
  await game.load('copyCode')
  game.send('newGame')
  await game.load('playPuzzle', { grade: 'easy', seed: 7 })
  expect([game.view.steps, game.view.stage.rows, underWay().includes('endless-easy-7')]).toEqual([0, rows, false])

  const friend = drive()
  await friend.load('openCode', { text: game.clipboard })
  expect(friend.view.stage).toMatchObject({ name: 'Easy No. 7', rows })
})

test('an endless puzzle that was only looked at comes back, until another is asked for', async () => {
  const { game, make } = withMaker()
  game.send('playPuzzle', { grade: 'easy' })
  const id = await make()
  game.send('goHome')
  await game.load('playPuzzle', { grade: 'easy' })
  expect(game.view.trial!.id).toBe(id)
  game.send('nextStage')
  expect(await make()).not.toBe(id)
})

test.each(['puzzles', 'calendar'])('the daily puzzle leads back to the %s, if it was opened there', async (panel) => {
  const { game, make } = withMaker()
  game.send('showPanel', { panel })
  game.send('playDailyPuzzle')
  await make()
  game.send('nextStage')
  expect(game.view.panel).toBe(panel)
})

test('the daily puzzle is easy on Monday and hard at the weekend', () => {
  const week = [4, 5, 6, 7, 8, 9].map((day) => dailyOrder(`2027-01-0${day}`).grade)
  expect([...week, dailyOrder('2027-01-10').grade].join()).toBe('easy,easy,medium,medium,medium,hard,hard')
})

test.each([
  ['on its day', '2027-01-01', '2027-01-01', true],
  ['just after its midnight', '2027-01-01', '2027-01-02', true],
  ['days later', '2027-01-01', '2027-01-03', false],
  ['after opening it late', '2027-01-02', '2027-01-02', false],
])(
  'a daily puzzle that is solved %s: opened on %s, solved on %s, counts for the streak: %s',
  async (_, opened, solved, counts) => {
    const { game, make, solve } = withMaker()
    game.today = opened
    game.send('playDailyPuzzle', { date: '2027-01-01' })
    await make()
    game.today = solved
    solve()
    expect([game.session.player.progress['daily-2027-01-01'].met, streakOn(game.records.days, '2027-01-01')]).toEqual([
      [true, true],
      Number(counts),
    ])
  },
)

test('a daily puzzle that was only looked at on its day counts when it is solved on the next', async () => {
  const { game, make, solve } = withMaker()
  game.send('playDailyPuzzle')
  await make()
  game.send('goHome')
  game.today = '2027-01-02'
  game.send('playDailyPuzzle', { date: '2027-01-01' })
  await make()
  solve()
  expect(streakOn(game.records.days, '2027-01-02')).toBe(1)
})

test('a solved daily puzzle keeps its day, even if the records could not be written', () =>
  inScratchFolder(async (path) => {
    const house = await openHousehold(path, copyingPuzzle('p-1'))
    await house.run('playDailyPuzzle')
    failChangesTo(house.folder, ['records'])
    house.game.follow(PROOFS['p-1'][0])
    await house.settle()
    expect(streakOn((await openHousehold(path)).game.records.days, '2027-01-01')).toBe(1)
  }))

test('the day’s result can be copied once it is solved, and tomorrow’s puzzle cannot be opened', async () => {
  const { game, underWay, make, solve } = withMaker()
  game.send('playDailyPuzzle', { date: '2027-01-02' })
  expect(underWay()).toEqual([])
  game.send('playDailyPuzzle')
  await make()
  solve()
  await game.load('copyResult', { date: '2027-01-01', ofPuzzle: true })
  expect(game.clipboard).toBe('GreedSnake 2027-01-01 · Daily Puzzle · Medium · ⭐⭐⭐ 20 steps · Streak: 1')
  game.send('nextStage')
  expect(game.view.panel).toBe('calendar')
})

test('Solve in the Workshop grades the draft', async () => {
  const game = drive()
  game.send('newStage', { copyOf: 'p-14' })
  await game.load('toggleSolving')
  expect(game.view.editing.solution.grading).toEqual({ depth: expect.closeTo(8.4, 1), traps: 3 })
})
