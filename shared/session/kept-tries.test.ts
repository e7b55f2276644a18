import { expect, test } from 'vitest'
import { codeOfStage, PROOFS } from '../../tests/stages/checks'
import { drive } from '../../tests/support/driver'
import { BLANK_STAGE } from '../stages/editing'

function begin(game, id, steps) {
  game.send('playStage', { id })
  game.follow(PROOFS[id][0].slice(0, steps))
  game.send('pause')
  return game.view.id
}

const triesOf = (game) => game.view.shelf.map(({ occasion, steps }) => `${occasion.id} ${steps}`)

test('each stage keeps its own try from the first step, and choosing the stage takes it up', () => {
  const game = drive()
  const ids = [begin(game, 'p-24', 42), begin(game, '3-4', 1), begin(game, 'p-1', 1)]
  game.send('newGame')
  expect(triesOf(game)).toEqual(['p-1 1', '3-4 1', 'p-24 42'])
  for (const [index, id] of ['p-24', '3-4', 'p-1'].entries()) {
    for (let times = 0; times < 2; times++) game.send('playStage', { id })
    expect(game.view).toMatchObject({ id: ids[index], phase: 'paused', trial: { id } })
  }
})

test('Next takes up a kept try, and a clear removes it', () => {
  const game = drive()
  begin(game, 'p-6', 3)
  begin(game, 'p-1', Infinity)
  game.send('nextStage')
  expect(game.view).toMatchObject({ steps: 3, trial: { id: 'p-6' } })
  game.follow(PROOFS['p-6'][0].slice(3))
  game.send('playStage', { id: 'p-6' })
  expect(game.view).toMatchObject({ steps: 0, shelf: [] })
})

test('a pasted code takes up the kept try at its stage', () => {
  const game = drive()
  const paste = () => game.send('openCode', { text: codeOfStage('p-3') })
  paste()
  game.follow(PROOFS['p-3'][0].slice(0, 4))
  for (const leave of ['goHome', 'newGame']) {
    game.send(leave)
    paste()
    expect(game.view).toMatchObject({ steps: 4, isHome: false, shelf: [] })
  }
})

test('starting over gives up the try, and no other', () => {
  const game = drive()
  begin(game, '1-2', 5)
  begin(game, '1-1', 5)
  game.send('playAgain')
  game.send('playStage', { id: '1-1' })
  expect([game.view.steps, triesOf(game)]).toEqual([0, ['1-2 5']])
})

test('the speed keys leave a paused try alone', () => {
  const game = drive()
  game.send('playStage', { id: '1-5' })
  for (let failures = 0; failures < 3; failures++) {
    game.crash()
    // As from the map.
    game.send('playStage', { id: '1-5' })
  }
  for (const by of [-1, 1]) {
    game.follow(PROOFS['1-5'][0].slice(0, 4))
    game.send('pause')
    const { id } = game.view
    game.send('changeSpeed', { by })
    expect(game.view).toMatchObject({ id, steps: 4, trial: { otherLevel: undefined } })
    game.send('playAgain')
    game.send('changeSpeed', { by })
    expect(game.view.level).toBe(by < 0 ? 2 : 3)
  }
})

test('a race and the autopilot each put a paused try on the shelf', async () => {
  const game = drive()
  game.send('openCode', { text: codeOfStage('1-1') })
  const { id } = game.view.trial!
  game.follow(PROOFS['1-1'][0])
  game.send('playAgain')
  game.follow(PROOFS['1-1'][0].slice(0, 6))
  for (const command of ['race', 'meetAuthor', 'toggleAutopilot']) {
    await game.load(command, command === 'meetAuthor' ? { id } : {})
    expect(triesOf(game), command).toEqual([`${id} 6`])
    game.send('playStage', { id })
    expect(game.view).toMatchObject({ steps: 6, ghost: undefined, assist: undefined })
  }
})

test('in a puzzle Z undoes R, each R in its turn, but not while it is held', () => {
  const game = drive()
  const first = begin(game, 'p-3', 7)
  game.send('playAgain')
  const second = begin(game, 'p-3', 1)
  for (const command of ['playAgain', 'playAgain']) game.send(command)
  game.send('rewind', { isHeld: true })
  expect(game.view).toMatchObject({ steps: 0, canUndoRestart: true })
  game.send('rewind')
  expect(game.view).toMatchObject({ id: second, steps: 1 })
  for (const command of ['newGame', 'continueGame', 'rewind', 'rewind']) game.send(command)
  expect(game.view).toMatchObject({ id: first, steps: 7, canUndoRestart: false })
})

test('a try at a draft waits through an edit that is undone, and makes way for a try at the edited draft', () => {
  const game = drive()
  const drawn = { ...BLANK_STAGE, pace: 'turns', rows: ['>A...*', '......', '......', '......'] }
  game.send('newStage')
  const { id } = game.view.editing!
  const tryOut = (stage) => {
    game.send('editStage', { id })
    game.send('changeStage', { id, stage })
    game.send('toggleEditing')
    return game.view.steps
  }
  tryOut(drawn)
  game.follow('RR')
  expect([tryOut({ ...drawn, seed: 2 }), tryOut(drawn), tryOut({ ...drawn, seed: 2 })]).toEqual([0, 2, 0])
  game.follow('R')
  game.send('newGame')
  expect(triesOf(game)).toEqual([`${id} 1`])
})

test('a clear in a race removes the try that the race put on the shelf', async () => {
  const game = drive()
  begin(game, '1-1', Infinity)
  begin(game, '1-1', 5)
  await game.load('race')
  game.follow(PROOFS['1-1'][0])
  expect(game.view).toMatchObject({ outcome: { type: 'won' }, shelf: [] })
})
