import { expect } from '@playwright/test'
import { PANELS } from '../../shared/contract/panels'
import { botIdOf } from '../../shared/lab/bot'
import { LESSON_TEXTS } from '../../shared/messages/lessons'
import { changeSetup, DEFAULT_SETUP } from '../../shared/rules/setup'
import { codeOfStage, PROOFS } from '../stages/checks'
import { holdCutsceneAt } from './cutscenes'
import { botsWayToFirstMeal } from './recordings'

/** The setup with the longest name, and with all that a lone snake's dashboard can show. */
const BUSY = changeSetup(DEFAULT_SETUP, {
  maze: 'switchback',
  foodCount: 5,
  level: 10,
  seed: 1,
  twists: ['bonus', 'portals', 'growing-walls', 'rush'],
})

/** Brings up each screen in turn, with things on it, and calls `check` with its name. The dialogs must be being recorded. */
export async function visitEveryScreen(game, check) {
  const { page } = game
  async function eat() {
    await game.stepThrough(botsWayToFirstMeal(BUSY))
    await game.sees({ phase: 'paused', snakes: [{ meals: 1 }] })
  }
  async function checkTabs(panel, name) {
    const tabs = await panel.getByRole('tab').all()
    await check(name)
    for (const tab of tabs.slice(1, 4)) {
      await tab.press('Enter')
      await expect(tab).toHaveAttribute('aria-selected', 'true')
      await check(`${name}: ${await tab.textContent()}`)
    }
  }

  await check('home')

  await game.newGame(BUSY)
  await eat()
  await game.press('Space')
  await game.sees({ phase: 'over' })
  await page.locator('.controls .primary').waitFor()
  await check('game over')
  await game.set({ results: 'board' })
  await page.locator('.next-steps').waitFor()
  await check('results on the board')
  await game.send({ type: 'watch', ending: true })
  await game.sees({ phase: 'over', replay: expect.anything() })
  await check('replay')
  await game.send({ type: 'race' })
  await game.sees({ phase: 'ready', ghost: expect.anything() })
  await eat()
  await check('paused race')
  await game.send({ type: 'playDaily' })
  await game.sees({ daily: expect.any(String) })
  await check('daily')
  await game.newGame({ ...DEFAULT_SETUP, level: 1 })
  await game.press('b', 'p')
  await game.sees({ phase: 'paused', autopilot: expect.anything() })
  await check('autopilot')
  await game.newGame({ ...BUSY, players: ['human', 'human', 'medium', 'strong'] })
  await check('match')
  await game.newGame({
    ...BUSY,
    twists: ['ice', 'moult', 'power-ups'],
    players: ['human', 'human', 'human', 'strong'],
    contest: 'team',
  })
  await check('team')
  await game.newGame({ ...BUSY, sprint: 100 })
  await check('sprint')
  await game.newGame({ ...BUSY, twists: [...BUSY.twists, 'poison', 'keys', 'ice'] })
  await check('many twists')
  await game.send({ type: 'playStage', id: '2-8' })
  await game.sees({ trial: { id: '2-8' } })
  await check('boss')
  await game.send({ type: 'playExpedition', seed: 2 })
  await page.locator('.purse').waitFor()
  await check('expedition')
  for (const type of ['toggleAutopilot', 'toggleFastForward']) await game.send({ type })
  for (const room of [1, 2, 3]) {
    await game.sees({ expedition: { room, offer: expect.any(Array) } })
    await page.locator('.offer :focus').waitFor()
    if (room > 1) await check(`offer after room ${room}`)
    await game.send({ type: 'choose', index: room === 2 ? 2 : 0 })
  }
  await game.send({ type: 'playStage', id: '1-1' })
  await game.stepThrough('UU')
  await game.sees({ phase: 'over' })
  await check('failed stage')
  await game.send({ type: 'openCode', text: codeOfStage('p-24') })
  await game.sees({ stage: { pace: 'turns' } })
  await check('received puzzle')
  await game.stepThrough(PROOFS['p-24'][0])
  await game.sees({ phase: 'over' })
  await check('solved puzzle')
  await game.send({ type: 'playStage', id: 'p-96' })
  await game.sees({ trial: { id: 'p-96' } })
  await check('puzzle with gravity')
  await game.stepThrough(PROOFS['p-96'][0])
  await page.locator('.chapter-moment').waitFor()
  await page.evaluate(() =>
    document
      .querySelector('.chapter-moment')!
      .getAnimations()
      .forEach((animation) => animation.finish()),
  )
  await check('the last puzzle’s moment')
  await game.send({ type: 'newStage', maze: 'castle' })
  await page.locator('.editor').waitFor()
  await checkTabs(page.getByRole('dialog'), 'editor')
  await visitLab(game, check, checkTabs)
  await game.send({ type: 'goHome' })
  await page.locator('.continue').waitFor()
  await check('home with a game on the shelf')

  await game.newGame({ ...BUSY, players: ['human', 'human', 'weak'] })
  await game.send({ type: 'finishCutscene', cutscene: 'opening' })
  for (const panel of PANELS) await checkTabs(await game.open(panel), panel)
}

/** A lesson that has failed and then passed, and a bot with a fault. It leaves the Lab on its lists, with that bot in them. */
async function visitLab(game, check, checkTabs) {
  const { page } = game
  const id = botIdOf('border')
  const { starter, solution } = LESSON_TEXTS.en.border
  await game.send({ type: 'changeBot', id, source: starter })
  await game.send({ type: 'runBot', id })
  await page.locator('.lab-verdict .bad').waitFor()
  await checkTabs(page.getByRole('dialog'), 'failed lesson')
  await game.send({ type: 'changeBot', id, source: solution })
  await game.send({ type: 'runBot', id })
  await page.locator('.lab-verdict .good').waitFor()
  await page.locator('.lab-stepper button').first().press('Enter')
  await check('passed lesson')
  await game.send({ type: 'newBot', source: 'export function move() {\n  console.log(1)\n  nowhere()\n}' })
  await page.locator('.lab-bar input').waitFor()
  await page.locator('.run').press('Enter')
  await page.locator('.cm-faultLine').waitFor()
  await checkTabs(page.getByRole('dialog'), 'bot with a fault')
  await game.send({ type: 'openBot' })
}

/** As `visitEveryScreen`, for a player who has cleared every stage and seen the finale: each world's map, and each cutscene at its wordiest. */
export async function visitStoryScreens(game, check) {
  const panel = await game.open('journey')
  for (const tab of await panel.getByRole('tab').all()) {
    await tab.press('Enter')
    await panel.locator('.stop').last().focus()
    await check(`map: ${await tab.textContent()}`)
  }
  for (const button of await panel.locator('.story-buttons button').all()) {
    await button.press('Enter')
    const cutscene = await panel.locator('.cutscene').getAttribute('data-cutscene')
    await holdCutsceneAt(game.page, cutscene === 'sky' ? 23 : 3.5)
    await check(`cutscene: ${cutscene}`)
    await game.press('Space')
  }
}
