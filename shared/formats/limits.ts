export const MAX_REPLAY_BYTES = 16 * 2 ** 20
export const MAX_REPLAY_STEPS = 5_000_000

/** Of a stage's name, in UTF-16 units. */
export const MOST_NAME_LENGTH = 500
/** Of the foods that a stage's goal asks for. */
export const MOST_TARGET = 999
/** Of a stage's clock, and of the run that comes with a shared stage. */
export const MOST_PROOF_STEPS = 20_000
