// The board's things inside an `svg`, for legends and palettes. At a scale of 1, a cell is 20 across.
import type { ComponentChildren } from 'preact'
import { DIRECTIONS, type Direction } from '../../shared/rules/board'
import type { Theme } from '../../shared/themes/theme'
import { cased, inTheme, type Part } from '../board/drawing'
import { foodDrawing } from '../board/food-shapes'
import { iceParts } from '../board/items/ice'
import { NEXT_COLOUR } from '../board/items/numeral'
import { useApp } from '../state/use-app'
import { Drawn, Tint } from './drawn'

interface Placing {
  x?: number
  y?: number
  scale?: number
}

/** In degrees, for a drawing that faces right. */
export const angleToward = (way: Direction): number => 90 * (DIRECTIONS.indexOf(way) - 1)

export const useTheme = (): Theme => useApp(({ theme }) => theme)

/** Colours the drawings inside it as the board does. */
export function AsOnBoard({ children }: { children: ComponentChildren }) {
  const theme = useTheme()
  return <Tint.Provider value={(colour) => inTheme(colour, theme)}>{children}</Tint.Provider>
}

/** The food that the player has chosen. */
export const FoodArt = (placing: Placing) => <Drawn drawing={foodDrawing(useTheme())} {...placing} />

export const PartsArt = ({ parts, ...placing }: Placing & { parts: Part[] }) => (
  <>
    {parts.map(({ shape, side }) => (
      <Drawn drawing={[shape]} angle={angleToward(side)} {...placing} />
    ))}
  </>
)

export const IceArt = (placing: Placing) => (
  <PartsArt parts={iceParts(useTheme().scheme, true, DIRECTIONS)} {...placing} />
)

const DIGITS = { 1: 'M-2-1.8L.8-3.8v7.6', 2: 'M-2.4-2.6q1-1.4 2.6-1.3 3.2.6 1.4 3.5L-2.3 3.8h5' }

/** The number of the next food, or of the stone after it. It is a drawing, so that it adds nothing to the text of a button that shows it. */
export const DigitArt = ({ digit, ...placing }: Placing & { digit: keyof typeof DIGITS }) => (
  <Drawn drawing={cased(DIGITS[digit], digit === 1 ? NEXT_COLOUR : '#ffffff', 2)} {...placing} />
)
