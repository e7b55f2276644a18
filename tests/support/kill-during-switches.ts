import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { spawnApp } from './app'
import { dice } from './dice'
import { openHousehold } from './household'
import { inScratchFolder } from './scratch'

/** Backups of one player who has a star, games and a stage. Each is under another name, and so is another player. */
const makeBackups = (count) =>
  inScratchFolder(async (path) => {
    const house = await openHousehold(path)
    await house.clear('1-1')
    for (const meals of [1, 2, 3, 4, 5]) await house.play(meals)
    await house.run('newStage')
    const backups: string[] = []
    while (backups.length < count) {
      await house.run('renamePlayer', { id: 'first', name: `Visitor ${backups.length}` })
      backups.push(await house.backUp())
    }
    return backups
  })

/**
 * In each run, opens a backup and then switches from player to player, until the app is
 * killed at a random moment. Each visitor must then be there whole or not at all, and the first player must have lost nothing.
 */
export async function killDuringSwitches({ env, dataFolder, kills }) {
  const { below } = dice(7)
  const backups = await makeBackups(kills)
  const arrived = new Set<string>()
  const house = await openHousehold(dataFolder)
  await house.clear('1-2')
  house.game.send('newGame', { setup: { seed: 1 } })
  house.game.eat(3)
  await house.run('pause')
  const { id, steps } = house.game.view

  for (const content of backups) {
    const game = await spawnApp({ env, dataFolder })
    try {
      expect((await game.profile()).notices).toEqual([])
      game.page.on('console', (message) => message.type() === 'info' && arrived.add(message.text()))
      await game.page.evaluate((content) => {
        let known: string | undefined
        window.snake.subscribeToProfile(({ player, players }) => {
          if (player === known) return
          if (known) window.snake.send({ type: 'nextPlayer' })
          known = player
          console.info(players.find(({ id }) => id === player)!.name)
        })
        window.snake.send({ type: 'openDropped', name: 'visitor.snake', content })
      }, content)
      await sleep(below(2) ? below(40) : below(300))
      expect(game.problems).toEqual([])
    } finally {
      await game.kill()
    }
  }

  const after = await openHousehold(dataFolder)
  expect(after.names()).toEqual(expect.arrayContaining([...arrived]))
  for (const player of after.profile.state.players) {
    await after.run('switchPlayer', { id: player.id })
    const { progress, records, collection } = after.game.session.player
    if (player.id === 'first') expect([Object.keys(progress), after.game.view]).toMatchObject([['1-2'], { id, steps }])
    else expect([Object.keys(progress), records.totals.meals, collection.length]).toEqual([['1-1'], 15, 1])
    expect(after.badges()).toEqual(['firstStar'])
  }
  expect(after.profile.state.notices).toEqual([])
  const visitors = backups.map((_, number) => after.names().filter((name) => name === `Visitor ${number}`).length)
  return {
    arrived: visitors.filter((count) => count === 1).length,
    absent: visitors.filter((count) => count === 0).length,
  }
}
