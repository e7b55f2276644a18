import type { Remark } from '../contract/view'
import type { Messages } from '../messages/en'

export function describeRemark(remark: Remark, { remarks }: Messages): string {
  switch (remark.type) {
    case 'shelved':
      return remark.score === undefined ? remarks.matchShelved : remarks.shelved(remark.score)
    case 'slowerTable':
      return remarks.slowerTable(remark.level)
    default:
      return remarks[remark.type]
  }
}
