/** The text of every element that is cut off, overflows its box or lies outside the window. */
export const clippedTexts = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll<HTMLElement>(
        'body *:not(.board, .unseen, .unseen *, option, svg, svg *, .scrolls *)',
      ),
    ]
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect()
        const isOutside = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1
        const isTooWide = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1
        const isTooTall = element.matches('dialog') && element.scrollHeight > element.clientHeight + 1
        return isOutside || isTooWide || isTooTall
      })
      .map((element) => `${element.tagName}.${element.className}: ${element.textContent}`),
  )
