import { useState } from 'preact/hooks'
import { BADGE_FOR_LOOK } from '../../../../shared/players/looks'
import { HAT_LOOKS, type Look } from '../../../../shared/themes/wardrobe'
import { nameOfLook } from '../../../../shared/wording/names'
import { releaseFocus } from '../../../input/control-focus'
import { changeSettings } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { useModule } from '../../../state/use-module'
import { Button } from '../../../widgets/buttons'
import type { Prize } from '../../story/prize-picture'

const loadPrizePicture = () => import('../../story/prize-picture')

/** A badge that was earned so shortly before the card appeared was earned by that clear. */
const JUST_NOW_MS = 2000

/** The hats that the clear on show has opened, by its badges. */
export function useNewHats(): Prize[] {
  const [shownAt] = useState(Date.now)
  const badges = useApp(({ trophies }) => trophies.badges)
  const isNew = (badge?: string) => badge && Math.abs((badges[badge] ?? 0) - shownAt) < JUST_NOW_MS
  return HAT_LOOKS.filter((hat) => isNew(BADGE_FOR_LOOK[hat])).map((hatLook) => ({ hatLook }))
}

/** A look that has just been earned, being worn, with the button that puts it on. */
export function PrizeOffer({ prize }: { prize: Prize }) {
  const t = useMessages()
  const [[setting, look]] = Object.entries(prize) as [['snakeLook' | 'foodLook' | 'hatLook', Look]]
  const isWorn = useApp(({ settings }) => settings[setting] === look)
  const art = useModule(loadPrizePicture)
  function wear(): void {
    changeSettings(prize)
    // So that Enter, or a gamepad's A, means Next again.
    releaseFocus()
  }
  return (
    <div class="prize-offer">
      <div>{art && <art.PrizePicture prize={prize} />}</div>
      <p class="detail prize">{t.stage.lookOpened(nameOfLook(look, t))}</p>
      <Button icon="wardrobe" label={isWorn ? t.journey.worn : t.journey.wear} disabled={isWorn} onClick={wear} />
    </div>
  )
}
