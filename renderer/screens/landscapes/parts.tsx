// What every landscape is built from. Lengths are the page's CSS pixels.
// The board hides the middle and cards hide the top of the sides, so the best things go in the lower corners.
import type { ComponentChildren } from 'preact'
import { useId } from 'preact/hooks'
import { PAGE } from '../../../shared/contract/page-size'
import { chance } from '../../../shared/rules/chance'
import { lightingOf } from '../../../shared/themes/sceneries'
import { mix } from '../../board/brush'
import { circle, filled, type Drawing } from '../../board/drawing'
import { useApp } from '../../state/use-app'
import { Drawn, Tint } from '../../widgets/drawn'

interface Parent {
  children: ComponentChildren
}

const useIsNight = (): boolean => useApp(({ theme }) => lightingOf(theme) === 'dark')

const unchanged = (colour: string): string => colour

/** A light that turns black and white into these reds, greens and blues. A `depth` above 1 deepens the colours between. */
const litBy =
  (black: number[], white: number[], depth: number) =>
  (colour: string): string => {
    const shareOf = (channel: number) => (parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255) ** depth
    const bytes = black.map((least, channel) => Math.round(mix(least, white[channel], shareOf(channel))))
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}${colour.slice(7)}`
  }

/** Even by day a landscape is a little dimmed, so that the board and the cards are the brightest things. */
const DAYLIGHT = litBy([0, 4, 10], [244, 245, 244], 1.14)
const MOONLIGHT = litBy([5, 9, 26], [56, 72, 118], 1)

/** Things in the light of the day or of the night. */
export const Outdoors = ({ children }: Parent) => (
  <Tint.Provider value={useIsNight() ? MOONLIGHT : DAYLIGHT}>{children}</Tint.Provider>
)

/** Things that give light of their own, which the night does not dim. */
export const Luminous = ({ children }: Parent) => <Tint.Provider value={unchanged}>{children}</Tint.Provider>

export const ByDay = ({ children }: Parent) => (useIsNight() ? null : <>{children}</>)
export const ByNight = ({ children }: Parent) => (useIsNight() ? <Luminous>{children}</Luminous> : null)

/** Colours from the top of the page down to the horizon. */
export function Heavens({ day, night, horizon }: { day: string[]; night: string[]; horizon: number }) {
  const id = useId()
  const colours = useIsNight() ? night : day.map(DAYLIGHT)
  return (
    <>
      <linearGradient id={id} x2="0" y2={horizon / PAGE.height}>
        {colours.map((colour, stop) => (
          <stop offset={stop / (colours.length - 1)} stop-color={colour} />
        ))}
      </linearGradient>
      <rect width={PAGE.width} height={PAGE.height} fill={`url(#${id})`} />
    </>
  )
}

/** One of a place's things, and its scale on the Journey's map. The first get the most room. */
export type Sight = [drawing: Drawing, scale: number]

/** Where a drawing's origin goes. A negative scale mirrors it. */
type Spot = [x: number, y: number, scale?: number, angle?: number]

/** A drawing at each of some spots. */
export const Put = ({ drawing, at }: { drawing: Drawing; at: Spot[] }) => (
  <>
    {at.map(([x, y, scale = 1, angle = 0]) => (
      <g transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale} ${Math.abs(scale)})`}>
        <Drawn drawing={drawing} />
      </g>
    ))}
  </>
)

/** Soft light round each of some points. */
export function Glow({ colour, at }: { colour: string; at: [x: number, y: number, radius: number][] }) {
  const id = useId()
  return (
    <>
      <radialGradient id={id}>
        {[0.5, 0.2, 0.06, 0].map((opacity, stop) => (
          <stop offset={stop / 3} stop-color={colour} stop-opacity={opacity} />
        ))}
      </radialGradient>
      {at.map(([x, y, radius]) => (
        <circle cx={x} cy={y} r={radius} fill={`url(#${id})`} />
      ))}
    </>
  )
}

/** One path of many small shapes across the page, between two heights. Each shape gets a number from 0 to 1 to vary by. */
export function strewn(
  count: number,
  top: number,
  bottom: number,
  shape: (x: number, y: number, roll: number) => string,
): string {
  return Array.from({ length: count }, (_, index) => {
    const roll = (purpose: string) => chance(count + top, purpose, index)
    return shape(
      Math.round((PAGE.width * (index + roll('x'))) / count),
      Math.round(mix(top, bottom, roll('y'))),
      roll('size'),
    )
  }).join('')
}

/** The ground below a skyline, which begins at the page's left edge and ends at its right. */
export const ground = (skyline: string, colour: string) => filled(`${skyline}V${PAGE.height}H0z`, colour)

/** One path of circles, given as x, y and radius in turn. */
export const puffs = (...numbers: number[]): string =>
  numbers.map((x, at) => (at % 3 ? '' : circle(x, numbers[at + 1], numbers[at + 2]))).join('')

const twinkle = (x: number, y: number, size: number) =>
  `M${x} ${y - size}Q${x} ${y} ${x + size} ${y} ${x} ${y} ${x} ${y + size} ${x} ${y} ${x - size} ${y} ${x} ${y} ${x} ${y - size}z`

export const Stars = ({ downTo }: { downTo: number }) => (
  <Drawn
    drawing={[
      filled(
        strewn(110, 4, downTo, (x, y, roll) => circle(x, y, 0.6 + 0.8 * roll)),
        '#cfdcff90',
      ),
      filled(
        strewn(17, 10, downTo / 2, (x, y, roll) => twinkle(x, y, 3 + 4 * roll)),
        '#fff3c4d0',
      ),
    ]}
  />
)

/** The sun by day; the moon and the stars by night. */
export const SunOrMoon = ({ x, y, horizon }: { x: number; y: number; horizon: number }) => (
  <>
    <ByDay>
      <Glow colour="#fff3b8" at={[[x, y, 170]]} />
      <Luminous>
        <Drawn drawing={[filled(circle(x, y, 40), '#fff3b838'), filled(circle(x, y, 28), '#fbe48c')]} />
      </Luminous>
    </ByDay>
    <ByNight>
      <Stars downTo={horizon} />
      <Glow colour="#8fa8e8" at={[[x, y, 120]]} />
      <Drawn
        drawing={[
          filled(circle(0, 0, 26), '#e9edd8'),
          filled(puffs(-9, -7, 5, 8, 6, 7, -7, 12, 3, 9, -12, 2.5), '#ccd3c0'),
        ]}
        x={x}
        y={y}
      />
    </ByNight>
  </>
)

export const Fireflies = ({ at }: { at: [x: number, y: number][] }) => (
  <ByNight>
    <Glow colour="#dcff7a" at={at.map(([x, y]) => [x, y, 15])} />
    <Drawn drawing={[filled(at.map(([x, y]) => circle(x, y, 1.8)).join(''), '#f3ffb8')]} />
  </ByNight>
)
