import { DIRECTIONS, OFFSET, type Direction } from '../../shared/rules/board'

export type PadButton = Direction | 'a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'back' | 'start'

/** The event by which a screen can take a press for itself. */
export const PAD_PRESS = 'padpress'

/** Follows each press, when its button is let go. */
export const PAD_RELEASE = 'padrelease'

export interface PadPress {
  button: PadButton
  pad: number
}

const COMMON_BUTTONS: Record<number, PadButton> = {
  0: 'a',
  1: 'b',
  2: 'x',
  3: 'y',
  4: 'lb',
  5: 'rb',
  8: 'back',
  9: 'start',
}
const STANDARD_BUTTONS: Record<number, PadButton> = { ...COMMON_BUTTONS, 12: 'up', 13: 'down', 14: 'left', 15: 'right' }
/** A pad that Chromium does not know has Back and Start at 8 and 9 too, or at 6 and 7 if it copies an Xbox pad. */
const OTHER_BUTTONS: Record<number, PadButton> = { ...COMMON_BUTTONS, 6: 'back', 7: 'start' }

/** Where Windows and macOS give such a pad's d-pad as one axis: from -1 for up, clockwise in sevenths, and past 1 at rest. */
const HAT_AXIS = 9

type PadState = Pick<Gamepad, 'buttons' | 'axes' | 'mapping'>

/** The d-pad of a pad without the standard layout. Linux gives it as the last two axes, of which none is ever half way. */
function hatOf({ axes }: PadState): Direction | undefined {
  if (axes.length > HAT_AXIS) {
    const quarters = (axes[HAT_AXIS] + 1) * 1.75
    return Math.abs(quarters - Math.round(quarters)) < 0.05 ? DIRECTIONS[Math.round(quarters)] : undefined
  }
  const [x, y] = axes.length >= 4 ? axes.slice(-2) : []
  return DIRECTIONS.find((way) => OFFSET[way].x === x && OFFSET[way].y === y)
}

const STICK_TILT = 0.5
/** How much a tilted stick favours the direction that it already has, so that it does not flutter on a diagonal. */
const STICK_LOYALTY = 0.15

/** What is held now, the left stick counting as the d-pad. */
export function heldButtons(pad: PadState, before: PadButton[]): PadButton[] {
  const [x = 0, y = 0] = pad.axes
  const [names, hat] = pad.mapping === '' ? [OTHER_BUTTONS, hatOf(pad)] : [STANDARD_BUTTONS]
  const held = pad.buttons.flatMap((button, index) => (button.pressed && index in names ? [names[index]] : []))
  if (hat) held.push(hat)
  const tilts = Object.entries({ up: -y, down: y, left: -x, right: x }) as [Direction, number][]
  const [[direction, tilt]] = tilts
    .map(([direction, tilt]) => [direction, tilt + (before.includes(direction) ? STICK_LOYALTY : 0)] as const)
    .sort(([, a], [, b]) => b - a)
  return tilt > STICK_TILT && !held.includes(direction) ? [...held, direction] : held
}
