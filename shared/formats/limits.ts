export const MAX_REPLAY_BYTES = 16 * 2 ** 20
export const MAX_REPLAY_STEPS = 5_000_000
