import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../../build/commands'
import { buildArchive, buildInstaller } from '../../build/packaging'
import { LANGUAGES } from '../../shared/messages'
import { expect, playToTheEnd, test } from './fixtures'

const { version, description } = JSON.parse(readFileSync('package.json', 'utf8'))

test('only the locales that the game speaks are shipped', ({ unpacked }) => {
  const languageOf = (name) => name.split(/[-.]/)[0]
  const shipped = readdirSync(join(unpacked.folder, 'locales'))
  expect(new Set(shipped.map(languageOf))).toEqual(new Set(LANGUAGES.map(languageOf)))
  // Chromium falls back on this one.
  expect(shipped).toContain('en-US.pak')
})

test('the .tar.gz unpacks to a working game', async ({ spawn, unpacked, elsewhere }) => {
  const [archive] = await buildArchive(unpacked.folder, elsewhere)
  run('tar', ['-xzf', archive], { cwd: elsewhere })
  await playToTheEnd(await spawn({ command: [join(archive.replace('.tar.gz', ''), 'greedsnake')], cwd: elsewhere }))
})

test('no host is looked up or contacted from start to Game Over', async ({ spawn, unpacked, elsewhere, display }) => {
  const log = join(elsewhere, 'net.json')
  const readLog = () => JSON.parse(readFileSync(log, 'utf8'))
  // The log is closed while the app still runs: a quit does not always wait for it to be written.
  const args = [`--log-net-log=${log}`, '--net-log-duration=12']
  const game = await spawn({ command: [unpacked.executable], args, cwd: elsewhere })
  await playToTheEnd(game)
  await display.waitForFocus('Game Over')
  expect(readLog, 'the log is still open at Game Over').toThrow(SyntaxError)
  await expect(readLog).toPass({ timeout: 60_000 })
  const { constants, events } = readLog()
  const names = Object.fromEntries(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]))
  const seen = events.map((event) => names[event.type])
  expect(seen.length).toBeGreaterThan(0)
  expect(seen.filter((name) => /HOST_RESOLVER|DNS_TRANSACTION|URL_REQUEST|_CONNECT$/.test(name))).toEqual([])
})

test('the AppImage’s contents have a valid desktop entry, and play through AppRun', async ({
  spawn,
  elsewhere,
  display,
}) => {
  // With an empty start-up stub nothing need be downloaded, and the "AppImage" is a bare squashfs of its contents.
  const tools = join(elsewhere, 'appimage-tools')
  for (const folder of ['lib/x64', 'runtimes']) mkdirSync(join(tools, folder), { recursive: true })
  writeFileSync(join(tools, 'runtimes/runtime-x64'), '')
  for (const tool of ['mksquashfs', 'desktop-file-validate'])
    symlinkSync(run('which', [tool]).trim(), join(tools, tool))
  process.env.APPIMAGE_TOOLS_PATH = tools
  const [image] = await buildInstaller('AppImage', elsewhere).finally(() => delete process.env.APPIMAGE_TOOLS_PATH)
  const contents = join(elsewhere, 'contents')
  run('unsquashfs', ['-d', contents, image])

  const entry = join(contents, 'greedsnake.desktop')
  expect(run('desktop-file-validate', [entry])).toBe('')
  expect(readFileSync(entry, 'utf8').split('\n')).toEqual(
    expect.arrayContaining([
      'Name=GreedSnake',
      `Comment=${description}`,
      'Categories=Game;ArcadeGame;',
      'Icon=greedsnake',
      'MimeType=application/x-greedsnake-replay;',
      'StartupWMClass=greedsnake',
      `X-AppImage-Version=${version}`,
    ]),
  )
  expect(existsSync(join(contents, 'greedsnake.png'))).toBe(true)

  const game = await spawn({ command: [join(contents, 'AppRun')], cwd: elsewhere })
  await display.waitForFocus('GreedSnake')
  expect(run('xprop', ['-id', await display.xdotool('getactivewindow'), 'WM_CLASS'], { env: display.env })).toContain(
    '"greedsnake"',
  )
  await playToTheEnd(game)
})
