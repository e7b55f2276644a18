import { useState } from 'preact/hooks'
import { bossOf } from '../../../../shared/rules/bosses/boss-stage'
import { BUILT_IN, JOURNEY_IDS, worldOf, WORLDS, type BuiltInId } from '../../../../shared/stages/built-in'
import { journeyStars, knownWorlds, openStages } from '../../../../shared/stages/open-stages'
import { starCount, starsAmong } from '../../../../shared/stages/progress'
import { LANDS } from '../../../board/lands'
import { focusUnderPointer } from '../../../input/spatial-focus'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { Drawn } from '../../../widgets/drawn'
import { Icon } from '../../../widgets/icon'
import { RivalArt, Stars } from '../../../widgets/stage-art'
import { StageSummary } from '../stage-summary'
import { roadAt, WorldMap } from './world-map'

export function JourneyPanel() {
  const t = useMessages()
  const progress = useApp((state) => state.progress)
  const present = useApp(({ view }) => JOURNEY_IDS.find((id) => id === view.trial?.id && view.outcome?.type !== 'won'))
  const open = openStages(progress)
  const frontier = (ids: BuiltInId[]) => ids.find((id) => !progress[id]) ?? ids[0]
  const [chosen, choose] = useState(present ?? frontier(JOURNEY_IDS))
  const idsOf = (world: number) => JOURNEY_IDS.filter((id) => worldOf(id) === world)
  const world = worldOf(chosen)
  const { scenery } = WORLDS[world]

  function refusalOf(id: BuiltInId): string | undefined {
    if (open.includes(id)) return undefined
    const isWorldShut = !idsOf(worldOf(id)).some((other) => open.includes(other))
    const lacking = WORLDS[worldOf(id)].stars - journeyStars(progress)
    return isWorldShut && lacking > 0 && lacking < Infinity ? t.journey.needsStars(lacking) : t.journey.needsClear
  }

  return (
    <div class="atlas">
      <div class="worlds" role="tablist">
        {knownWorlds(progress).map(({ scenery, stars }, index) => {
          const ids = idsOf(index)
          const isOpen = ids.some((id) => open.includes(id))
          return (
            <button
              role="tab"
              class={isOpen ? undefined : 'shut'}
              aria-selected={index === world}
              onClick={() => choose(frontier(ids))}
            >
              <svg viewBox="-14 -15 28 29" aria-hidden="true">
                <Drawn drawing={LANDS[scenery].landmark} />
              </svg>
              <b>{t.sceneries[scenery]}</b>
              <small>
                {!isOpen && <Icon name="lock" />}
                {isOpen ? `★ ${starsAmong(progress, ids)}/${3 * ids.length}` : `★ ${stars}`}
              </small>
            </button>
          )
        })}
      </div>
      <div class="map" role="tabpanel" aria-label={t.sceneries[scenery]}>
        <WorldMap key={scenery} scenery={scenery} at={idsOf(world).indexOf(chosen)} />
        {idsOf(world).map((id, stop) => {
          const rival = bossOf(BUILT_IN.get(id)!)
          const { x, y } = roadAt(scenery, stop)
          const refusal = refusalOf(id)
          return (
            <button
              key={id}
              class={`stop ${rival ? 'lair' : ''} ${progress[id] ? 'cleared' : ''}`}
              style={{ left: `${x}px`, top: `${y}px` }}
              aria-label={`${id} ${t.stageNames[id]}`}
              aria-description={refusal ?? t.stage.stars(starCount(progress[id]), 3)}
              aria-disabled={refusal !== undefined}
              autofocus={id === chosen}
              onFocus={() => choose(id)}
              onPointerMove={focusUnderPointer}
              onClick={() => refusal ?? send({ type: 'playStage', id })}
            >
              {rival ? <RivalArt name={rival} /> : refusal ? <Icon name="lock" /> : stop + 1}
              {!refusal && <Stars count={starCount(progress[id])} />}
            </button>
          )
        })}
      </div>
      <StageSummary id={chosen} stage={BUILT_IN.get(chosen)!} refusal={refusalOf(chosen)} />
    </div>
  )
}
