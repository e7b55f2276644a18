import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { codeOfStage, PROOFS } from '../../tests/stages/checks'
import { drive } from '../../tests/support/driver'
import { en } from '../messages/en'
import { DIRECTION_OF } from '../play/recording'
import { describeHint } from '../wording/stages'

/** A game whose searches go on until they are stopped, or told to give up. */
function withEndlessSearches() {
  const searches: { isStopped: boolean; giveUp(): void }[] = []
  function onThread(job) {
    const state = { isStopped: false, giveUp() {} }
    const result = new Promise((resolve) => (state.giveUp = () => resolve(undefined)))
    if (job === 'solve') searches.push(state)
    return { result, stop: () => ((state.isStopped = true), state.giveUp()) }
  }
  return { game: drive({}, { platform: { onThread } }), searches }
}

test.each([
  ['steer', { direction: 'right', player: 0 }],
  ['showPanel', { panel: 'puzzles' }],
  ['goHome', {}],
  ['newGame', {}],
  ['playAgain', {}],
])('the search for a hint is stopped by %s, and costs no star', async (command, fields) => {
  const { game, searches } = withEndlessSearches()
  game.send('playStage', { id: 'p-1' })
  game.send('hint')
  expect([game.view.hint, searches[0].isStopped]).toEqual([{ steps: 0, isSought: true }, false])
  game.send(command, fields)
  expect([game.view.assist, searches[0].isStopped]).toEqual([undefined, true])
  await nextTurn()
  expect(game.view.hint).toBeUndefined()
})

test.each(['showPanel', 'editStage', 'toggleEditing', 'toggleSolving'])('Solve is stopped by %s', async (command) => {
  const { game, searches } = withEndlessSearches()
  game.send('newStage', { copyOf: 'p-1' })
  game.send('toggleSolving')
  expect(game.view.editing!.solution).toEqual({ state: 'sought' })
  game.send(command)
  expect([game.view.id, searches]).toMatchObject([expect.any(String), [{ isStopped: true }]])
  await nextTurn()
  expect(game.view.editing?.solution).toBeUndefined()
})

test('when the search gives up on a received puzzle, hints lead along the author’s run, with no more searching', async () => {
  const { game, searches } = withEndlessSearches()
  const [proof] = PROOFS['p-1']
  game.send('openCode', { text: codeOfStage('p-1') })
  game.follow('RD')
  game.send('hint')
  searches[0].giveUp()
  await nextTurn()
  expect(game.view.hint).toEqual({ steps: 1, way: DIRECTION_OF[proof[1]], isAuthors: true })
  game.send('rewind')
  while (!game.view.outcome) {
    game.send('hint')
    game.steer(game.view.hint!.way)
  }
  expect([game.view.steps, game.view.assist, searches.length]).toEqual([proof.length, 'hint', 1])
})

test.each([
  ['up', 'Hint: turn right {ArrowRight}'],
  ['right', 'Hint: straight on {ArrowUp}'],
  ['down', 'Hint: turn left {ArrowLeft}'],
  [undefined, 'Hint: Right'],
] as const)('with two keys and facing %s, a hint to the right reads “%s”', (facing, words) => {
  expect(describeHint({ steps: 0, way: 'right' }, 0, en, facing)).toBe(words)
})
