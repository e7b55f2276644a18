import { setTimeout as sleep } from 'node:timers/promises'
import gifenc from 'gifenc'
import { PNG } from 'pngjs'

const CLEAR = 255

/** Films a page, as a GIF in which each frame holds only what has changed. */
export async function film(page, seconds) {
  const devtools = await page.context().newCDPSession(page)
  const shots: { data: string; at: number }[] = []
  devtools.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    shots.push({ data, at: metadata.timestamp })
    void devtools.send('Page.screencastFrameAck', { sessionId })
  })
  await devtools.send('Page.startScreencast', { format: 'png', everyNthFrame: 2 })
  await sleep(seconds * 1000)
  await devtools.send('Page.stopScreencast')

  const frames = shots.map(({ data }) => PNG.sync.read(Buffer.from(data, 'base64')))
  const samples = frames.filter((_, index) => index % 20 === 0).map((frame) => frame.data)
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), CLEAR)
  const wholePalette = Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0])
  const gif = gifenc.GIFEncoder()
  let before
  frames.forEach(({ data, width, height }, index) => {
    const pixels = gifenc.applyPalette(new Uint8Array(data), palette)
    const changes = pixels.map((colour, at) => (colour === before?.[at] ? CLEAR : colour))
    const delay = index + 1 < shots.length ? 1000 * (shots[index + 1].at - shots[index].at) : 600
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : wholePalette,
      delay: Math.max(20, delay),
      transparent: true,
      transparentIndex: CLEAR,
      dispose: 1,
    })
    before = pixels
  })
  gif.finish()
  return gif.bytes()
}
