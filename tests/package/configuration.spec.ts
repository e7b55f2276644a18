// What only macOS or Windows can show at work is checked here as electron-builder reads it.
import { readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { AppInfo, Packager } from 'electron-builder'

async function configuredPackager() {
  const packager = new Packager({})
  await packager.validateConfig()
  return packager
}

test('a macOS app is signed ad hoc after its fuses are set, even where signing is skipped', async () => {
  const { config } = await configuredPackager()
  expect(config.electronFuses).toMatchObject({ resetAdHocDarwinSignature: true })
})

test('the Windows installer removes the folder in which it keeps a copy of itself', async () => {
  const packager = await configuredPackager()
  const script = readFileSync(packager.config.nsis!.include as string, 'utf8')
  expect(script).toContain('!macro customInstall')
  expect(script).toContain(`RMDir "$LOCALAPPDATA\\${new AppInfo(packager, null).updaterCacheDirName}"`)
})
