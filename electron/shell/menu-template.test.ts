import { expect, test } from 'vitest'
import { SHORTCUTS } from '../../shared/controls/shortcuts'
import { en } from '../../shared/messages/en'
import { menuTemplate } from './menu-template'

const itemsOf = (isMac) =>
  menuTemplate(
    en,
    isMac,
    () => {},
    () => {},
  ).flatMap((menu) => [menu, ...(menu.submenu as (typeof menu)[])])

test('on macOS the menu has the roles that its usual keys need, and elsewhere only Quit', () => {
  const rolesOf = (isMac) => itemsOf(isMac).flatMap((item) => item.role ?? [])
  expect(rolesOf(true)).toEqual(
    expect.arrayContaining(['editMenu', 'copy', 'paste', 'windowMenu', 'minimize', 'close', 'hide', 'quit']),
  )
  expect(rolesOf(false)).toEqual(['quit'])
})

test.each([true, false])('every shortcut is in the menu (macOS: %s)', (isMac) => {
  expect(
    itemsOf(isMac)
      .flatMap((item) => item.accelerator ?? [])
      .sort(),
  ).toEqual(
    // On macOS the Edit menu has the keys that copy and paste.
    Object.values(SHORTCUTS)
      .filter((shortcut) => !(isMac && 'yieldsToText' in shortcut))
      .map(({ keys }) => keys)
      .sort(),
  )
})

test('no menu is too long for the window, even at its smallest', () => {
  const menus = menuTemplate(
    en,
    false,
    () => {},
    () => {},
  )
  // Each row takes up to 32 px, and the page is 486 px high at 75%.
  for (const { submenu } of menus) expect((submenu as unknown[]).length).toBeLessThanOrEqual(15)
})
