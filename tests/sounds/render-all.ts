import { join } from 'node:path'
import { build, type Rolldown } from 'vite'
import { electronPath } from '../../build/electron-runtime'
import { connectTo, startProcess } from '../support/app'
import { inScratchFolder } from '../support/scratch'
import type { Rendered } from './render'

/** `render.ts` and the game's sound code as one script, which sets the global `sounds`. */
async function bundle() {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry: join(import.meta.dirname, 'render.ts'), name: 'sounds', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[]
  return output[0].code
}

/** Renders and measures every sound in an empty Electron window. Each comes with its WAV file if `withFiles`. */
export async function renderAll({ env }, withFiles: boolean): Promise<Rendered[]> {
  const script = await bundle()
  return inScratchFolder(async (dataFolder) => {
    const command = [electronPath(), 'tests/bench/empty-window/main.cjs']
    const { address, quit } = await startProcess({ env, dataFolder, command })
    try {
      const { page } = await connectTo(address)
      await page.locator('main').waitFor()
      await page.addScriptTag({ content: script })
      const rendered: Rendered[] = []
      for (const name of await page.evaluate<string[]>('sounds.names'))
        rendered.push(await page.evaluate(`sounds.render(${JSON.stringify(name)}, ${withFiles})`))
      return rendered
    } finally {
      await quit()
    }
  })
}
