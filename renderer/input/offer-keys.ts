// Between an expedition's rooms, whatever steers the snake moves among the offer's buttons.
import type { Direction } from '../../shared/rules/board'
import { moveFocus } from './spatial-focus'

export const isOfferFocused = (): boolean => Boolean(document.activeElement?.closest('.offer'))

/** Does nothing while the room's ending is still on show. */
export function moveInOffer(direction?: Direction): void {
  const buttons = [...document.querySelectorAll<HTMLElement>('.offer button')]
  if (!isOfferFocused()) buttons.find((button) => button.matches('.door'))?.focus({ focusVisible: true })
  else if (direction) moveFocus(direction, buttons)
}
