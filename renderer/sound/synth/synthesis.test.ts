import { expect, test } from 'vitest'
import { INSTRUMENTS } from './instruments'
import { frameCountOf, ONSET_SECONDS, SAMPLE_RATE, synthesisSteps } from './synthesis'

function sampleOf(instrument, hz) {
  const frames = new Float32Array(frameCountOf(instrument))
  for (const step of synthesisSteps(frames, instrument, hz)) step()
  return frames
}

test.each(Object.entries(INSTRUMENTS))(
  '%s begins from silence, and ends in it or loops with no step',
  (_, instrument) => {
    for (const hz of [55, 110, 220, 440, 880, 1760]) {
      const frames = sampleOf(instrument, hz)
      expect(frames.every(Number.isFinite)).toBe(true)
      expect(Math.abs(frames[0])).toBe(0)
      // A loop's last frame must be the same as the one that first led into the loop.
      const expected = instrument.seconds ? 0 : frames[ONSET_SECONDS * SAMPLE_RATE - 1]
      expect(Math.abs(frames.at(-1)! - expected), `at ${hz} Hz`).toBeLessThan(0.002)
    }
  },
)

test('a note is in tune', () => {
  const loop = sampleOf(INSTRUMENTS.flute, 440).subarray(ONSET_SECONDS * SAMPLE_RATE)
  const amplitudeAt = (hz) =>
    Math.hypot(
      ...[Math.sin, Math.cos].map((wave) =>
        loop.reduce((sum, value, at) => sum + value * wave((2 * Math.PI * hz * at) / SAMPLE_RATE), 0),
      ),
    )
  expect(amplitudeAt(440)).toBeGreaterThan(100 * Math.max(amplitudeAt(439), amplitudeAt(441)))
})
