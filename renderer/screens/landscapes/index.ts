import type { ComponentType } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Place } from '../../../shared/themes/sceneries'
import type { Sight } from './parts'

interface LandscapeFile {
  Picture: ComponentType
  /** Only a world of the Journey has a map. */
  SIGHTS?: Sight[]
}

/** Each is read when its place is first shown. */
const FILES: Record<Place, () => Promise<LandscapeFile>> = {
  garden: () => import('./garden'),
  orchard: () => import('./orchard'),
  shore: () => import('./shore'),
  farm: () => import('./farm'),
  glacier: () => import('./glacier'),
  cavern: () => import('./cavern'),
  sky: () => import('./sky'),
  marsh: () => import('./marsh'),
}

/** A place's landscape. The last one stays until the next has loaded, so that the page does not flash. */
export function useLandscape(place?: Place): (LandscapeFile & { place: Place }) | undefined {
  const [loaded, setLoaded] = useState<ReturnType<typeof useLandscape>>()
  useEffect(() => {
    let isWanted = true
    if (place) void FILES[place]().then((file) => isWanted && setLoaded({ ...file, place }))
    return () => void (isWanted = false)
  }, [place])
  return place && loaded
}
