// `npm run sounds [-- --out DIR]`: renders every piece and effect as a WAV file, prints their measures, and fails if a limit is broken.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { runScript } from '../../build/commands'
import { onOwnDisplay } from '../support/display'
import { brokenLimits } from './limits'
import type { Rendered } from './render'
import { renderAll } from './render-all'

const printRow = (name: string, cells: string[]) =>
  console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(16)).join(''))

await runScript(async () => {
  const { out } = parseArgs({ options: { out: { type: 'string' } } }).values
  // npm runs a script in the project's folder, wherever it was called from.
  const folder = out ? resolve(process.env.INIT_CWD ?? '.', out) : resolve('test-results/sounds')
  mkdirSync(folder, { recursive: true })
  const sounds: Rendered[] = await onOwnDisplay(undefined, (display) => renderAll(display, true))

  printRow('Sound', ['Length, s', 'Peak, dBFS', 'Loudness, LUFS', 'Seam step, dBFS', 'Largest nearby'])
  for (const { name, seconds, peak, loudness, seam, file } of sounds) {
    writeFileSync(join(folder, `${name}.wav`), file!, 'base64')
    const figures = [seconds, peak, loudness, ...(seam ? [seam.step, seam.largestNear] : [])]
    printRow(
      name,
      figures.map((figure) => figure.toFixed(1)),
    )
  }
  const broken = brokenLimits(sounds)
  if (broken.length > 0) throw new Error(broken.join('\n'))
  console.log(`Every limit is met. The files are in ${folder}.`)
})
