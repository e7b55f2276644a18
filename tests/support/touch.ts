/** A touch screen. Each call gives all the fingers that are down, in the order in which they came, as `[x, y]`. */
export async function touchScreenOf(page) {
  const devtools = await page.context().newCDPSession(page)
  let down = 0
  return async (...fingers) => {
    const type = fingers.length > down ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd'
    down = fingers.length
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) })
  }
}
