import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isOnPath, isRoot, run } from './commands'

/** A Debian package, and how to tell on any Linux that what it provides is there. */
export interface Need {
  debianPackage: string
  /** `electron` is the path of the program that is to run. */
  isMet(electron: string): boolean
}

export const program = (name: string, debianPackage = name): Need => ({ debianPackage, isMet: () => isOnPath(name) })

const font = (language: string, debianPackage: string): Need => ({
  debianPackage,
  isMet: () => Boolean(spawnSync('fc-list', [`:lang=${language}`]).stdout?.length),
})

const library = (file: string, debianPackage: string): Need => ({
  debianPackage,
  isMet: (electron) =>
    !run('ldd', [electron])
      .split('\n')
      .some((line) => line.includes(file) && line.includes('not found')),
})

export const NEEDS_TO_PLAY = [
  library('libgtk-3.so', 'libgtk-3-0'),
  library('libnss3.so', 'libnss3'),
  library('libasound.so', 'libasound2'),
  library('libgbm.so', 'libgbm1'),
  font('en', 'fonts-dejavu-core'),
]

export const NEEDS_TO_TEST = [
  program('Xvfb', 'xvfb'),
  program('openbox'),
  program('xdotool'),
  program('xprop', 'x11-utils'),
  program('xrandr', 'x11-xserver-utils'),
  program('setxkbmap', 'x11-xkb-utils'),
  program('unshare', 'util-linux'),
  program('mount'),
  font('zh-cn', 'fonts-noto-cjk'),
]

export const NEEDS_TO_TEST_PACKAGES = [
  program('mksquashfs', 'squashfs-tools'),
  program('desktop-file-validate', 'desktop-file-utils'),
  program('dpkg-deb', 'dpkg'),
  program('objdump', 'binutils'),
]

/** As root, installs what is missing. Anyone else gets the line to run, as an error. */
export function ensurePackages(needs: Need[], electron = ''): void {
  const missing = needs.filter((need) => !need.isMet(electron)).map((need) => need.debianPackage)
  if (missing.length === 0) return
  if (!isOnPath('apt-get')) throw new Error(`Install your system's equivalents of: ${missing.join(' ')}`)
  if (!isRoot) {
    const names = missing.map(currentName).join(' ')
    throw new Error(`Some system packages are missing. Run:\n  sudo apt-get update && sudo apt-get install ${names}`)
  }
  console.log(`Installing ${missing.join(' ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  run('apt-get', ['update'], { env })
  run('apt-get', ['install', '-y', '--no-install-recommends', ...missing.map(currentName)], { env })
}

/** Debian 13 and Ubuntu 24.04 added `t64` to some names. */
export function currentName(name: string): string {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name
}

/** Where user namespaces are restricted, as on Ubuntu 24.04, Chromium's sandbox needs its setuid helper. */
export function ensureSandbox(electron: string): void {
  const restriction = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
  const helper = join(dirname(electron), 'chrome-sandbox')
  if (isRoot || !existsSync(restriction) || readFileSync(restriction, 'utf8').trim() === '0') return
  if (statSync(helper).uid === 0) return
  throw new Error(
    `This system restricts Chromium's sandbox. Run:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  )
}
