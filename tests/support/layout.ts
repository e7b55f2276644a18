/** The text of every element that is cut off, overflows its box or lies outside the window. */
export const clippedTexts = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll<HTMLElement>(
        'body *:not(.name, .name *, .stop, input, .board, .preview, .preview *, .unseen, .unseen *, option, svg, svg *, [data-tip])',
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
        return isOutside || isTooWide || isTooTall
      })
      .map((element) => `${element.tagName}.${element.className}: ${element.textContent}`),
  )
