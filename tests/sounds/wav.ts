import { OUTPUT_RATE } from '../../renderer/sound/synth/mixer'

const HEADER_BYTES = 44

/** A WAV file of 16-bit PCM. */
export function wavOf(channels: Float32Array[]) {
  const frameBytes = 2 * channels.length
  const dataBytes = frameBytes * channels[0].length
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + dataBytes))
  let at = 0
  const text = (text: string) => [...text].forEach((letter) => file.setUint8(at++, letter.charCodeAt(0)))
  const short = (value: number) => (file.setInt16(at, value, true), (at += 2))
  const long = (value: number) => (file.setUint32(at, value, true), (at += 4))

  text('RIFF')
  long(HEADER_BYTES - 8 + dataBytes)
  text('WAVEfmt ')
  long(16)
  short(1)
  short(channels.length)
  long(OUTPUT_RATE)
  long(OUTPUT_RATE * frameBytes)
  short(frameBytes)
  short(16)
  text('data')
  long(dataBytes)
  for (let frame = 0; frame < channels[0].length; frame++)
    for (const frames of channels) short(Math.round(frames[frame] * 0x7fff))
  return file.buffer
}
