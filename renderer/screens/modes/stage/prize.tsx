import { releaseFocus } from '../../../input/control-focus'
import { changeSettings } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { useModule } from '../../../state/use-module'
import { Button } from '../../../widgets/buttons'
import type { Prize } from '../../story/prize-picture'

const loadPrizePicture = () => import('../../story/prize-picture')

/** A look that has just been earned, being worn, with the button that puts it on. */
export function PrizeOffer({ prize }: { prize: Prize }) {
  const t = useMessages()
  const isSkin = 'snakeLook' in prize
  const isWorn = useApp(({ settings }) =>
    isSkin ? settings.snakeLook === prize.snakeLook : settings.foodLook === prize.foodLook,
  )
  const art = useModule(loadPrizePicture)
  function wear(): void {
    changeSettings(prize)
    // So that Enter, or a gamepad's A, means Next again.
    releaseFocus()
  }
  return (
    <div class="prize-offer">
      <div>{art && <art.PrizePicture prize={prize} />}</div>
      <p class="detail prize">
        {t.stage.lookOpened(isSkin ? t.snakeLooks[prize.snakeLook] : t.foodLooks[prize.foodLook])}
      </p>
      <Button icon="wardrobe" label={isWorn ? t.journey.worn : t.journey.wear} disabled={isWorn} onClick={wear} />
    </div>
  )
}
