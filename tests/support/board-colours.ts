import type { Page } from '@playwright/test'
import { fitBoard } from '../../renderer/board/layout'

/** The canvas's colour in a cell, as `#rrggbb`. `x` and `y` run from 0 to 1 across the cell, and on into the frame. */
export async function colourAt(page: Page, cell, x = 0.5, y = 0.5) {
  const canvas = page.locator('.board canvas')
  const { side, ...board } = await canvas.evaluate((canvas: HTMLCanvasElement) => {
    const { width, height } = window.views.at(-1)!
    return { side: canvas.width, width, height }
  })
  const { cell: size, left, top } = fitBoard(board, side)
  const at = [left + ((cell % board.width) + x) * size, top + (Math.floor(cell / board.width) + y) * size]
  return canvas.evaluate((canvas: HTMLCanvasElement, [left, top]) => {
    // A copy, because reading the board itself would change how Chromium draws it.
    const probe = new OffscreenCanvas(1, 1).getContext('2d')!
    probe.drawImage(canvas, -Math.floor(left), -Math.floor(top))
    const bytes = [...probe.getImageData(0, 0, 1, 1).data.slice(0, 3)]
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`
  }, at)
}
