import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { currentBest, starsAmong } from '../../shared/stages/progress'
import { PROOFS } from '../../tests/stages/checks'
import { inScratchFolder } from '../../tests/support/scratch'
import { openPlayer } from '../../tests/support/stored-player'

async function clear({ game, save }, id, moves = PROOFS[id][0]) {
  game.send('playStage', { id })
  game.follow(moves)
  await save()
}

test.each([[[]], [['progress.json']], [['progress.json', 'progress.copy.json']], [['progress.json', 'tries']]])(
  'progress is whole after a restart without %j',
  (lost) =>
    inScratchFolder(async (folder) => {
      const player = await openPlayer(folder)
      await clear(player, '1-1')
      await clear(player, 'p-3')
      for (const name of lost) rmSync(join(folder, name), { recursive: true })
      const { game } = await openPlayer(folder)
      expect(game.session.player.progress).toEqual(player.game.session.player.progress)
      expect(starsAmong(game.session.player.progress, ['1-1', 'p-3'])).toBe(6)
    }),
)

test('only each stage’s best try is kept, and an older file that is put back takes it in', () =>
  inScratchFolder(async (folder) => {
    const player = await openPlayer(folder)
    await clear(player, 'p-3', 'ULDR' + PROOFS['p-3'][0])
    const older = readFileSync(join(folder, 'progress.json'))
    await clear(player, 'p-3')
    for (const name of ['progress.json', 'progress.copy.json']) writeFileSync(join(folder, name), older)
    const { game } = await openPlayer(folder)
    expect([game.session.player.progress['p-3']!.steps, readdirSync(join(folder, 'tries')).length]).toEqual([18, 1])
  }))

test('a win that format 2 stored under a wrong edition, after a time limit was removed, is found again', () =>
  inScratchFolder(async (folder) => {
    const player = await openPlayer(folder)
    player.game.send('newStage', { copyOf: 'p-3' })
    const [{ id, stage }] = player.game.model.session.player.collection
    await clear(player, id, PROOFS['p-3'][0])
    const stages = { [id]: { ...player.game.session.player.progress[id], edition: 'wrong' } }
    for (const name of ['progress.json', 'progress.copy.json'])
      writeFileSync(join(folder, name), JSON.stringify({ format: 2, stages }))
    for (let launches = 0; launches < 2; launches++)
      expect(currentBest((await openPlayer(folder)).game.session.player.progress, id, stage)).toMatchObject({
        steps: 18,
      })
  }))
