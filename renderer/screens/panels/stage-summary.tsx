import type { ComponentChildren } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { GameView } from '../../../shared/contract/view'
import { isPuzzle } from '../../../shared/rules/game'
import type { Stage } from '../../../shared/rules/stage-format/stage'
import { nameOfStage } from '../../../shared/stages/built-in'
import { bestOnShow } from '../../../shared/stages/open-stages'
import { currentBest, editionOf } from '../../../shared/stages/progress'
import { describeBest, describeCriterion, describeGoal } from '../../../shared/wording/stages'
import { send } from '../../state/bridge'
import { useApp, useMessages } from '../../state/use-app'
import { Button } from '../../widgets/buttons'
import { BY_STARS, HouseBests } from '../../widgets/house-bests'
import { Star } from '../../widgets/stage-art'
import { StagePreview } from '../../widgets/stage-preview'

/** The room that the picture gives up for the other players' results, in CSS pixels. */
const HOUSE_BESTS_HEIGHT = 80

interface Props {
  id: string
  stage: Stage
  /** Why the stage cannot be played. */
  refusal?: string
  /** Shown above Play, such as a name field and more buttons. */
  children?: ComponentChildren
  /** In place of Play. */
  action?: ComponentChildren
}

/** True if `playStage` would take up a try that waits on the board or on the shelf. */
function hasKeptTry(id: string, stage: Stage, view: GameView): boolean {
  const wanted = editionOf(stage)
  const isOnBoard = view.trial?.id === id && view.phase === 'paused' && view.assist !== 'autopilot'
  return (
    (isOnBoard && editionOf(view.stage!) === wanted) ||
    view.shelf.some(
      ({ occasion, assist, edition }) =>
        occasion.type === 'stage' && occasion.id === id && assist !== 'autopilot' && edition === wanted,
    )
  )
}

export function StageSummary({ id, stage, refusal, children, action }: Props) {
  const t = useMessages()
  const isBegun = useApp(({ view }) => hasKeptTry(id, stage, view))
  const best = useApp(({ progress }) => bestOnShow(progress, id, stage))
  const current = useApp(({ progress }) => currentBest(progress, id, stage))
  const edition = editionOf(stage)
  const isShared = useApp(({ household }) => Object.values(household.bests).some((bests) => bests?.stages[edition]))
  useLayoutEffect(() => {
    send({ type: 'chooseStage', id })
    return () => send({ type: 'chooseStage' })
  }, [id])
  return (
    <div class="summary stage-summary">
      <div class="frame">
        <StagePreview stage={stage} side={(children ? 180 : 250) - (isShared ? HOUSE_BESTS_HEIGHT : 0)} />
      </div>
      {!children && <h3>{nameOfStage(stage, t)}</h3>}
      <ul class="criteria">
        {[describeGoal(stage, stage.level, t), ...stage.stars.map((criterion) => describeCriterion(criterion, t))].map(
          (line, star) => (
            <li>
              <Star isLit={best !== undefined && (star === 0 || best.met[star - 1])} />
              <span>{line}</span>
            </li>
          ),
        )}
      </ul>
      <p class="refusal" role="status">
        {refusal ?? (current ? t.stage.bestSoFar(describeBest(current, stage, t)) : best && t.stage.rebuilt)}
      </p>
      <HouseBests
        ranking={BY_STARS}
        own={current}
        pick={({ stages }) => stages[edition]}
        canBeRaced={!isPuzzle({ stage })}
      />
      {best && !children && (
        <Button
          icon="watch"
          label={current ? t.stage.watchBest : t.stage.watchOldBest}
          onClick={() => send({ type: 'watch', id: (current ?? best).id })}
        />
      )}
      {children}
      {action ?? (
        <Button
          class="primary start"
          icon="play"
          label={isBegun ? t.shelf.continue : t.setup.start}
          disabled={refusal !== undefined}
          onClick={() => send({ type: 'playStage', id })}
        />
      )}
    </div>
  )
}
