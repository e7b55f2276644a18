import { describe, expect, test } from 'vitest'
import { THEME_CHOICES, themeFor } from '.'
import { SCENERIES } from '../rules/stage-format/stage'
import { lightingOf, staged } from './sceneries'
import { dressed, SNAKE_LOOKS } from './wardrobe'

/** WCAG's contrast ratio, which measures brightness alone. */
function contrast(...colours) {
  const [dark, light] = colours
    .map((colour) => {
      const [r, g, b] = colour.match(/\w\w/g).map((hex) => ((parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4)
      return 0.2126 * r + 0.7152 * g + 0.0722 * b
    })
    .sort((a, b) => a - b)
  return (light + 0.05) / (dark + 0.05)
}

describe.each(THEME_CHOICES)('%s', (choice) => {
  const { ui, ground, skins, food, wall } = themeFor(choice, false)

  test('text can be read', () => {
    for (const ink of [ui.text, ui.muted, ui.gold, ui.accent]) {
      for (const paper of [ui.page, ui.surface]) expect(contrast(ink, paper), `${ink} on ${paper}`).toBeGreaterThan(4.5)
    }
    expect(contrast(ui.onBackdrop, ui.backdrop)).toBeGreaterThan(4.5)
    expect(contrast(ui.onAccent, ui.accent)).toBeGreaterThan(4.5)
  })

  test('every piece stands out from the ground by brightness', () => {
    for (const piece of [food, wall, ...skins.flatMap((skin) => [skin.head, skin.body])]) {
      for (const square of ground) expect(contrast(piece, square), `${piece} on ${square}`).toBeGreaterThan(2)
    }
  })
})

test.each(SNAKE_LOOKS)('the %s look stands out by day and by night, by its outline or by its body', (look) => {
  for (const name of ['day', 'night'] as const) {
    const {
      skins: [skin],
      ground,
    } = dressed(themeFor(name, false), [{ look }], 'apple')
    for (const shade of [skin.body, ...(skin.shades ?? [])]) {
      expect(Math.max(contrast(shade, ground[0]), contrast(skin.outline, ground[0]))).toBeGreaterThan(2.5)
    }
  }
})

test('the originals, the LCD and high contrast wear nothing from the wardrobe', () => {
  for (const name of ['swing', 'buttons', 'lcd', 'contrast'] as const) {
    expect(dressed(themeFor(name, false), [{ look: 'rainbow' }], 'melon')).toBe(themeFor(name, false))
  }
})

test.each(SCENERIES)('in the %s every piece stands out, and so does the chequer, by day and by night', (scenery) => {
  for (const name of ['day', 'night'] as const) {
    const { ui, ground, food, wall, skins } = staged(themeFor(name, false), { scenery, rows: [] })
    for (const piece of [food, wall, ...skins.map((skin) => skin.body)]) {
      for (const square of ground) expect(contrast(piece, square), `${piece} on ${square}`).toBeGreaterThan(2)
    }
    expect(contrast(...ground)).toBeGreaterThan(1.1)
    expect(contrast(ui.onBackdrop, ui.backdrop)).toBeGreaterThan(4.5)
  }
})

test.each(SNAKE_LOOKS)('the body of the %s look stands out in the marsh, which is dark in both themes', (look) => {
  for (const name of ['day', 'night'] as const) {
    const theme = staged(dressed(themeFor(name, false), [{ look }], 'apple'), { scenery: 'marsh', rows: [] })
    const [{ body, shades = [] }] = theme.skins
    expect([lightingOf(theme), theme.scheme]).toEqual(['dark', themeFor(name, false).scheme])
    for (const shade of [body, ...shades]) expect(contrast(shade, theme.ground[0]), shade).toBeGreaterThan(2.5)
  }
})
