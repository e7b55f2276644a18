import { expect, test } from 'vitest'
import { whenReleased } from './text-files'

/** Work that is refused with each of those codes in turn, and then succeeds. */
const refusedWith =
  (...codes) =>
  () => {
    if (codes.length > 0) throw Object.assign(new Error(), { code: codes.shift() })
    return 'done'
  }

test('a file that another program holds is waited for, but not one that is missing, and not for ever', async () => {
  expect(await whenReleased(refusedWith('EBUSY', 'EPERM'), 30_000)).toBe('done')
  await expect(whenReleased(refusedWith('ENOENT'), 30_000)).rejects.toMatchObject({ code: 'ENOENT' })
  await expect(whenReleased(refusedWith('EBUSY'), 0)).rejects.toMatchObject({ code: 'EBUSY' })
})
