import type { Notice } from '../contract/notice'
import type { Refusal } from '../formats/replay'
import type { Messages } from '../messages/en'
import { describeKind } from './names'

export function describeNotice(notice: Notice, t: Messages): string {
  const { notices, flaws, faults } = t
  const fault = (code: string) =>
    code === 'ENOSPC'
      ? faults.full
      : code === 'largeBackup'
        ? flaws.largeBackup
        : /^E(ACCES|PERM|ROFS)$/.test(code)
          ? faults.denied
          : code
  function cause(refusal: Refusal): string {
    if ('impossibleStep' in refusal) return flaws.impossible(refusal.impossibleStep)
    return 'field' in refusal && refusal.field ? flaws.badField(refusal.field) : flaws[refusal.flaw]
  }
  switch (notice.type) {
    case 'fieldsReset':
      return notices.fieldsReset(notice.file, notice.fields.join(', '))
    case 'setAside':
      return notices.setAside(notice.file, cause(notice.damage), notice.keptAs)
    case 'partsLeftOut':
      return notices.partsLeftOut(notice.file, notice.count, notice.keptAs)
    case 'keptUnread':
      return notices.keptUnread(notice.file, notice.keptAs)
    case 'recordsRestored':
    case 'recordsFromBeforeClearing':
    case 'nothingToRace':
    case 'cannotBeRaced':
    case 'nothingToContinue':
    case 'noSuchStage':
    case 'cannotBePlayed':
    case 'needsClear':
    case 'nothingToShare':
    case 'tooLargeToShare':
    case 'botTooLargeToShare':
    case 'codeCopied':
    case 'resultCopied':
    case 'stageGiven':
    case 'fault':
      return notices[notice.type]
    case 'shelvedGameRefused':
    case 'tryLost':
    case 'codeRefused':
      return notices[notice.type](cause(notice.refusal))
    case 'replayLost': {
      const { entry, refusal } = notice
      return entry ? notices.replayLost(describeKind(entry, t), entry.score, cause(refusal)) : notices.noSuchGame
    }
    case 'replayRefused':
      return notices.replayRefused(notice.file, cause(notice.refusal))
    case 'replayNotSaved':
    case 'backupNotOpened':
      return notices[notice.type](notice.file, fault(notice.code))
    case 'newerFile':
    case 'replaySaved':
    case 'stageSaved':
    case 'botSaved':
    case 'backupSaved':
      return notices[notice.type](notice.file)
    case 'botMissing':
    case 'botStopped':
    case 'botStarved':
    case 'playerArrived':
    case 'playerIsHere':
      return notices[notice.type](notice.name)
    case 'cannotRead':
      return notices.cannotRead(notice.file, fault(notice.code))
    case 'cannotSave':
    case 'cannotList':
      return notices[notice.type](notice.folder, fault(notice.code))
  }
}
