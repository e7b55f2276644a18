import { bossOf } from '../../../../shared/rules/bosses/boss-stage'
import { BUILT_IN, type BuiltInId } from '../../../../shared/stages/built-in'
import { isRebuilt } from '../../../../shared/stages/open-stages'
import { starCount } from '../../../../shared/stages/progress'
import { focusUnderPointer } from '../../../input/spatial-focus'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Icon } from '../../../widgets/icon'
import { RivalArt, Stars } from '../../../widgets/stage-art'
import { roadAt } from './world-map'

interface Props {
  id: BuiltInId
  /** Its place on the road, from 0. */
  index: number
  /** Why the stage cannot be played. */
  refusal?: string
  autofocus: boolean
  onFocus: () => void
}

/** A stage's button on the map. */
export function Stop({ id, index, refusal, ...rest }: Props) {
  const t = useMessages()
  const { best, isNew } = useApp(({ progress }) => ({ best: progress[id], isNew: isRebuilt(id, progress) }))
  const stage = BUILT_IN.get(id)!
  const rival = bossOf(stage)
  const { x, y } = roadAt(stage.scenery, index)
  const stars = t.stage.stars(starCount(best), 3)
  return (
    <button
      class={`stop ${rival ? 'lair' : ''} ${best && !isNew ? 'cleared' : ''}`}
      style={{ left: `${x}px`, top: `${y}px` }}
      aria-label={`${id} ${t.stageNames[id]}`}
      aria-description={refusal ?? (isNew ? `${t.stage.rebuilt} ${stars}` : stars)}
      aria-disabled={refusal !== undefined}
      onPointerMove={focusUnderPointer}
      onClick={() => refusal ?? send({ type: 'playStage', id })}
      {...rest}
    >
      {rival ? <RivalArt name={rival} /> : refusal ? <Icon name="lock" /> : index + 1}
      {!refusal && <Stars count={starCount(best)} />}
      {isNew && <span class="new-mark">{t.journey.isNew}</span>}
    </button>
  )
}
