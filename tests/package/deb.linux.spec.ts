import { once } from 'node:events'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename, join } from 'node:path'
import { run } from '../../build/commands'
import { fallbackRuntime } from '../../build/electron-runtime'
import { buildInstaller } from '../../build/packaging'
import { filesBroughtBy, librariesNeededBy } from './debian-libraries'
import { expect, playToTheEnd, test as base } from './fixtures'

const { version, description } = JSON.parse(readFileSync('package.json', 'utf8'))

/** Builds as on a machine that cannot get fpm, whatever this one can reach or has cached. */
async function buildWithoutFpm(folder) {
  const mirror = createServer((_request, response) => response.writeHead(403).end()).listen(0, '127.0.0.1')
  await once(mirror, 'listening')
  const settings = {
    ELECTRON_BUILDER_BINARIES_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`,
    ELECTRON_BUILDER_CACHE: join(folder, 'empty-cache'),
    DPKG_DEB_COMPRESSOR_LEVEL: '0',
  }
  Object.assign(process.env, settings)
  try {
    return (await buildInstaller('deb', folder))[0]
  } finally {
    for (const name of Object.keys(settings)) delete process.env[name]
    mirror.close()
  }
}

const test = base.extend<object, { deb: { file: string; root: string; app: string; field(name): string } }>({
  deb: [
    async ({ elsewhere }, use) => {
      const file = await buildWithoutFpm(elsewhere)
      const root = join(elsewhere, 'deb')
      run('dpkg-deb', ['--raw-extract', file, root])
      const field = (name) => run('dpkg-deb', ['--field', file, name]).trim()
      await use({ file, root, app: join(root, 'opt/GreedSnake'), field })
    },
    { scope: 'worker', timeout: 600_000 },
  ],
})

test('the .deb says what it is', ({ deb }) => {
  const expected = {
    Package: 'greedsnake',
    Version: version,
    Architecture: run('dpkg', ['--print-architecture']).trim(),
    Maintainer: 'The GreedSnake developers',
    Section: 'games',
    Priority: 'optional',
    Recommends: '',
    Description: `The classic Snake game\n ${description}`,
  }
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, deb.field(name)]))).toEqual(expected)
  expect(deb.field('Installed-Size')).toMatch(/^\d{6}$/)
  expect(basename(deb.file).includes('test-build')).toBe(Boolean(fallbackRuntime()))
})

test('the .deb depends on every library that it links', ({ deb }) => {
  const needed = librariesNeededBy(deb.app)
  const missingWith = (depends) => {
    const brought = filesBroughtBy(depends)
    return needed.filter((library) => !brought.has(library))
  }
  expect(missingWith(deb.field('Depends'))).toEqual([])
  // The check can tell when a package is left out.
  expect(missingWith('libgtk-3-0')).toContain('libasound.so.2')
})

test('the .deb’s files belong to root, and anyone may read them', ({ deb }) => {
  const entries = run('dpkg-deb', ['--contents', deb.file]).trim().split('\n')
  expect(entries.filter((entry) => !/^([d-]rwxr-xr-x|-rw-r--r--) root\/root /.test(entry))).toEqual([])
})

test('the .deb registers the command, the menu entry and .snake files', ({ deb }) => {
  for (const script of ['postinst', 'postrm']) {
    expect(statSync(join(deb.root, 'DEBIAN', script)).mode & 0o777).toBe(0o755)
  }
  const read = (path) => readFileSync(join(deb.root, path), 'utf8')
  expect(read('DEBIAN/postinst')).toContain("--install '/usr/bin/greedsnake'")
  expect(read('DEBIAN/postrm')).toContain("--remove 'greedsnake'")

  const entry = 'usr/share/applications/greedsnake.desktop'
  expect(run('desktop-file-validate', [join(deb.root, entry)])).toBe('')
  expect(read(entry).split('\n')).toEqual(
    expect.arrayContaining(['Exec=/opt/GreedSnake/greedsnake %U', 'MimeType=application/x-greedsnake-replay;']),
  )
  expect(read('usr/share/mime/packages/greedsnake.xml')).toMatch(/x-greedsnake-replay">\s*<glob pattern="\*\.snake"/)
  expect(existsSync(join(deb.root, 'usr/share/icons/hicolor/256x256/apps/greedsnake.png'))).toBe(true)
})

test('the .deb unpacks to a working game', async ({ spawn, deb, elsewhere }) => {
  await playToTheEnd(await spawn({ command: [join(deb.app, 'greedsnake')], cwd: elsewhere }))
})
