// `npm run pictures`: remakes every picture in docs/images from the real app.
import { writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { LESSON_TEXTS } from '../../shared/messages/lessons'
import { createBot } from '../../shared/pilots/bots'
import { chartOf, sightOf } from '../../shared/pilots/pilot'
import { DIRECTION_OF } from '../../shared/play/recording'
import { advanceRun, startRun } from '../../shared/play/run'
import { PRESETS } from '../../shared/rules/presets'
import { DEFAULT_SETUP, hasSeveralSnakes } from '../../shared/rules/setup'
import { puzzlesOf } from '../../shared/stages/built-in'
import { PROOFS } from '../stages/checks'
import { spawnApp } from '../support/app'
import { openDisplay } from '../support/display'
import { seedWithFoodAt, stepThrough } from '../support/game-page'
import { inScratchFolder } from '../support/scratch'
import { film } from './animation'
import { drawStreets } from './streets'

/** Starts a game with the strong bot's moves pressed for the person. Alone, the first `hurried` steps take no time. */
async function playAsBot(game, setup, hurried) {
  const run = startRun(setup)
  const bots = setup.players.map((kind, player) =>
    createBot(kind === 'human' ? 'strong' : kind, chartOf(run.game), player),
  )
  while (!run.game.outcome && run.game.steps < hurried + 100) {
    advanceRun(
      run,
      run.game.snakes.map((snake, player) => (snake.alive ? bots[player].choose(sightOf(run.game)) : snake.heading)),
    )
  }
  await game.newGame(setup)
  await game.page.evaluate(`{
    const moves = ${JSON.stringify([...run.recording.moves[0]].map((letter) => DIRECTION_OF[letter]))}
    let pressedAt = -1
    const stop = snake.subscribe(({ steps }) => {
      if (steps < pressedAt || steps >= moves.length) return stop()
      if (steps === pressedAt) return
      pressedAt = steps
      if (steps < ${hurried} && ${!hasSeveralSnakes(setup)}) snake.send({ type: 'pause' })
      snake.changeDirection(moves[steps])
    })
  }`)
  await game.reaches(hurried + 7)
}

async function photograph(game, name) {
  await sleep(1000)
  await game.page.locator('.badge-toast > *').first().waitFor({ state: 'detached' })
  await game.page.screenshot({ path: `docs/images/${name}.png` })
}

/** Plays so many steps of a stage's proof, each at once. */
async function followProof(game, id, steps = Infinity) {
  await game.send({ type: 'playStage', id })
  await stepThrough(game.page, PROOFS[id][0].slice(0, steps))
}

async function photographStages(game) {
  await game.open('calendar')
  // A month that has hardly begun is mostly blank.
  if (new Date().getDate() < 15) {
    await game.page.getByRole('button', { name: 'The month before' }).press('Enter')
    await game.page.locator('.days button').nth(16).press('Enter')
  }
  await game.page.locator('.start').focus()
  await photograph(game, 'calendar')
  for (const id of ['1-1', '1-2', '1-3', '1-4', '1-5']) await followProof(game, id)
  await game.open('journey')
  await photograph(game, 'journey')
  await followProof(game, '2-7', 0)
  await photograph(game, 'stage')
  await followProof(game, 'p-18', 0)
  await photograph(game, 'puzzle')
  await game.send({ type: 'newStage', copyOf: '3-7' })
  await photograph(game, 'workshop')
}

async function photographExpedition(game) {
  await game.send({ type: 'playExpedition', seed: 5 })
  await game.page.keyboard.press('b')
  await game.page.keyboard.press('f')
  await game.page.locator('.offer .door').last().click()
  await game.page.locator('.offer .door').nth(2).waitFor()
  await photograph(game, 'expedition')
}

async function photographLab(game) {
  await game.send({ type: 'changeBot', id: 'lesson-maze', source: LESSON_TEXTS.en.maze.solution })
  await game.send({ type: 'runBot', id: 'lesson-maze' })
  await game.page.getByRole('button', { name: 'Next lesson' }).waitFor()
  await photograph(game, 'lab')
}

async function photographTrophies(game) {
  for (const id of ['1-6', '1-7', '1-8', ...puzzlesOf('corners')]) await followProof(game, id)
  // The first visit takes the marks off the new badges.
  for (const panel of ['trophies', 'players', 'trophies']) await game.open(panel)
  await game.page.getByRole('button', { name: 'Bookworm' }).focus()
  await photograph(game, 'trophies')
}

async function takePictures(game) {
  await game.newGame({ seed: seedWithFoodAt({}, 203) })
  await game.send({ type: 'goHome' })
  await game.page.locator('.logo').waitFor()
  await photograph(game, 'home')

  await playAsBot(
    game,
    {
      ...DEFAULT_SETUP,
      rules: 'wrap',
      width: 17,
      height: 15,
      level: 6,
      foodCount: 3,
      twists: ['bonus', 'portals'],
      seed: 5,
    },
    50,
  )
  writeFileSync('docs/images/play.gif', await film(game.page, 6))

  await game.set({ theme: 'night' })
  await playAsBot(
    game,
    {
      ...DEFAULT_SETUP,
      foodCount: 5,
      players: ['human', 'weak', 'medium', 'strong'],
      maze: 'courtyard',
      width: 24,
      height: 24,
      level: 8,
      seed: 2,
    },
    110,
  )
  await game.page.screenshot({ path: 'docs/images/match.png' })

  await game.set({ theme: 'day' })
  await game.newGame(PRESETS.explorer)
  await game.open('setup')
  await photograph(game, 'setup')
  await photographStages(game)
  await photographExpedition(game)
  await photographLab(game)
  await photographTrophies(game)
}

writeFileSync('docs/images/streets.svg', drawStreets())
const display = await openDisplay()
await inScratchFolder(async (dataFolder) => {
  const game = await spawnApp({ env: display.env, dataFolder })
  await takePictures(game).finally(game.quit)
}).finally(display.close)
