/** A seeded source of numbers in [0, 1), so that a failure can be run again. */
export function dice(seed) {
  let state = seed >>> 0
  const roll = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
  return {
    roll,
    below: (limit) => Math.floor(roll() * limit),
    pick: (choices) => choices[Math.floor(roll() * choices.length)],
  }
}
