// `npm run dist`: builds this system's installers into dist/. With `--dir`, only the unpacked app.
import { runScript } from './commands'
import { isDownloadFailure } from './download-failure'
import { ensureElectron } from './electron-runtime'
import { buildArchive, buildInstaller, buildUnpacked } from './packaging'

const OUTPUT = 'dist'
const INSTALLERS: Record<string, string[]> = { linux: ['AppImage', 'deb'], win32: ['nsis'], darwin: ['dmg'] }

function explain(error: unknown): string {
  const [reason] = (error instanceof Error ? error.message : String(error)).split('\n')
  return isDownloadFailure(error) ? `its tools could not be downloaded (${reason})` : reason
}

await runScript(async () => {
  ensureElectron()
  // A CI secret that is not set arrives as an empty string, which electron-builder would take for a path.
  if (!process.env.CSC_LINK) delete process.env.CSC_LINK
  const unpacked = await buildUnpacked(OUTPUT)
  if (process.argv.includes('--dir')) return console.log(`Built ${unpacked}`)

  const built: string[] = []
  const failures: string[] = []
  for (const target of INSTALLERS[process.platform]) {
    try {
      built.push(...(await buildInstaller(target, OUTPUT)))
    } catch (error) {
      failures.push(`Could not build the ${target}: ${explain(error)}`)
    }
  }
  if (process.platform === 'linux' || failures.length > 0) built.push(...(await buildArchive(unpacked, OUTPUT)))

  for (const file of built) console.log(`Built ${file}`)
  if (failures.length > 0) throw new Error(failures.join('\n'))
})
// electron-builder sets the exit code of a build that failed itself, and may leave work pending.
process.exit()
