import { MOST_CLOCK_STEPS } from '../rules/stage-format/stage'

export const MAX_REPLAY_BYTES = 16 * 2 ** 20
export const MAX_REPLAY_STEPS = 5_000_000

/** The longest stage name, in UTF-16 code units. */
export const MOST_NAME_LENGTH = 1000
/** The most foods that a stage's goal may ask for. */
export const MOST_TARGET = 999
export const MOST_PROOF_STEPS = MOST_CLOCK_STEPS
export const MOST_CODE_LENGTH = 50_000
export const MOST_UNPACKED_BYTES = 256 * 2 ** 10

/** The longest text that the Lab's editor takes, in UTF-16 units. It is more than a bot may have, so that a paste too many can be undone. */
export const MOST_DRAFT_LENGTH = 1_000_000

export const MOST_BACKUP_BYTES = 256 * 2 ** 20
/** A backup says what it is within so many bytes of its start, however its few fields have been ordered and indented. */
export const FILE_HEAD_BYTES = 1000

export const isBackup = (text: string): boolean => /"(backup|files)"\s*:/.test(text.slice(0, FILE_HEAD_BYTES))

/** Why a file of that size, which begins with `head`, is not to be read. */
export function sizeFlawOf(bytes: number, head: string): 'tooLarge' | 'largeBackup' | undefined {
  if (isBackup(head)) return bytes > MOST_BACKUP_BYTES ? 'largeBackup' : undefined
  return bytes > MAX_REPLAY_BYTES ? 'tooLarge' : undefined
}
