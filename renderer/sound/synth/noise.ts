/** Numbers from -1 to 1, the same ones for the same seed, so that a sound is always the same. */
export function whiteNoise(length: number, seed: number): Float32Array {
  const frames = new Float32Array(length)
  let state = Math.imul(seed, 0x9e3779b1) | 1
  for (let frame = 0; frame < length; frame++) {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    frames[frame] = state / 2 ** 31
  }
  return frames
}

/** White noise through a band-pass filter. `centre` is a share of the sample rate, and a higher `q` is a narrower band. */
export function bandOfNoise(length: number, seed: number, centre: number, q: number): Float32Array {
  const frames = whiteNoise(length, seed)
  const angle = 2 * Math.PI * centre
  const alpha = Math.sin(angle) / (2 * q)
  const feedback = 2 * Math.cos(angle)
  // About the same power, however wide the band is.
  const gain = Math.sqrt(alpha * (1 + alpha))
  let last = 0
  let beforeLast = 0
  for (let frame = 0; frame < length; frame++) {
    const value = (frames[frame] + feedback * last - (1 - alpha) * beforeLast) / (1 + alpha)
    frames[frame] = gain * (value - beforeLast)
    beforeLast = last
    last = value
  }
  return frames
}
