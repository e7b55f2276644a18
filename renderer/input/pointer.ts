const HIDDEN = 'no-pointer'

/** Until the mouse is next moved. */
export const hidePointer = (): void => document.documentElement.classList.add(HIDDEN)

export function listenToPointer(): void {
  const show = () => document.documentElement.classList.remove(HIDDEN)
  for (const type of ['pointermove', 'pointerdown']) addEventListener(type, show)
}
