import { setTimeout as sleep } from 'node:timers/promises'
import { DIRECTION_OF } from '../../shared/play/recording'
import { PROOFS } from '../stages/checks'
import { cpuPercent, interleave, memoryMb, report, reportRatio } from './measure'
import { playGreedily, withApp, withEmptyWindow } from './stage'

/** The boss's piece has the most notes a second, and the most at once. */
const BOSS_STAGE = '1-8'

/** All but wins the stage, so that every layer plays, and stops under a panel, so that nothing else is at work. */
async function playEveryLayer(page, musicVolume) {
  const ways = [...PROOFS[BOSS_STAGE][0].slice(0, -1)].map((letter) => DIRECTION_OF[letter])
  await page.evaluate(`new Promise((resolve) => {
    snake.send({ type: 'changeSettings', settings: { musicVolume: ${musicVolume} } })
    snake.send({ type: 'playStage', id: '${BOSS_STAGE}' })
    snake.subscribe(({ stage }) => stage && resolve())
  })`)
  await page.evaluate(`new Promise((resolve) => {
    for (const way of ${JSON.stringify(ways)}) snake.changeDirection(way), snake.send({ type: 'pause' })
    snake.send({ type: 'showPanel', panel: 'keys' })
    snake.subscribe(({ panel, headway }) => panel && headway.value === headway.target - 1 && resolve())
  })`)
}

/** There is no sound before the first input. */
const startSound = (page) => page.keyboard.press('Shift')

export async function music(display) {
  const cpuAt = (musicVolume) => () =>
    withApp(display, async ({ page, pid }) => {
      await playEveryLayer(page, musicVolume)
      await startSound(page)
      await sleep(4000)
      return cpuPercent(pid, 12)
    })
  const [on, off] = await interleave(3, cpuAt(50), cpuAt(0))
  const result = `${on.toFixed(1)}% of a core against ${off.toFixed(1)}%: ${(on - off).toFixed(1)}% more`
  report('CPU with the busiest piece and all its layers, beside no music', result, 'at most 4% more', on - off <= 4)

  const settledMemory = async ({ pid }) => (await sleep(6000), memoryMb(pid))
  async function inPlay(app) {
    await startSound(app.page)
    await playGreedily(app.page, { seed: 1 })
    return settledMemory(app)
  }
  const sizes = await interleave(
    3,
    () => withApp(display, inPlay),
    () => withEmptyWindow(display, settledMemory),
  )
  reportRatio('Memory in play with music', sizes, 'MB', 1.25)
}
