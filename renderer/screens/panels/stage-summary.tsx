import type { ComponentChildren } from 'preact'
import type { Stage } from '../../../shared/rules/stages/stage'
import { nameOfStage } from '../../../shared/stages/built-in'
import { bestOnShow } from '../../../shared/stages/open-stages'
import { editionOf } from '../../../shared/stages/progress'
import { describeBest, describeCriterion, describeGoal } from '../../../shared/wording/stages'
import { Button } from '../../controls/buttons'
import { StagePreview, Star } from '../../controls/stage-art'
import { useApp, useMessages } from '../../state/use-app'
import { useOpenStage, wayBackTo } from './open-stage'

interface Props {
  id: string
  stage: Stage
  /** Why it cannot be played. */
  refusal?: string
  /** Its name, and more buttons, above Play. */
  children?: ComponentChildren
}

/** A stage's picture, what it asks for, how well it has been cleared, and Play. */
export function StageSummary({ id, stage, refusal, children }: Props) {
  const openStage = useOpenStage()
  const t = useMessages()
  const isBegun = useApp(({ view }) => wayBackTo(id, view) !== undefined)
  const best = useApp(({ progress }) => bestOnShow(progress, id, stage))
  return (
    <div class="summary stage-summary">
      <div class="frame">
        <StagePreview stage={stage} side={children ? 180 : 250} />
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
        {refusal ?? (best?.edition === editionOf(stage) && t.stage.bestSoFar(describeBest(best, stage, t)))}
      </p>
      {children}
      <Button
        class="primary start"
        icon="play"
        label={isBegun ? t.shelf.continue : t.setup.start}
        disabled={refusal !== undefined}
        onClick={() => openStage(id)}
      />
    </div>
  )
}
