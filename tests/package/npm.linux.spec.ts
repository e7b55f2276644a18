import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { run } from '../../build/commands'
import { playToTheEnd, test } from './fixtures'

const SOURCES = {
  'npm pack': (folder) => join(folder, run('npm', ['pack', '--silent', '--pack-destination', folder]).trim()),
  'a git address': () => `git+${pathToFileURL('.').href}`,
}

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`the greedsnake command starts the game when installed from ${name}`, async ({ spawn, elsewhere }) => {
    const folder = mkdtempSync(join(elsewhere, 'npm-'))
    writeFileSync(join(folder, 'package.json'), '{}')
    run('npm', ['install', '--prefer-offline', sourceIn(folder)], { cwd: folder })
    await playToTheEnd(await spawn({ command: [join(folder, 'node_modules/.bin/greedsnake')], cwd: folder }))
  })
}
