import type { Notice } from '../notices'
import type { Messages } from './en'

export function describeNotice(notice: Notice, { notices, flaws, faults }: Messages): string {
  const fault = (code: string) =>
    code === 'ENOSPC' ? faults.full : /^E(ACCES|PERM|ROFS)$/.test(code) ? faults.denied : code
  switch (notice.type) {
    case 'setAside':
      return notices.setAside(notice.file, flaws[notice.flaw], notice.keptAs)
    case 'recordsRestored':
    case 'nothingToRace':
      return notices[notice.type]
    case 'replayRefused': {
      const { file, refusal } = notice
      return notices.replayRefused(
        file,
        'flaw' in refusal ? flaws[refusal.flaw] : flaws.impossible(refusal.impossibleStep),
      )
    }
    case 'replayNotSaved':
      return notices.replayNotSaved(notice.file, fault(notice.code))
    case 'newerFile':
      return notices.newerFile(notice.file)
    case 'cannotRead':
      return notices.cannotRead(notice.file, fault(notice.code))
    case 'cannotSave':
      return notices.cannotSave(notice.folder, fault(notice.code))
  }
}
