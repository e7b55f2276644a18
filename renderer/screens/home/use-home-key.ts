import { tileKeyOf, type HomePanel } from '../../../shared/controls/tiles'
import { useApp } from '../../state/use-app'

/** The digit that opens that panel from Home, if it does so now. */
export const useHomeKey = (panel: HomePanel): string | undefined =>
  useApp(({ keys, usesPad, settings }) =>
    usesPad || settings.oneSwitch ? undefined : tileKeyOf(panel, keys)?.slice(-1),
  )
