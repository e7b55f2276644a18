import { toCode } from '../../electron/storage/share-code'
import { serialise } from '../../shared/formats/format'
import { SNAKE_FILE_FORMAT } from '../../shared/formats/sharing'
import { BLANK_STAGE } from '../../shared/stages/editing'

/**
 * The code of an open field with food along two edges, which no search gets through: its magnet leaves the search without a bound.
 * `floor` is the mark on its lower left.
 */
export function hugePuzzleCode(width, height, floor = '.') {
  const rows = Array.from({ length: height }, (_, row) =>
    row === 0 ? '>A'.padEnd(width, '*') : `${(row > height / 2 ? floor : '.').repeat(width - 3)}..*`,
  )
  rows[2] = `u${rows[2].slice(1)}`
  const proof = ['R'.repeat(width - 2) + 'D'.repeat(height - 1)]
  return toCode(
    serialise(SNAKE_FILE_FORMAT, { stage: { ...BLANK_STAGE, name: 'Field', pace: 'turns' as const, rows }, proof }),
  )!
}
