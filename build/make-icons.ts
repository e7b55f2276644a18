// `npm run icons`: makes every icon file from icon.svg. They are committed, which spares electron-builder a download.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { Resvg } from '@resvg/resvg-js'
import png2icons from 'png2icons'

const svg = readFileSync('build/icon.svg')
const pngAt = (side: number): Buffer => new Resvg(svg, { fitTo: { mode: 'width', value: side } }).render().asPng()

mkdirSync('build/icons', { recursive: true })
for (const side of [16, 24, 32, 48, 64, 128, 256, 512, 1024])
  writeFileSync(`build/icons/${side}x${side}.png`, pngAt(side))
writeFileSync('build/icon.ico', png2icons.createICO(pngAt(1024), png2icons.BICUBIC, 0, false, true)!)
writeFileSync('build/icon.icns', png2icons.createICNS(pngAt(1024), png2icons.BICUBIC, 0)!)
