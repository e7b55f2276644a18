// Frozen with the replay format: any change here moves the food of every stored game.

/** A one-to-one scramble of 32 bits, in which each input bit flips about half of the output. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return (bits ^ (bits >>> 16)) >>> 0
}

/**
 * A number in [0, 1) that depends on the arguments alone. Successive attempts never repeat a value,
 * so retrying until some outcome turns up always ends.
 */
export function chance(seed: number, purpose: string, n: number, attempt = 0): number {
  let stream = scramble(seed)
  for (let index = 0; index < purpose.length; index++) stream = scramble(stream ^ purpose.charCodeAt(index))
  return scramble(scramble(stream ^ n) ^ scramble(attempt + 1)) / 2 ** 32
}
