// What a player of 2.0.0 keeps of the stages that have been rebuilt since. They cleared 1-8 and 6-8, and left tries at 2-8 and 1-8.
import { cpSync, readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { BUILT_IN } from '../shared/stages/built-in'
import { currentBest, starCount } from '../shared/stages/progress'
import { PROOFS } from './stages/checks'
import { drive } from './support/driver'
import { inScratchFolder } from './support/scratch'
import { openPlayer } from './support/stored-player'

const asVeteran = (work) =>
  inScratchFolder(async (folder) => {
    cpSync('tests/fixtures/format-2/veteran', folder, { recursive: true })
    await work(await openPlayer(folder), () => openPlayer(folder))
  })

const triesOf = ({ view }) => view.shelf.map(({ occasion, steps }) => `${occasion.id} at ${steps}`)

test('the stars, the best replay and the unfinished tries outlast a clear of the new stage', () =>
  asVeteran(async ({ game, save }, reopen) => {
    const old = game.session.player.progress['1-8']
    expect(game.view).toMatchObject({ trial: { id: '1-8' }, steps: 30, stage: { goal: { type: 'outEat' } } })
    expect([starCount(old), currentBest(game.session.player.progress, '1-8', BUILT_IN.get('1-8')!)]).toEqual([
      3,
      undefined,
    ])

    game.send('playStage', { id: '1-8' })
    expect(game.view).toMatchObject({ steps: 0, fight: { boss: 'dozy' } })
    game.follow(PROOFS['1-8'][0])
    expect(game.view.outcome).toEqual({ type: 'won' })
    await save()

    const { game: again } = await reopen()
    expect(triesOf(again)).toEqual(['1-8 at 30', '2-8 at 40'])
    expect(currentBest(again.session.player.progress, '1-8', BUILT_IN.get('1-8')!)).toBeDefined()
    again.send('watch', { id: old.id })
    await vi.waitFor(() =>
      expect(again.view).toMatchObject({ replay: { length: old.steps }, stage: { goal: { type: 'outEat' } } }),
    )
  }))

test('an old try goes on against the old rival', () =>
  asVeteran(async ({ game }) => {
    await game.load('continueGame', { id: game.view.shelf[0].id })
    expect(game.view).toMatchObject({
      trial: { id: '2-8' },
      steps: 40,
      fight: undefined,
      snakes: [{}, { alive: true }],
    })
    game.crash()
    expect(game.view.outcome.type).toBe('lost')
  }))

test('the code of an old rival’s stage opens as a received stage', async () => {
  const game = drive()
  await game.load('openCode', { text: readFileSync('tests/fixtures/format-2/rival-code.txt', 'utf8') })
  expect(game.view).toMatchObject({
    trial: { list: 'workshop' },
    stage: { goal: { type: 'outEat' } },
    snakes: [{}, {}],
  })
})
