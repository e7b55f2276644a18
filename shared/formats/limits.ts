import { MOST_CLOCK_STEPS } from '../rules/stage-format/stage'

export const MAX_REPLAY_BYTES = 16 * 2 ** 20
export const MAX_REPLAY_STEPS = 5_000_000

/** Of a stage's name, in UTF-16 units, of which a character has one or two. */
export const MOST_NAME_LENGTH = 1000
/** Of the foods that a stage's goal asks for. */
export const MOST_TARGET = 999
/** Of the run that comes with a shared stage. */
export const MOST_PROOF_STEPS = MOST_CLOCK_STEPS
export const MOST_CODE_LENGTH = 50_000
export const MOST_UNPACKED_BYTES = 256 * 2 ** 10
