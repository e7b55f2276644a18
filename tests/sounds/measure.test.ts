import { expect, test } from 'vitest'
import { OUTPUT_RATE } from '../../renderer/sound/synth/mixer'
import { brokenLimits } from './limits'
import { loudnessOf, peakOf, seamOf, wrapped } from './measure'

const sine = (hz, amplitude) =>
  Float32Array.from({ length: OUTPUT_RATE }, (_, at) => amplitude * Math.sin((2 * Math.PI * hz * at) / OUTPUT_RATE))

test('a sine of 1 kHz at −20 dBFS in both channels measures −20 LUFS', () => {
  const channels = [sine(1000, 0.1), sine(1000, 0.1)]
  expect(peakOf(channels)).toBeCloseTo(-20, 2)
  expect(loudnessOf(channels)).toBeCloseTo(-20, 1)
})

test('a tail is added to the start', () => {
  expect([...wrapped(Float32Array.of(1, 2, 3, 4, 5), 3)]).toEqual([5, 7, 3])
})

test('each limit can be broken', () => {
  const seam = { step: -50, largestNear: -40 }
  const good = { name: 'good', seconds: 60, peak: -6, loudness: -22, seam, file: undefined }
  expect(brokenLimits([good, { ...good, loudness: -24.9 }])).toEqual([])
  const cutShort = seamOf([sine(100.25, 0.1)])
  for (const fault of [{ peak: -1 }, { peak: -Infinity }, { seconds: 59 }, { loudness: -25.1 }, { seam: cutShort }])
    expect(brokenLimits([good, { ...good, ...fault }])).toHaveLength(1)
})
