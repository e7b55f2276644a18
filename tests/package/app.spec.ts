import { readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { LESSON_TEXTS } from '../../shared/messages/lessons'
import { expect, playToTheEnd, test } from './fixtures'

test('the packaged app plays a game to its end, away from the checkout', async ({ spawn, unpacked, elsewhere }) => {
  await playToTheEnd(await spawn({ command: [unpacked.executable], cwd: elsewhere }))
})

test('its search thread loads from the asar', async ({ spawn, unpacked, elsewhere }) => {
  const game = await spawn({ command: [unpacked.executable], cwd: elsewhere })
  await game.send({ type: 'playStage', id: 'p-1' })
  await game.press('n')
  await game.sees({ hint: { way: 'right' } })
})

test('a bot’s sandbox and the editor load from the asar', async ({ spawn, unpacked, elsewhere }) => {
  const game = await spawn({ command: [unpacked.executable], cwd: elsewhere })
  await game.send({ type: 'changeBot', id: 'lesson-border', source: LESSON_TEXTS.en.border.solution })
  await game.send({ type: 'openBot', id: 'lesson-border' })
  await game.page.locator('.cm-content').waitFor()
  await game.press('F5')
  await expect(game.page.getByText('You did it!')).toBeVisible()
})

test('its fuses are set', async ({ unpacked }) => {
  const wire = await getCurrentFuseWire(unpacked.executable)
  const isOn = (fuse) => String.fromCharCode(wire[FuseV1Options[fuse]]) === '1'
  expect(['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments'].filter(isOn)).toEqual(
    [],
  )
  expect(['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation'].every(isOn)).toBe(true)
})

test('its one asar holds the bundles alone, in under 3 MB', ({ unpacked }) => {
  const resources = resolve(unpacked.executable, process.platform === 'darwin' ? '../../Resources' : '../resources')
  expect(readdirSync(resources).filter((name) => name.includes('asar'))).toEqual(['app.asar'])
  const asar = join(resources, 'app.asar')
  const entries = listPackage(asar, { isPack: false }).map((path) => path.replaceAll('\\', '/'))
  expect(entries.filter((path) => !/^\/(package\.json$|out$|out\/(main|preload|renderer))/.test(path))).toEqual([])
  expect(statSync(asar).size).toBeLessThan(3_000_000)
})
