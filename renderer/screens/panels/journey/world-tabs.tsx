import { JOURNEY_IDS, worldOf, type BuiltInId } from '../../../../shared/stages/built-in'
import { isRebuilt, knownWorlds, openWorlds } from '../../../../shared/stages/open-stages'
import { starsAmong } from '../../../../shared/stages/progress'
import { LANDS } from '../../../board/lands'
import { useApp, useMessages } from '../../../state/use-app'
import { Drawn } from '../../../widgets/drawn'
import { Icon } from '../../../widgets/icon'

export const idsOf = (world: number): BuiltInId[] => JOURNEY_IDS.filter((id) => worldOf(id) === world)

export function WorldTabs({ chosen, onChoose }: { chosen: number; onChoose: (world: number) => void }) {
  const t = useMessages()
  const progress = useApp((state) => state.progress)
  return (
    <div class="worlds" role="tablist">
      {knownWorlds(progress).map((world, index) => {
        const ids = idsOf(index)
        const isOpen = openWorlds(progress).includes(world)
        const [stars, all] = [starsAmong(progress, ids), 3 * ids.length]
        const hasNews = ids.some((id) => isRebuilt(id, progress))
        return (
          <button
            role="tab"
            class={isOpen ? undefined : 'shut'}
            style={{ '--earned': `${(100 * stars) / all}%` }}
            aria-selected={index === chosen}
            onClick={() => onChoose(index)}
          >
            <svg viewBox="-14 -15 28 29" aria-hidden="true">
              <Drawn drawing={LANDS[world.scenery].landmark} />
            </svg>
            <b>{t.sceneries[world.scenery]}</b>
            <small>
              {!isOpen && <Icon name="lock" />}
              {isOpen ? `★ ${stars}/${all}` : `★ ${world.stars}`}
            </small>
            {hasNews && <span class="new-mark">{t.journey.isNew}</span>}
          </button>
        )
      })}
    </div>
  )
}
