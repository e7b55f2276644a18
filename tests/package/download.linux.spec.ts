import { spawnSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { isRoot } from '../../build/commands'
import { inScratchFolder } from '../support/scratch'

// Root may write anywhere, so it gives way to `nobody`.
const AS_ORDINARY_USER = isRoot ? ['--import', 'data:text/javascript,process.setuid(65534)'] : []

/** Runs the `greedsnake` command beside an `electron` package that has these permissions, and whose download fails. */
const firstStartWith = (permissions) =>
  inScratchFolder((folder) => {
    const electron = join(folder, 'node_modules/electron')
    mkdirSync(electron, { recursive: true })
    writeFileSync(join(electron, 'package.json'), '{}')
    writeFileSync(join(electron, 'install.js'), 'console.error("no route"); process.exit(1)')
    cpSync('out/bin/greedsnake.js', join(folder, 'greedsnake.mjs'))
    spawnSync('chmod', ['-R', 'a+rX', folder])
    chmodSync(electron, permissions)
    const { status, stderr } = spawnSync(process.execPath, [...AS_ORDINARY_USER, 'greedsnake.mjs'], {
      cwd: folder,
      // No micromamba, so no second source.
      env: { PATH: '' },
      encoding: 'utf8',
    })
    chmodSync(electron, 0o755)
    return { status, stderr, electron }
  })

test('a first start in a folder that cannot be written names it, and the way out', async () => {
  const { status, stderr, electron } = await firstStartWith(0o555)
  expect(stderr).toContain(`${electron} cannot be written to (EACCES)`)
  expect(stderr).toContain('sudo')
  expect(stderr).not.toContain('connection')
  expect(status).toBe(1)
})

test('a first start whose download fails gives the reason, and points to the connection', async () => {
  const { status, stderr } = await firstStartWith(0o777)
  expect(stderr).toContain('(no route). Check the connection')
  expect(status).toBe(1)
})
