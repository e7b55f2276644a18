import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Arch, build, Platform, type Configuration } from 'electron-builder'
import { LANGUAGES } from '../shared/messages'
import { isOnPath, run } from './commands'
import { isDownloadFailure } from './download-failure'
import { fallbackRuntime } from './electron-runtime'

const { productName, version } = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, string>

const testMark = (): string => (fallbackRuntime() ? '-test-build' : '')

/** What electron-builder.yml cannot know: the game's languages, which runtime is here, and whether there is a certificate. */
function localConfiguration(output: string): Configuration {
  const fallback = fallbackRuntime()
  return {
    directories: { output },
    electronLanguages: LANGUAGES,
    artifactName: '${productName}-${version}-${os}-${arch}' + testMark() + '.${ext}',
    ...(fallback && {
      electronDist: fallback.folder,
      electronVersion: fallback.version,
      // electron-builder clears Electron's sample app only from a runtime that it downloaded itself.
      afterExtract: ({ appOutDir }) => rmSync(join(appOutDir, 'resources/default_app.asar')),
    }),
    ...(process.env.CSC_LINK && { mac: { identity: 'Developer ID Application' } }),
  }
}

/** Builds the app as a plain folder inside `output`, and returns that folder. */
export async function buildUnpacked(output: string): Promise<string> {
  let folder = ''
  const config: Configuration = {
    ...localConfiguration(output),
    afterPack: ({ appOutDir }) => void (folder = appOutDir),
  }
  await build({ targets: Platform.current().createTarget('dir'), config })
  return folder
}

/** Lets `make` work in a scratch folder, and moves its files to `output` only if it succeeds, so no half-made one is left. */
async function whenWhole(output: string, make: (scratch: string) => Promise<string[]> | string[]): Promise<string[]> {
  const scratch = join(output, '.unfinished')
  mkdirSync(scratch, { recursive: true })
  try {
    return (await make(scratch)).map((file) => {
      renameSync(file, join(output, basename(file)))
      return join(output, basename(file))
    })
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

function buildTarget(target: string, output: string): Promise<string[]> {
  const archs = target === 'dmg' ? [Arch.arm64, Arch.x64] : []
  return whenWhole(output, async (scratch) => {
    const files = await build({
      targets: Platform.current().createTarget(target, ...archs),
      config: localConfiguration(scratch),
    })
    return files.filter((file) => !file.endsWith('.blockmap'))
  })
}

export async function buildInstaller(target: string, output: string): Promise<string[]> {
  try {
    return await buildTarget(target, output)
  } catch (error) {
    if (target !== 'deb' || !isDownloadFailure(error) || !isOnPath('dpkg-deb')) throw error
    console.log('fpm could not be downloaded, so dpkg-deb makes the .deb.')
    process.env.CUSTOM_FPM_PATH = fileURLToPath(new URL('./fpm-on-dpkg.ts', import.meta.url))
    return buildTarget(target, output).finally(() => delete process.env.CUSTOM_FPM_PATH)
  }
}

/** With the system's tar: electron-builder's own tar.gz target downloads an archiver first. */
export function buildArchive(unpacked: string, output: string): Promise<string[]> {
  const name = `${productName}-${version}-${Platform.current().buildConfigurationKey}-${process.arch}${testMark()}`
  return whenWhole(output, (scratch) => {
    // Borrowed under the name that it should unpack to.
    renameSync(unpacked, join(scratch, name))
    try {
      run('tar', ['-czf', `${name}.tar.gz`, name], { cwd: scratch })
    } finally {
      renameSync(join(scratch, name), unpacked)
    }
    return [join(scratch, `${name}.tar.gz`)]
  })
}
