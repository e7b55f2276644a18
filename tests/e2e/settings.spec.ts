import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { vi } from '../../shared/messages/vi'
import { expect, test } from '../support/fixtures'

test('settings and the last setup survive a restart', async ({ launch }) => {
  const game = await launch()
  const settings = { theme: 'lcd', language: 'vi', volume: 20, muted: true }
  await game.set(settings)
  await game.newGame({ rules: 'wrap', width: 20, height: 30, level: 7 })
  await game.quit()

  const again = await launch()
  expect(await again.profile()).toMatchObject({ settings, notices: [] })
  await again.sees({ phase: 'ready', level: 7, setup: { rules: 'wrap', width: 20, height: 30 } })
})

test('a change of language renames the stage on show, and of several changes the last one holds', async ({ game }) => {
  await game.send({ type: 'playStage', id: '1-1' })
  await game.page.evaluate(() => {
    for (const language of ['vi', 'zh-CN', 'en', 'vi'])
      window.snake.send({ type: 'changeSettings', settings: { language } })
  })
  await expect(game.page.locator('.heading h2')).toHaveText(vi.stageNames['1-1'])
  await expect(game.page.locator('.heading p')).toContainText(vi.sceneries.orchard)
  await expect(game.page.locator('html')).toHaveAttribute('lang', 'vi')
})

for (const [flaw, content] of [
  ['empty', ''],
  ['cut off', '{"format":1,"theme":"l'],
  ['not JSON', '\0'.repeat(300)],
]) {
  test(`settings that are ${flaw} are kept aside, with one notice`, async ({ launch, dataFolder }) => {
    writeFileSync(join(dataFolder, 'settings.json'), content)
    const game = await launch()
    const keptAs = join(
      dataFolder,
      readdirSync(dataFolder).find((name) => name.startsWith('settings.json.damaged'))!,
    )
    expect(readFileSync(keptAs, 'utf8')).toBe(content)
    await expect(game.page.getByRole('alert')).toContainText(flaw)
    await expect(game.page.getByRole('alert')).toContainText(keptAs)
    await game.press('Escape')
    await expect(game.page.getByRole('alert')).toBeHidden()
    await game.press('ArrowUp')
    await game.reaches(1)
  })
}

test('settings from a newer version are left untouched', async ({ launch, dataFolder }) => {
  const file = join(dataFolder, 'settings.json')
  writeFileSync(file, '{"format":99}')
  const game = await launch()
  await expect(game.page.getByRole('alert')).toContainText('newer')
  await game.set({ theme: 'lcd' })
  await expect.poll(game.profile).toMatchObject({ settings: { theme: 'lcd' } })
  await game.quit()
  expect(readFileSync(file, 'utf8')).toBe('{"format":99}')
})
