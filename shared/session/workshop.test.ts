import { expect, test } from 'vitest'
import { fromCode, toCode } from '../../electron/storage/share-code'
import { codeOfStage } from '../../tests/stages/checks'
import { drive } from '../../tests/support/driver'
import { serialise } from '../formats/format'
import { MOST_PROOF_STEPS } from '../formats/limits'
import { SNAKE_FILE_FORMAT } from '../formats/sharing'
import { en } from '../messages/en'
import { BLANK_STAGE, painted } from '../stages/editing'
import { editionOf } from '../stages/progress'
import { describeGameOver } from '../wording/game-over'
import { describeStageRace, describeStageTarget } from '../wording/stages'

const DRAWN = { ...BLANK_STAGE, rows: ['>A.*..', '......', '......', '......'] }

function drafting(stage: object = DRAWN) {
  const game = drive()
  game.send('newStage')
  const { id } = game.view.editing!
  game.send('changeStage', { id, stage })
  return Object.assign(game, { id })
}

const proofIn = (code) => JSON.parse(fromCode(code) as string).proof

const listOf = ({ model }) => model.session.player.collection.filter(({ isDeleted }) => !isDeleted)

test('a stage must be cleared to be shared, and again after an edit, but not after a new name', async () => {
  const game = drafting()
  const tryCopy = async () => (await game.load('copyCode', { id: game.id }), game.told.at(-1)!.type)
  expect(await tryCopy()).toBe('needsClear')
  game.send('toggleEditing')
  game.follow('RR')
  game.send('renameStage', { id: game.id, name: 'Mine' })
  expect(await tryCopy()).toBe('codeCopied')
  game.send('toggleEditing')
  expect(game.view).toMatchObject({ panel: 'workshop', editing: { lastTry: [1, 2, 3] } })
  game.send('changeStage', { id: game.id, stage: painted(DRAWN, [12], '#') })
  expect(await tryCopy()).toBe('needsClear')
})

test('the autopilot’s win is no clear', async () => {
  const game = drafting()
  game.send('toggleEditing')
  game.send('toggleAutopilot')
  game.tick(50)
  await game.load('copyCode')
  expect([game.view.outcome, game.told]).toEqual([{ type: 'won' }, [{ type: 'needsClear' }]])
})

test('the same stage received twice is one, and its author can be raced', async () => {
  const game = drive()
  for (let times = 0; times < 2; times++) await game.load('openCode', { text: codeOfStage('1-3') })
  expect(game.view).toMatchObject({ phase: 'ready', stage: { name: 'The Garden Gate' }, ghost: undefined })
  expect(listOf(game)).toHaveLength(1)
  await game.load('meetAuthor', { id: listOf(game)[0].id })
  expect(game.view.ghost).toBeDefined()
})

test('deleted stages wait in the bin with their bests and tries, until it is emptied', () => {
  const game = drive()
  const ids = Array.from({ length: 30 }, () => {
    game.send('newStage')
    const { id } = game.view.editing!
    game.send('changeStage', { id, stage: DRAWN })
    for (const moves of ['RR', 'R']) {
      game.send('playStage', { id })
      game.follow(moves)
    }
    game.send('deleteStage', { id })
    return id
  })
  expect([listOf(game), game.view.editing]).toEqual([[], undefined])
  game.send('restoreStage')
  game.send('restoreStage', { id: ids[0] })
  game.send('emptyBin')
  const kept = [ids[0], ids[29]]
  expect(game.model.session.player.collection).toMatchObject(kept.map((id) => ({ id, stage: DRAWN })))
  expect(Object.keys(game.session.player.progress)).toEqual(kept)
  expect(game.view.shelf).toMatchObject(kept.toReversed().map((id) => ({ occasion: { id } })))
})

test('win, edit, win, undo: the first win is still there', async () => {
  const game = drafting()
  for (const [stage, moves] of [
    [DRAWN, 'RR'],
    [{ ...DRAWN, rows: ['>A....', '.*....', '......', '......'] }, 'D'],
  ]) {
    game.send('changeStage', { id: game.id, stage })
    game.send('playStage', { id: game.id })
    game.follow(moves)
  }
  game.send('changeStage', { id: game.id, stage: DRAWN })
  await game.load('copyCode', { id: game.id })
  expect(proofIn(game.clipboard)).toEqual(['RR'])
})

test('a time limit that is set and removed again leaves the edition as it was', () => {
  const stage = { ...DRAWN, goal: { type: 'foods' as const, target: 1 } }
  expect(editionOf({ ...stage, goal: { ...stage.goal, steps: undefined } })).toBe(editionOf(stage))
})

test.each([
  [['>A.*', '....', '....', '....'], { state: 'found', path: [1, 2, 3], grading: { depth: 0, traps: 0 } }],
  [['>A#*', '..##', '....', '....'], { state: 'none' }],
])('Solve on %j gives %j', async (rows, solution) => {
  const game = drafting({ ...DRAWN, rows, pace: 'turns' })
  await game.load('toggleSolving')
  expect(game.view.editing!.solution).toEqual(solution)
})

test('a finished free game goes as a challenge on its seed', async () => {
  const game = drive({ seed: 5, twists: ['mice'] })
  await game.load('copyCode')
  expect(game.told).toEqual([{ type: 'nothingToShare' }])
  game.eat(2)
  game.crash()
  const { setup, snakes } = game.view
  await game.load('copyCode')

  const friend = Object.assign(drive(), { clipboard: game.clipboard })
  await friend.load('pasteCode')
  expect(friend.view).toMatchObject({ phase: 'ready', setup, ghost: { finalScore: snakes[0].score } })
})

test('a challenge that the autopilot played says so to the friend', async () => {
  const game = drive({ width: 6, height: 6 })
  game.send('toggleAutopilot')
  game.tick(Infinity)
  await game.load('copyCode')
  const friend = Object.assign(drive(), { clipboard: game.clipboard })
  await friend.load('pasteCode')
  expect(friend.view.ghost).toMatchObject({ assist: 'autopilot' })
  friend.crash()
  expect(describeGameOver(friend.model.viewGame(), en).detail).toContain('The ghost is the autopilot’s game.')
})

const shared = (changes) => toCode(serialise(SNAKE_FILE_FORMAT, { stage: DRAWN, proof: ['RR'], ...changes }))

test.each([
  ['a proof that stops short', shared({ proof: ['R'] }), 'unproven'],
  ['a proof that crashes', shared({ proof: ['U'] }), 'unproven'],
  ['a proof past the limit', shared({ proof: ['R'.repeat(MOST_PROOF_STEPS + 1)] }), 'longProof'],
  [
    'too many items',
    shared({ stage: { ...DRAWN, rows: ['>A'.padEnd(30, '*'), ...Array(29).fill('m'.repeat(30))] } }),
    'tooManyItems',
  ],
  ['no snake', shared({ stage: { ...DRAWN, rows: Array(4).fill('.*..') } }), 'invalid'],
  ['a later format', toCode('{"format":4}'), 'newer'],
])('a code with %s is refused, and changes nothing', async (_, text, flaw) => {
  const game = drive()
  const before = game.view
  await game.load('openCode', { text })
  expect(game.told).toMatchObject([{ type: 'codeRefused', refusal: { flaw } }])
  expect([game.view, listOf(game)]).toEqual([before, []])
})

test('racing the replay of one’s own stage is still a try at that stage', async () => {
  const game = drive()
  game.send('newStage', { copyOf: '1-1' })
  const { id } = game.view.editing!
  game.send('toggleEditing')
  game.eat()
  await game.load('watch')
  await game.load('race')
  expect(game.view).toMatchObject({ trial: { id }, ghost: expect.anything() })
})

test('Ctrl+C and Ctrl+G in a list mean the stage that it shows', async () => {
  const game = drafting()
  game.send('toggleEditing')
  game.follow('RR')
  game.send('playStage', { id: '1-1' })
  game.send('showPanel', { panel: 'workshop' })
  game.send('chooseStage', { id: game.id })
  await game.load('copyCode')
  await game.load('race')
  expect([proofIn(game.clipboard), game.view.trial!.id, game.view.ghost!.finalSteps]).toEqual([['RR'], game.id, 2])
})

test('a pasted code opens the received stage and not its copy, in the scenery that came last', async () => {
  const game = drive()
  await game.load('openCode', { text: shared({}) })
  const { id } = game.view.trial!
  game.follow('R')
  game.send('newStage', { copyOf: id })
  await game.load('openCode', { text: shared({ stage: { ...DRAWN, scenery: 'sky' } }) })
  expect(game.view).toMatchObject({ trial: { id }, steps: 1, stage: { scenery: 'sky' } })
  game.send('deleteStage', { id })
  game.send('emptyBin')
  await game.load('openCode', { text: shared({}) })
  expect([game.view.trial!.id, listOf(game).length]).toEqual([id, 2])
})

test('whoever beats the author is told so, and sends their own run', async () => {
  const game = drive()
  await game.load('openCode', { text: shared({ proof: ['DRRU'] }) })
  const { id } = game.view.trial!
  const results: unknown[] = []
  for (const moves of ['DDRRUU', 'RR']) {
    await game.load('meetAuthor', { id })
    expect(describeStageTarget(game.view, en)).toBe('The ghost’s result is 4 steps. Beat it!')
    game.follow(moves)
    await game.load('copyCode')
    results.push([describeStageRace(game.view, en), proofIn(game.clipboard)])
  }
  expect(results).toEqual([
    ['The ghost won by 2 steps.', ['DRRU']],
    ['You beat the ghost by 2 steps.', ['RR']],
  ])
})

test('a whole code opens though a cut-off quote of it comes first or last', async () => {
  const code = shared({})!
  for (const text of [`> ${code.slice(0, 60)}…\nHere it is again: ${code}`, `${code}\n> ${code.slice(0, 60)}`]) {
    const game = drive()
    await game.load('openCode', { text })
    expect([game.view.stage?.rows, game.told]).toEqual([DRAWN.rows, []])
  }
})

test('closing a replay goes back to the panel that it was opened from', async () => {
  const game = drive()
  game.eat()
  game.crash()
  const { id } = game.view
  game.send('showPanel', { panel: 'records' })
  await game.load('watch', { id })
  expect(game.view).toMatchObject({ panel: undefined, panelBehind: 'records' })
  game.send('closeReplay')
  expect(game.view).toMatchObject({ panel: 'records', panelBehind: undefined })
})
