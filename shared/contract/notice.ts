import type { Damage } from '../formats/format'
import type { Refusal } from '../formats/replay'
import type { Entry } from '../records/records'

const ANSWERS = [
  'codeCopied',
  'resultCopied',
  'stageGiven',
  'needsClear',
  'nothingToShare',
  'tooLargeToShare',
  'botTooLargeToShare',
  'cannotBePlayed',
  'noSuchStage',
  'nothingToRace',
  'cannotBeRaced',
  'nothingToContinue',
] as const

/** Something that the player must be told. The page puts it into words. */
export type Notice =
  | { type: 'setAside'; file: string; damage: Damage; keptAs: string }
  | { type: 'fieldsReset'; file: string; fields: string[] }
  | { type: 'partsLeftOut'; file: string; count: number; keptAs: string }
  | { type: 'keptUnread'; file: string; keptAs: string }
  | { type: 'recordsRestored' | 'recordsFromBeforeClearing' }
  | { type: (typeof ANSWERS)[number] }
  | { type: 'tryLost' | 'codeRefused'; refusal: Refusal }
  | { type: 'replayLost'; entry?: Entry; refusal: Refusal }
  | { type: 'shelvedGameRefused'; refusal: Refusal }
  | { type: 'fault' }
  | { type: 'replayRefused'; file: string; refusal: Refusal }
  | { type: 'replaySaved' | 'stageSaved' | 'botSaved' | 'backupSaved'; file: string }
  | { type: 'botMissing' | 'botStopped' | 'botStarved' | 'playerArrived' | 'playerIsHere'; name: string }
  | { type: 'backupNotOpened'; file: string; code: string }
  | { type: 'replayNotSaved'; file: string; code: string }
  | { type: 'newerFile'; file: string }
  | { type: 'cannotRead'; file: string; code: string }
  | { type: 'cannotSave' | 'cannotList'; folder: string; code: string }

/** An answer to what the player has just done, which means nothing on another screen, or beside a later one. */
export const isPassing = ({ type }: Notice): boolean => [...ANSWERS, 'codeRefused', 'backupSaved'].includes(type)

/** It goes by itself, since there is nothing to be done about it. */
export const isGoodNews = ({ type }: Notice): boolean => ['codeCopied', 'resultCopied', 'stageGiven'].includes(type)
