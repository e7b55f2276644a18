import type { ComponentChildren, FunctionComponent } from 'preact'
import { useMemo } from 'preact/hooks'
import { createStore } from 'zustand/vanilla'
import { PAGE } from '../../../shared/contract/page-size'
import type { Scenery } from '../../../shared/rules/stage-format/stage'
import { themeFor } from '../../../shared/themes'
import type { Point } from '../../board/brush'
import { circle, rectangle } from '../../board/drawing'
import { StoreContext, useStore } from '../../state/use-app'
import { useLandscape } from '../landscapes'
import { ramp } from './cues'

export interface Script {
  seconds: number
  /** The times whose pictures tell the whole story, for reduced motion. */
  stills: number[]
  Picture: FunctionComponent<{ time: number }>
}

export function Backdrop({ place }: { place: Scenery }) {
  const landscape = useLandscape(place)
  return useMemo(() => (landscape ? <landscape.Picture /> : null), [landscape])
}

/** Shows the landscapes inside it as the Night theme does. */
export function AtNight({ children }: { children: ComponentChildren }) {
  const store = useStore()
  const night = useMemo(() => createStore(() => ({ ...store.getState(), theme: themeFor('night', true) })), [store])
  return <StoreContext.Provider value={night}>{children}</StoreContext.Provider>
}

interface ShotProps {
  /** The cutscene's time, and the part of it that the shot fills. */
  time: number
  from: number
  to: number
  /** What stands still. It is loaded ahead of the shot, and painted once, as a layer of its own. */
  set: ComponentChildren
  /** The seconds that the set takes to come up over the shot beneath. */
  fadesIn?: number
  /** Its `time` counts from the shot's start. */
  Action?: FunctionComponent<{ time: number }>
}

/** A stretch of a cutscene that fills the page, from one cut to the next. */
export function Shot({ time, from, to, set, fadesIn, Action }: ShotProps) {
  const isOn = from <= time && time < to
  return (
    <div class="shot" hidden={!isOn}>
      <svg {...PAGE} style={{ opacity: fadesIn ? ramp(time, from, fadesIn) : 1 }}>
        {set}
      </svg>
      <svg {...PAGE}>{isOn && Action && <Action time={time - from} />}</svg>
    </div>
  )
}

/** Darkens all but a circle, which at an `opening` of 1 holds the whole page. */
export const Iris = ({ x, y, opening }: Point & { opening: number }) =>
  opening < 1 ? (
    <path
      class="iris"
      d={rectangle(0, 0, PAGE.width, PAGE.height) + circle(x, y, PAGE.width * opening)}
      fill-rule="evenodd"
    />
  ) : null
