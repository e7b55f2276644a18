#!/usr/bin/env -S node --import tsx
// Takes the arguments that electron-builder has for fpm, and makes the .deb with the system's dpkg-deb.
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { run, runScript } from './commands'

const text = { type: 'string', default: '' } as const

// An option that is not listed is an error, so no setting is dropped unnoticed.
const readArguments = () =>
  parseArgs({
    allowPositionals: true,
    options: {
      name: text,
      version: text,
      iteration: text,
      architecture: text,
      maintainer: text,
      vendor: text,
      license: text,
      url: text,
      category: text,
      description: text,
      depends: { type: 'string', short: 'd', multiple: true, default: [] },
      'deb-priority': text,
      'deb-compression': text,
      'after-install': text,
      'after-remove': text,
      package: text,
      // These make no difference here.
      'input-type': { type: 'string', short: 's' },
      'output-type': { type: 'string', short: 't' },
      force: { type: 'boolean' },
      log: text,
    },
  })

type Options = ReturnType<typeof readArguments>['values']

function controlFile(options: Options, installedKiB: number): string {
  const fields = {
    Package: options.name,
    Version: options.iteration ? `${options.version}-${options.iteration}` : options.version,
    Architecture: options.architecture,
    Maintainer: options.maintainer,
    Vendor: options.vendor,
    License: options.license,
    Homepage: options.url,
    Section: options.category,
    Priority: options['deb-priority'],
    'Installed-Size': installedKiB,
    Depends: options.depends.join(', '),
    Description: options.description,
  }
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('')
}

/** Each placement is `source=destination`. */
function layOut(root: string, placements: string[], options: Options): void {
  for (const placement of placements) {
    const divide = placement.lastIndexOf('=')
    cpSync(placement.slice(0, divide), join(root, placement.slice(divide + 1)), { recursive: true })
  }
  const installedKiB = parseInt(run('du', ['-sk', '--apparent-size', root]))
  mkdirSync(join(root, 'DEBIAN'))
  writeFileSync(join(root, 'DEBIAN/control'), controlFile(options, installedKiB))
  for (const [name, script] of [
    ['postinst', options['after-install']],
    ['postrm', options['after-remove']],
  ]) {
    cpSync(script, join(root, 'DEBIAN', name))
    chmodSync(join(root, 'DEBIAN', name), 0o755)
  }
  // Root will own these files, and every player must read them, whatever the builder's umask.
  run('chmod', ['-R', 'u=rwX,go=rX', root])
}

await runScript(() => {
  const { values: options, positionals: placements } = readArguments()
  const root = mkdtempSync(join(dirname(options.package), 'deb-'))
  try {
    layOut(root, placements, options)
    run('dpkg-deb', ['--root-owner-group', `-Z${options['deb-compression']}`, '--build', root, options.package])
  } finally {
    rmSync(root, { recursive: true, force: true })
  }
})
