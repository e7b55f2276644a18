import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { FORMAT_VERSION } from '../../shared/formats/format'
import { DEFAULT_SETUP } from '../../shared/rules/setup'
import { SHORT_GAMES_KEPT } from '../../shared/session/shelf'
import { BLANK_STAGE } from '../../shared/stages/editing'
import { editionOf } from '../../shared/stages/progress'
import { PROOFS } from '../stages/checks'
import { spawnApp } from './app'
import { dice } from './dice'
import { copyingPuzzle } from './driver'
import { seedWithFoodAt } from './game-page'
import { openHousehold } from './household'
import { explore } from './rooms'

/** A puzzle that one step clears. Its seed counts the rounds of work, so that each is another edition. */
const DRAFT = { ...BLANK_STAGE, pace: 'turns' as const, rows: ['>A*.', '....', '....', '....'] }
const SMALL = { ...DEFAULT_SETUP, width: 8, height: 8, level: 10 }
const FED_AT_ONCE = { ...SMALL, seed: seedWithFoodAt(SMALL, -8) }

/** Leaves an expedition at its first offer, a boss fight and an endless puzzle on the shelf. Gives the id and the steps of each. */
async function shelveLongGames(dataFolder) {
  const { game, run } = await openHousehold(dataFolder, copyingPuzzle('p-96'))
  await run('playExpedition', { seed: 1 })
  explore(game)
  await run('playStage', { id: '2-8' })
  game.follow(PROOFS['2-8'][0].slice(0, 200))
  await run('playPuzzle', { grade: 'easy' })
  game.follow(PROOFS['p-96'][0].slice(0, 12))
  await run('newGame')
  expect(game.view.shelf).toHaveLength(3)
  return game.view.shelf.map(({ id, steps }) => ({ id, steps }))
}

/**
 * Over and over, a fifth of a second each time: takes a long game off the shelf and puts it back, edits a bot and a draft, clears the draft,
 * leaves a short game on the shelf, and plays another to its end. The app is killed at random moments.
 * All that came before a game that was seen to end must then be there, in files that can be read.
 */
export async function killDuringSaves({ env, dataFolder, kills }) {
  const { below } = dice(5)
  const longGames = await shelveLongGames(dataFolder)
  const finished: string[] = []
  /** As the launch before found things. Fewer games are played between two kills than the records list as recent. */
  let before: { finished: number; games: number; ids: string[] } | undefined
  for (let round = 0; ; round++) {
    const game = await spawnApp({ env, dataFolder })
    try {
      const records = await game.records()
      const ids = records.entries.map(({ id }) => id)
      before ??= { finished: 0, games: records.totals.games, ids }
      expect(ids).toEqual(expect.arrayContaining(finished.slice(before.finished)))
      expect(records.totals.games - before.games).toBe(ids.filter((id) => !before.ids.includes(id)).length)
      before = { finished: finished.length, games: records.totals.games, ids }
      // A game that is begun and left between two writes may be known from its replay alone, and the launch then says so.
      expect([[], [{ type: 'recordsRestored' }]]).toContainEqual((await game.profile()).notices)
      const [[draft], progress, view] = [await game.collection(), await game.progress(), await game.view()]
      const { shelf } = view
      expect([view, ...shelf].map(({ id, steps }) => ({ id, steps }))).toEqual(expect.arrayContaining(longGames))
      if (finished.length > 0) {
        const editions = [0, 1, 2].map((ahead) => editionOf({ ...DRAFT, seed: finished.length + ahead }))
        expect(editions).toEqual(expect.arrayContaining([editionOf(draft.stage), progress[draft.id]!.edition]))
        const shortGames = shelf.filter(({ occasion }) => occasion.type === 'free')
        expect(shortGames.length).toBeGreaterThanOrEqual(Math.min(SHORT_GAMES_KEPT, finished.length))
        const [{ bots }, { tallies }] = [await game.lab(), await game.trophies()]
        expect([0, 1, 2].map((ahead) => `// ${finished.length + ahead}`)).toContain(bots[0].source)
        expect(tallies.workshop!.games).toBeGreaterThanOrEqual(finished.length)
      }
      const replays = ids.map((id) => `replays/${id}.snake`)
      for (const file of [...readdirSync(dataFolder).filter((name) => name.endsWith('.json')), ...replays]) {
        expect(JSON.parse(readFileSync(join(dataFolder, file), 'utf8')), file).toMatchObject({ format: FORMAT_VERSION })
      }
      if (round === kills) return finished.length

      if (!draft) await game.send({ type: 'newStage' })
      await expect.poll(game.collection).toHaveLength(1)
      const [{ id }] = await game.collection()
      // Half of the kills follow the end of a game at once; the others fall anywhere in the next one.
      const endings = 1 + below(3)
      const delayMs = below(2) * below(200)
      const hasEnded = new Promise<void>((resolve) => {
        const goal = finished.length + endings
        game.page.on(
          'console',
          (message) => message.type() === 'info' && finished.push(message.text()) >= goal && resolve(),
        )
      })
      await game.page.evaluate(`{
        let seed = ${finished.length}
        const takeUp = (id) => new Promise((resolve) => {
          const stop = snake.subscribe((view) => view.id === id && resolve(Promise.resolve().then(() => stop())))
          snake.send({ type: 'continueGame', id })
        })
        async function work() {
          await takeUp(${JSON.stringify(longGames)}[++seed % 3].id)
          snake.send({ type: 'changeBot', id: 'lesson-border', source: '// ' + seed })
          snake.send({ type: 'changeStage', id: '${id}', stage: { ...${JSON.stringify(DRAFT)}, seed } })
          snake.send({ type: 'playStage', id: '${id}' })
          snake.changeDirection('right')
          for (const setup of ${JSON.stringify([FED_AT_ONCE, { ...SMALL, seed: FED_AT_ONCE.seed + 1 }])}) {
            snake.newGame(setup)
            snake.changeDirection('up')
          }
          snake.send({ type: 'toggleMute' })
        }
        snake.subscribe(({ id, events }) => events.some(({ type }) => type === 'died') && (console.info(id), work()))
        void work()
      }`)
      await hasEnded
      await sleep(delayMs)
      expect(game.problems).toEqual([])
    } finally {
      await game.kill()
    }
  }
}
