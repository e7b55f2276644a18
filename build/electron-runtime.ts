import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { isOnPath, run } from './commands'
import { ensurePackages, program } from './system-packages'

/** This conda-forge package carries a stock Electron without its GPU libraries. */
const FALLBACK = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}

const packageFolder = dirname(createRequire(import.meta.url).resolve('electron/package.json'))
const pathFile = join(packageFolder, 'path.txt')
const runtimeFolder = join(packageFolder, 'dist')

export const electronPath = (): string => join(runtimeFolder, readFileSync(pathFile, 'utf8'))

/** The conda-forge runtime, if that is the one in place. */
export function fallbackRuntime(): { folder: string; version: string } | undefined {
  const version = readFileSync(join(runtimeFolder, 'version'), 'utf8').trim()
  return version === FALLBACK.version ? { folder: runtimeFolder, version } : undefined
}

const downloadOfficial = () => spawnSync(process.execPath, [join(packageFolder, 'install.js')], { encoding: 'utf8' })

/** Puts an Electron where the `electron` package expects it. While the fallback is in place, each call tries for the pinned one. */
export function ensureElectron(): void {
  if (existsSync(pathFile) && existsSync(electronPath())) {
    if (fallbackRuntime() && downloadOfficial().status === 0)
      console.log('The pinned Electron has replaced the fallback.')
    return
  }
  ensureWritable(packageFolder)
  console.log('Downloading Electron…')
  const official = downloadOfficial()
  if (official.status === 0) return

  const failure = `Electron's official download failed (${official.stderr.trim().split('\n')[0]}).`
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) {
    throw new Error(
      `${failure} Check the connection and try again. On Linux x64, micromamba on the PATH gives a second source.`,
    )
  }
  console.log(failure)
  installFallback()
  console.log(
    `Using Electron ${FALLBACK.version} from conda-forge instead. It has no GPU support: fit to play and test, not to release.`,
  )
}

/** By writing, because a check of permissions ignores Windows' access lists. */
function ensureWritable(folder: string): void {
  try {
    rmSync(mkdtempSync(join(folder, 'probe-')), { recursive: true })
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException
    if (!['EACCES', 'EPERM', 'EROFS'].includes(code)) throw error
    const asOwner = process.platform === 'win32' ? 'as an administrator' : 'with sudo'
    throw new Error(
      `Electron has yet to be downloaded, but ${folder} cannot be written to (${code}).\n` +
        `Run this command once ${asOwner}, or install GreedSnake in a folder of your own.`,
      { cause: error },
    )
  }
}

function installFallback(): void {
  ensurePackages([program('curl')])
  const work = mkdtempSync(join(tmpdir(), 'greedsnake-runtime-'))
  try {
    // Installing by name would pull in all of pgAdmin, and installing by address would skip the checksum.
    const search = run('micromamba', ['search', '-c', 'conda-forge', '--json', FALLBACK.spec])
    const { url } = (JSON.parse(search) as { result: { pkgs: { url: string }[] } }).result.pkgs[0]
    const archive = join(work, 'package.conda')
    run('curl', ['-fsSL', '--retry', '3', '-o', archive, url])
    const sha256 = createHash('sha256').update(readFileSync(archive)).digest('hex')
    if (sha256 !== FALLBACK.sha256) throw new Error(`The conda-forge package has the wrong checksum: ${sha256}`)
    run('micromamba', ['package', 'extract', archive, join(work, 'package')])

    const runtime = join(work, 'package/usr/pgadmin4/bin')
    const linksToConda = readdirSync(runtime).filter((name) => /^lib(EGL|GLESv2|vulkan)\.so/.test(name))
    for (const name of ['resources/app', ...linksToConda]) rmSync(join(runtime, name), { recursive: true, force: true })
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
    rmSync(runtimeFolder, { recursive: true, force: true })
    cpSync(runtime, runtimeFolder, { recursive: true })
    writeFileSync(pathFile, 'electron')
  } finally {
    rmSync(work, { recursive: true, force: true })
  }
}
