/** Takes whatever is moving into place straight there, and waits for the fonts. */
export const settle = (page) =>
  page.evaluate(async () => {
    for (const animation of document.getAnimations())
      if (animation.effect!.getTiming().iterations !== Infinity) animation.finish()
    await document.fonts.ready
  })

/** The text of every element that is cut off, overflows its box, lies outside the window or is set in less than 13 px. */
export async function clippedTexts(page) {
  await settle(page)
  return page.evaluate(() =>
    [
      ...document.querySelectorAll<HTMLElement>(
        'body *:not(.name, .name *, .stop, .speech, input, .board, .preview, .preview *, .unseen, .unseen *, .house-bests .scrolls, .house-bests .scrolls *, .player-bin .scrolls, option, svg, svg *, [data-tip])',
      ),
    ]
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect()
        const canScroll = element.parentElement!.closest('.scrolls')
        const isOutside = left < -1 || right > innerWidth + 1 || (!canScroll && (top < -1 || bottom > innerHeight + 1))
        // The tick on a choice stands out by a few pixels.
        const isTooWide = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 4
        const isTooTall =
          element.matches('dialog, .sheet, .side, .choices, .summary, button') &&
          element.scrollHeight > element.clientHeight + 2
        const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim())
        const isTooSmall = hasText && parseFloat(getComputedStyle(element).fontSize) < 13
        return isOutside || isTooWide || isTooTall || isTooSmall
      })
      .map((element) => `${element.tagName}.${element.className}: ${element.textContent}`),
  )
}
