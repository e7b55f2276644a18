import type { Direction } from '../../shared/rules/board'

export type PadButton = Direction | 'a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'back' | 'start'

/** The event by which a screen can take a press for itself. */
export const PAD_PRESS = 'padpress'

export interface PadPress {
  button: PadButton
  pad: number
}

/** By index in the standard gamepad layout. */
const BUTTONS: Record<number, PadButton> = {
  0: 'a',
  1: 'b',
  2: 'x',
  3: 'y',
  4: 'lb',
  5: 'rb',
  8: 'back',
  9: 'start',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
}

const STICK_TILT = 0.5
/** How much a tilted stick favours the direction that it already has, so that it does not flutter on a diagonal. */
const STICK_LOYALTY = 0.15

/** What is held now, the left stick counting as the d-pad. */
export function heldButtons(
  { buttons, axes: [x = 0, y = 0] }: Pick<Gamepad, 'buttons' | 'axes'>,
  before: PadButton[],
): PadButton[] {
  const held = buttons.flatMap((button, index) => (button.pressed && index in BUTTONS ? [BUTTONS[index]] : []))
  const tilts = Object.entries({ up: -y, down: y, left: -x, right: x }) as [Direction, number][]
  const [[direction, tilt]] = tilts
    .map(([direction, tilt]) => [direction, tilt + (before.includes(direction) ? STICK_LOYALTY : 0)] as const)
    .sort(([, a], [, b]) => b - a)
  return tilt > STICK_TILT && !held.includes(direction) ? [...held, direction] : held
}
