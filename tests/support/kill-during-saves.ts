import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { spawnApp } from './app'
import { dice } from './dice'

/**
 * Plays games of a fifth of a second each, so that saves follow each other closely, and kills the app at random moments.
 * After each kill, every game that was seen to end must be in the records and every file must be readable.
 */
export async function killDuringSaves({ env, dataFolder, kills }) {
  const { below } = dice(5)
  const finished: string[] = []
  for (let round = 0; ; round++) {
    const game = await spawnApp({ env, dataFolder })
    try {
      const records = await game.records()
      expect((await game.profile()).notices).toEqual([])
      expect(records.totals.games).toBeGreaterThanOrEqual(finished.length)
      expect(records.entries.map((entry) => entry.id)).toEqual(expect.arrayContaining(finished.slice(-8)))
      const replays = records.entries.map(({ id }) => `replays/${id}.snake`)
      for (const file of [...readdirSync(dataFolder).filter((name) => name.endsWith('.json')), ...replays]) {
        expect(JSON.parse(readFileSync(join(dataFolder, file), 'utf8')), file).toMatchObject({ format: 2 })
      }
      if (round === kills) return finished.length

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
      await game.page.evaluate(`
        snake.newGame({ width: 8, height: 8, level: 10 })
        snake.subscribe(({ phase, id, events }) => {
          if (phase === 'ready') snake.changeDirection('up')
          if (events.some(({ type }) => type === 'died')) console.info(id), snake.newGame(), snake.send({ type: 'toggleMute' })
        })`)
      await hasEnded
      await sleep(delayMs)
      expect(game.problems).toEqual([])
    } finally {
      await game.kill()
    }
  }
}
