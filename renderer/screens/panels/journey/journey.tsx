import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { BUILT_IN, JOURNEY_IDS, worldOf, WORLDS, type BuiltInId } from '../../../../shared/stages/built-in'
import { isRebuilt, journeyStars, openStages } from '../../../../shared/stages/open-stages'
import type { Cutscene } from '../../../../shared/stages/cutscenes'
import { cutsceneAfter, dueCutscene, isReached, lastStageOf } from '../../../../shared/stages/story'
import { send } from '../../../state/bridge'
import { useApp, useMessages } from '../../../state/use-app'
import { CutscenePlayer, fillsPage } from '../../story/cutscene-player'
import { StageSummary } from '../stage-summary'
import { Stop } from './stop'
import { StoryButtons } from './story-buttons'
import { WorldMap } from './world-map'
import { idsOf, WorldTabs } from './world-tabs'

export function JourneyPanel() {
  const t = useMessages()
  const progress = useApp((state) => state.progress)
  const open = openStages(progress)
  const frontier = (ids: BuiltInId[]) =>
    ids.find((id) => !progress[id]) ?? ids.find((id) => isRebuilt(id, progress)) ?? ids[0]
  /** Where the road leads from a world's last stage. */
  function stageBeyond(id: BuiltInId): BuiltInId {
    const next = idsOf(worldOf(id) + 1)
    return next.some((other) => open.includes(other)) ? frontier(next) : id
  }
  const tried = useApp(({ view }) => JOURNEY_IDS.find((id) => id === view.trial?.id))
  const isWon = useApp(({ view }) => view.outcome?.type === 'won')
  const [picked, pick] = useState(
    tried && !isWon ? tried : tried && cutsceneAfter(tried) ? stageBeyond(tried) : frontier(JOURNEY_IDS),
  )

  const due = useApp(({ settings, progress }) => dueCutscene(settings.story, progress))
  /** The cutscene that was asked for last. Once it is over, the focus goes back to its button. */
  const [asked, setAsked] = useState<{ cutscene: Cutscene; isOver?: true }>()
  // The panel stays mounted behind a replay, where a cutscene would pass unseen.
  const isOnShow = useApp(({ view }) => view.panel === 'journey')
  const cutscene = isOnShow ? (due ?? (asked?.isOver ? undefined : asked?.cutscene)) : undefined
  function endCutscene(): void {
    if (!due) return setAsked({ ...asked!, isOver: true })
    if (due !== 'opening') pick(stageBeyond(lastStageOf(due)))
    send({ type: 'finishCutscene', cutscene: due })
  }
  const atlas = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => atlas.current?.querySelector<HTMLElement>('[autofocus]')?.focus(), [cutscene])

  const player = cutscene && <CutscenePlayer key={cutscene} cutscene={cutscene} onEnd={endCutscene} />
  if (cutscene && fillsPage(cutscene)) return player

  const chosen = cutscene && cutscene !== 'opening' ? lastStageOf(cutscene) : picked
  const world = worldOf(chosen)
  const { scenery } = WORLDS[world]

  function refusalOf(id: BuiltInId): string | undefined {
    if (open.includes(id)) return undefined
    const isWorldShut = !idsOf(worldOf(id)).some((other) => open.includes(other))
    const lacking = WORLDS[worldOf(id)].stars - journeyStars(progress)
    return isWorldShut && lacking > 0 && lacking < Infinity ? t.journey.needsStars(lacking) : t.journey.needsClear
  }

  return (
    <>
      <div ref={atlas} class="atlas" inert={cutscene !== undefined}>
        <WorldTabs chosen={world} onChoose={(world) => pick(frontier(idsOf(world)))} />
        <div class="map" role="tabpanel" aria-label={t.sceneries[scenery]}>
          <WorldMap
            key={scenery}
            scenery={scenery}
            at={cutscene ? undefined : idsOf(world).indexOf(chosen)}
            isCleared={!cutscene && isReached(scenery, progress)}
          />
          {idsOf(world).map((id, index) => (
            <Stop
              key={id}
              id={id}
              index={index}
              refusal={refusalOf(id)}
              autofocus={id === chosen && !cutscene && !asked}
              onFocus={() => pick(id)}
            />
          ))}
        </div>
        <StageSummary id={chosen} stage={BUILT_IN.get(chosen)!} refusal={refusalOf(chosen)} />
        <StoryButtons focused={cutscene ? undefined : asked?.cutscene} onWatch={(cutscene) => setAsked({ cutscene })} />
      </div>
      {player}
    </>
  )
}
