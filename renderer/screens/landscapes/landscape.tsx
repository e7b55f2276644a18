import { useMemo } from 'preact/hooks'
import { useLandscape } from '.'
import { PAGE } from '../../../shared/contract/page-size'
import { placeOf } from '../../../shared/themes/sceneries'
import { useApp } from '../../state/use-app'

/** The picture that fills the page round the board. The plain themes have none. */
export function Landscape() {
  const shown = useLandscape(useApp(({ theme }) => placeOf(theme)))
  // Its hundreds of shapes are not worked out again when the page round it is rendered.
  return useMemo(
    () =>
      shown ? (
        <svg class="landscape" data-place={shown.place} {...PAGE} aria-hidden="true">
          <shown.Picture />
        </svg>
      ) : null,
    [shown],
  )
}
