import axe from 'axe-core'

declare global {
  interface Window {
    axe?: typeof axe
  }
}

/** What axe finds wrong with the page. It is loaded once and describes nothing that passes, for speed. */
export async function axeViolations(page): Promise<string[]> {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source)
  return page.evaluate(async () => {
    // A toast may arrive at any moment, and would be measured while it fades in.
    const still = new CSSStyleSheet()
    still.replaceSync('* { animation-duration: 0s !important }')
    document.adoptedStyleSheets.push(still)
    const { violations } = await window.axe!.run({ resultTypes: ['violations'] })
    document.adoptedStyleSheets.pop()
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
  })
}
