import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { CommandSchema } from '../../shared/contract/commands'
import { applyPatch } from '../../shared/contract/patch'
import { inScratchFolder } from '../support/scratch'
import { median, report } from './measure'
import { withApp } from './stage'
import { NATIVE_COMMANDS, tour } from './tour'
import { writeTenVeterans } from './veteran'

const ROUNDS = 3
/** Between two commands, for the writes and the animations of the one before. */
const REST_MS = 150

/** Keeps each feed as a global. It goes by the patches, since a whole feed would be copied over the bridge at each change. */
const FOLLOW_FEEDS = `{
  ${applyPatch.toString()}
  snake.subscribeToPatches((patches) => {
    for (const [name, patch] of patches) if (patch) window[name] = applyPatch(window[name], patch)
    window.onPatches?.()
  })
  undefined
}`

/** From the command to the end of the frame that shows its answer, in ms. */
const answerMs = (page, command, until) =>
  page.evaluate(`new Promise((resolve, reject) => {
    const startedAt = performance.now()
    const check = () => requestAnimationFrame(() => (${until}) ? setTimeout(() => resolve(performance.now() - startedAt)) : check())
    window.onPatches = () => ((window.onPatches = undefined), check())
    setTimeout(() => reject(new Error('No answer to ${command.type}')), 30000)
    snake.send(${JSON.stringify(command)})
  })`)

/** By name, the slowest time in one tour. */
async function timeTour({ page }) {
  const [times, used] = [new Map<string, number>(), new Set(NATIVE_COMMANDS)]
  await page.waitForFunction(() => new Promise(window.snake.subscribe))
  await page.evaluate(FOLLOW_FEEDS)
  async function time(type, fields = {}, { name = type, until = 'true' } = {}) {
    await sleep(REST_MS)
    times.set(name, Math.max(times.get(name) ?? 0, await answerMs(page, { type, ...fields }, until)))
    used.add(type)
  }
  async function read(expression) {
    await expect.poll(() => page.evaluate(expression), { timeout: 30_000 }).toBeTruthy()
    return page.evaluate(expression)
  }
  await tour(time, read)
  const missed = CommandSchema.options.map(({ entries }) => entries.type.literal).filter((type) => !used.has(type))
  if (missed.length > 0) throw new Error(`The tour leaves out ${missed.join(', ')}`)
  return times
}

async function reportTour(display, whose, data, limitMs) {
  const rounds: Map<string, number>[] = []
  while (rounds.length < ROUNDS) rounds.push(await withApp(display, timeTour, { data }))
  const times = [...rounds[0].keys()]
    .map((name) => ({ name, ms: median(rounds.map((round) => round.get(name))) }))
    .sort((a, b) => b.ms - a.ms)
  const result = `a median of ${median(times.map(({ ms }) => ms)).toFixed(0)} ms, and at worst ${times[0].ms.toFixed(0)} ms`
  report(`${times.length} screens and commands, ${whose}`, result, `all under ${limitMs} ms`, times[0].ms < limitMs)
  console.log(`       ${times.map(({ name, ms }) => `${name} ${ms.toFixed(0)}`).join(', ')}`)
}

export async function answers(display) {
  await reportTour(display, 'for a new player', '', 200)
  await inScratchFolder(async (data) => {
    writeTenVeterans(data)
    await reportTour(display, 'with ten times a veteran’s data', data, 300)
  })
}
